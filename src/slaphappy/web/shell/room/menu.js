/** The menu: the host's powers, the people, and the way out. */

import { avatar, nameTag } from "../../kit/avatar.js";
import { confirmFirst, openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { toggle } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { remember } from "../../kit/memory.js";
import { canSpeak, isSpeaking, setSpeaking } from "../../kit/speech.js";
import { t } from "../../kit/text/room.js";
import { CRAP, SLAP } from "../../kit/themes.js";
import { act } from "../../net/act.js";
import { mySeats, sceneOf, seated, watchers } from "../../net/scene.js";
import { openRescue } from "../home/join.js";
import { go } from "../home/navigation.js";
import { openInvite } from "../lobby/invite.js";
import { lockToggle, paceChoice, timerList } from "../lobby/options.js";
import { feedLines, openFeed } from "./feed.js";
import { openHowTo } from "./how_to.js";
import { openLatecomer } from "./latecomers.js";
import { badgesOf, openPerson } from "./person.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { Command, Play } from "../../net/types.js"
 * @import { Scene } from "../../net/scene.js"
 */

// With no signal the farewell is never answered, and the player must still get out.
const FAREWELL_MS = 1000;

/** @param {Session} session */
export function openMenu(session) {
  openDialog({
    title: t("menu"),
    body: ({ close }) => {
      const scene = sceneOf(session);
      const { running, isHost, table } = scene;
      const game = scene.play?.game ?? table.game;
      return [
        isHost && running && powers(scene, running, close),
        h(
          "div.row",
          null,
          running && !mySeats(scene).length && button(t("join_in"), () => openLatecomer(session)),
          button(t("invite"), () => openInvite(session)),
          button(t("how_to"), () => openHowTo(game)),
          feedLines(scene).length > 0 && button(t("feed"), () => openFeed(session)),
        ),
        isHost && lockToggle(scene),
        game === CRAP &&
          canSpeak &&
          toggle({ label: t("speech"), hint: t("speech_hint"), on: isSpeaking(), set: setSpeaking }),
        h("h3", null, t("people")),
        people(scene),
        game === CRAP && h("small.for-keyboards", null, t("keys")),
        !isHost &&
          h("button.link", { type: "button", onclick: () => openRescue(session.code) }, t("lost_host")),
        button(t("leave"), () => leave(scene)),
      ];
    },
  });
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return h("button.button", { key: label, type: "button", onclick }, label);
}

/**
 * @param {Scene} scene
 * @param {Play} play
 * @param {() => void} close
 */
function powers(scene, play, close) {
  /** @param {Command} command */
  function use(command) {
    close();
    act(scene.session, command);
  }
  async function end() {
    if (await confirmFirst({ title: t("end_title"), text: t("end_text"), yes: t("end") })) {
      use({ t: "end", game: play.number });
    }
  }
  const paused = Boolean(play.paused_at);
  return [
    h(
      "button.button.primary.big",
      { type: "button", onclick: () => use({ t: "pause", paused: !paused }) },
      icon(paused ? "play" : "pause"),
      t(paused ? "resume" : "pause"),
    ),
    h(
      "div.row",
      null,
      play.game === SLAP &&
        !play.view.last_pile &&
        button(t("last_pile"), () => use({ t: "last_call", game: play.number })),
      button(t("end"), end),
    ),
    play.game === SLAP ? paceChoice(scene) : timerList(scene),
  ];
}

/** @param {Scene} scene */
function people(scene) {
  const screens = scene.table.members.filter(({ kind }) => kind === "screen");
  const rows = [...seated(scene), ...watchers(scene), ...screens].map((member) =>
    h(
      "li",
      { key: member.id },
      h(
        "button.person-row",
        { type: "button", onclick: () => openPerson(scene.session, member.id) },
        member.kind === "screen" ? [icon("tv"), h("b", null, t("tv"))] : [avatar(member), nameTag(member)],
        h("span.badges", null, badgesOf(scene, member)),
      ),
    ),
  );
  return h("ul.people", null, rows);
}

/** @param {Scene} scene */
async function leave(scene) {
  const keepsSeat = mySeats(scene).length > 0;
  const text = t(keepsSeat ? "leave_game_text" : "leave_text");
  if (!(await confirmFirst({ title: t("leave_title"), text, yes: t("leave") }))) return;
  const patience = new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
  await Promise.race([scene.session.send({ t: "leave" }, { quietly: true }), patience]);
  if (!keepsSeat) remember("room", "");
  go("/");
}
