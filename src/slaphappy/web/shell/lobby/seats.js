/** Who is at the table. */

import { avatar, nameTag } from "../../kit/avatar.js";
import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button, form, textField } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { art, infoOf } from "../../kit/site.js";
import { listOf, t } from "../../kit/words.js";
import { sceneOf, seated, watchers } from "../../net/scene.js";
import { whoIsInLine } from "../crowd/line.js";
import { badgesOf, showPerson } from "./badges.js";
import { addBot } from "./characters.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { MemberView } from "../../net/protocol.js"
 * @import { Scene } from "../../net/scene.js"
 */

const WATCHERS_NAMED = 5;

/** @param {Scene} scene */
export function seats(scene) {
  const { session, table, isHost, me } = scene;
  const { most_players, bots, shares_screen, passes_round } = infoOf(table.game);
  const free = table.seats.length < most_players;
  const tiles = seated(scene).map((member) =>
    h(
      "li",
      { key: member.id },
      h("button.seat", { onclick: () => showPerson(session, member.id) }, portrait(scene, member)),
    ),
  );
  return h(
    "section.lobby-seats.stack",
    h("h2.shout", t("players", { count: table.seats.length })),
    h(
      "ol.seats",
      tiles,
      free && isHost && bots && emptySeat(t("add_bot"), () => addBot(scene)),
      free &&
        (shares_screen || passes_round) &&
        emptySeat(t(passes_round ? "add_passer" : "add_local"), () => openSharing(session)),
      free &&
        !table.seats.includes(me.id) &&
        emptySeat(t("sit_down"), () => session.act({ t: "watch", watching: false })),
    ),
    audience(scene),
  );
}

/**
 * @param {Scene} scene
 * @param {MemberView} member
 */
export function portrait(scene, member) {
  return [
    h(
      "span.seat-face",
      { class: member.autopilot_at !== undefined && "away" },
      avatar(member),
      member.id === scene.table.host && h("img.seat-crown", { src: art("crown"), alt: "" }),
      member.id === scene.me.id && h("span.seat-pen", icon("pen")),
    ),
    nameTag(member),
    h("span.badges", badgesOf(scene, member)),
  ];
}

/** @param {Scene} scene */
export function audience(scene) {
  const names = watchers(scene).flatMap(({ name, place }) => (place ? [] : [name]));
  const line = whoIsInLine(scene);
  const text =
    names.length > WATCHERS_NAMED
      ? t("watchers", { count: names.length })
      : t("lobby_watching", { names: listOf(names) });
  return [line && h("p.audience", line), names.length > 0 && h("p.audience", text)];
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function emptySeat(label, onclick) {
  return h(
    "li",
    { key: label },
    h("button.seat", { onclick }, h("span.seat-empty", icon("plus")), h("b", label)),
  );
}

/** @param {Session} session */
export function openSharing(session) {
  const fieldOf = () => /** @type {HTMLInputElement} */ (dialog.element.querySelector("input"));
  /** @param {HTMLInputElement} field @param {string} name */
  function write(field, name) {
    field.value = name;
    field.dispatchEvent(new Event("input"));
  }
  async function add() {
    const field = fieldOf();
    const name = field.value;
    // Emptied at once, so that a second Enter adds nobody twice and the next name can be typed.
    write(field, "");
    const added = await session.act({ t: "add_local", name });
    if (!added && !field.value) write(field, name);
    return added;
  }
  async function done() {
    if (!fieldOf().value.trim() || (await add())) dialog.close();
  }
  const dialog = openDialog({
    title: t("sharing"),
    body: () => {
      const { table, me } = sceneOf(session);
      const here = table.members.filter(({ device }) => device === me.id);
      return [
        h("p", t(infoOf(table.game).passes_round ? "passing_hint" : "sharing_hint")),
        h(
          "ul.people",
          here.map((member) => h("li.person-row", { key: member.id }, avatar(member), nameTag(member))),
        ),
        form(
          add,
          textField(t("their_name"), { name: "name", autocomplete: "off", autofocus: true }),
          h("div.row", h("button.button.primary", t("add")), button(t("done"), done, "button.go")),
        ),
      ];
    },
  });
}
