/** One member: what they may change about themself, and what the host may do about them. */

import { avatar, COLOURS, nameTag } from "../../kit/avatar.js";
import { confirmFirst, openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button, choice, dropDown, form, textField, toggle } from "../../kit/fields.js";
import { remember } from "../../kit/memory.js";
import { infoOf } from "../../kit/site.js";
import { t } from "../../kit/words.js";
import { beganTheGame, memberOf, mySeats, sceneOf, seated } from "../../net/scene.js";
import { muteToggle } from "../crowd/talk.js";
import { aboutBot } from "./characters.js";

/**
 * @import { Command, Session } from "../../net/session.js"
 * @import { MemberView } from "../../net/protocol.js"
 * @import { Scene } from "../../net/scene.js"
 */

const HEAD_STARTS = [0, 25, 50, 75, 100, 150, 200, 300, 500, 750, 1000];
const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);

/**
 * @param {Session} session
 * @param {number} id
 */
export function openPerson(session, id) {
  const first = sceneOf(session);
  openDialog({
    title: t(id === first.me.id ? "you" : memberOf(first, id)?.kind === "screen" ? "tv" : "player"),
    body: ({ close }) => {
      const scene = sceneOf(session);
      const member = memberOf(scene, id);
      if (!member) return h("p", t("gone"));
      return [
        member.kind !== "screen" && h("p.person-head", avatar(member), nameTag(member)),
        member.kind === "bot" && aboutBot(scene, member, close),
        id === scene.me.id && !scene.running && ownLook(scene, member),
        scene.isHost && scene.table.seats.includes(id) && seatControls(scene, member),
        id === scene.me.id && !(scene.running && mySeats(scene).length) && watchToggle(scene, member),
        muteToggle(scene, member),
        id !== scene.me.id && h("div.row", actionsOn(scene, member, close)),
      ];
    },
  });
}

/**
 * @param {Scene} scene
 * @param {MemberView} self
 */
function ownLook(scene, self) {
  const { session } = scene;
  const taken = seated(scene).flatMap(({ id, look }) => (id === self.id ? [] : [look]));
  const looks = COLOURS.map((_, look) =>
    h(
      "button",
      {
        "aria-label": t.maybe(`look_${look}`),
        "aria-pressed": look === self.look,
        disabled: taken.includes(look),
        onclick: () => session.act({ t: "restyle", look }),
      },
      avatar({ name: "", look }),
    ),
  );
  /** @param {Record<string, string>} typed */
  async function rename({ name }) {
    if (!(await session.act({ t: "restyle", name }))) return false;
    remember("name", name);
  }
  return [
    h("div.looks", { role: "group", "aria-label": t("avatar") }, looks),
    form(
      rename,
      textField(t("name"), { name: "name", defaultValue: self.name, autocomplete: "nickname" }),
      h("button.button", t("rename")),
    ),
  ];
}

/** @param {Scene} scene @param {MemberView} self */
function watchToggle({ session }, self) {
  const set = (/** @type {boolean} */ watching) => session.act({ t: "watch", watching });
  return toggle({ label: t("just_watch"), on: Boolean(self.watching), set });
}

/**
 * @param {Scene} scene
 * @param {MemberView} member
 */
function seatControls({ session, table, running }, { id, kind, level, head_start = 0 }) {
  const place = table.seats.indexOf(id);
  /** @param {number} by */
  function move(by) {
    const seats = table.seats.filter((other) => other !== id);
    seats.splice((place + by + table.seats.length) % table.seats.length, 0, id);
    session.act({ t: "order_seats", seats });
  }
  return [
    infoOf(table.game).race &&
      kind === "bot" &&
      choice({
        label: t("level"),
        value: level,
        options: LEVELS.map((option) => [option, t(option)]),
        set: (chosen) => session.act({ t: "adjust", member: id, level: chosen }),
      }),
    infoOf(table.game).race &&
      kind === "person" &&
      dropDown({
        label: t("head_start"),
        hint: t("head_start_hint"),
        value: head_start,
        // "Even it out" gives any multiple of ten.
        options: [...new Set([...HEAD_STARTS, head_start])]
          .sort((one, other) => one - other)
          .map((ms) => [ms, ms ? t("ms", { ms }) : t("none")]),
        set: (ms) => session.act({ t: "adjust", member: id, head_start: ms }),
      }),
    !running &&
      table.seats.length > 1 && [
        h("b", { "aria-live": "polite" }, t("seat", { place: place + 1, count: table.seats.length })),
        h(
          "div.row",
          button(t("earlier"), () => move(-1)),
          button(t("later"), () => move(1)),
        ),
      ],
  ];
}

/**
 * @param {Scene} scene
 * @param {MemberView} member
 * @param {() => void} close
 */
function actionsOn(scene, member, close) {
  const { session, table, running, isHost } = scene;
  const { id, kind, name } = member;
  const seat = table.players.findIndex((player) => player.member === id);
  const hereToo = member.device === scene.me.id;
  /** @param {Command} command */
  function use(command) {
    close();
    session.act(command);
  }
  async function remove() {
    const count = member.cards_added ?? 0;
    const text = [t("remove_text", { name }), count > 0 && t("remove_cards", { count })];
    const question = { title: t("remove_title"), text, yes: t("remove") };
    if (kind !== "person" || hereToo || (await confirmFirst(question))) use({ t: "remove", member: id });
  }

  return [
    isHost &&
      running?.waiting.includes(seat) &&
      button(t("people_skip"), () => use({ t: "skip", stage: running.stage, seat })),
    isHost &&
      kind === "person" &&
      member.device === id &&
      !member.left &&
      button(t("hand_over"), () => use({ t: "hand_over", member: id })),
    (!isHost || scene.self?.namesake === id) &&
      kind === "person" &&
      !beganTheGame(scene) &&
      button(t("this_is_me"), () => use({ t: "request_seat", member: id })),
    (isHost || hereToo) && button(t("remove"), remove, "button.danger"),
  ];
}
