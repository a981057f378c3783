/** The menu: the host's powers, the people, and the way out. */

import { avatar, nameTag } from "../../kit/avatar.js";
import { confirmFirst, openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button, toggle } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { languagePicker } from "../../kit/languages.js";
import { infoOf } from "../../kit/site.js";
import { canSpeak, isSpeaking, setSpeaking } from "../../kit/speech.js";
import { t, wordsOf } from "../../kit/words.js";
import { gamePart, whenLoaded } from "../../net/parts.js";
import { mySeats, sceneOf, seated, watchers } from "../../net/scene.js";
import { talkSoFar, talkToggle } from "../crowd/talk.js";
import { openRescue } from "../home/join.js";
import { go } from "../home/navigation.js";
import { forgetTable } from "../home/tables.js";
import { badgesOf, showPerson } from "../lobby/badges.js";
import { openHowTo } from "../lobby/how_to.js";
import { openInvite } from "../lobby/invite.js";
import { lockToggle, paceChoice, timerList } from "../lobby/options.js";
import { feedLines, openFeed, whileReading } from "./feed.js";
import { callLast, mayCallLast } from "./last_call.js";
import { lastGameButton } from "./last_game.js";
import { openLatecomer } from "./latecomers.js";

/**
 * @import { Command, Play, Session } from "../../net/session.js"
 * @import { Scene } from "../../net/scene.js"
 */

// With no signal the farewell is never answered, and the player must still get out.
const FAREWELL_MS = 1000;

/** @param {Session} session */
export function openMenu(session) {
  openDialog({
    title: () => t("menu"),
    banner: whileReading(session),
    body: ({ close }) => {
      const scene = sceneOf(session);
      const { running, isHost, game } = scene;
      const { howTo, speaks } = gamePart(game).get() ?? {};
      const keys = wordsOf(game).maybe("keys");
      return [
        isHost && running && powers(scene, running, close),
        h(
          "div.row",
          running && !mySeats(scene).length && button(t("join_in"), () => openLatecomer(session)),
          button(t("invite"), () => openInvite(session)),
          howTo && button(t("how_to"), () => openHowTo(scene)),
          feedLines(scene).length > 0 && button(t("feed"), () => openFeed(session)),
          talkSoFar(scene),
          lastGameButton(scene),
          button(t("history"), () =>
            whenLoaded(import("../history/history.js"), ({ openHistory }) => openHistory(session)),
          ),
        ),
        isHost && [lockToggle(scene), talkToggle(scene)],
        speaks &&
          canSpeak &&
          toggle({ label: t("speech"), hint: t("speech_hint"), on: isSpeaking(), set: setSpeaking }),
        languagePicker(),
        h("h3", t("people")),
        people(scene),
        keys && h("small.for-keyboards", keys),
        !isHost &&
          (scene.table.owner === scene.me.id
            ? button(t("host_again"), () => session.act({ t: "hand_over", member: scene.me.id }))
            : button(t("lost_host"), () => openRescue(session.code), "link")),
        button(t("leave"), () => leave(scene)),
      ];
    },
  });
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
    scene.session.act(command);
  }
  async function end() {
    if (await confirmFirst({ title: t("end_title"), text: t("end_text"), yes: t("end") })) {
      use({ t: "end", game: play.number });
    }
  }
  const paused = Boolean(play.paused_at) && !play.reader;
  return [
    h(
      "button.button.primary.big",
      { onclick: () => use({ t: "pause", paused: !paused }) },
      icon(paused ? "play" : "pause"),
      t(paused ? "resume" : "pause"),
    ),
    h(
      "div.row",
      mayCallLast(play) &&
        button(wordsOf(play.game)("last_call"), async () => (await callLast(scene.session, play)) && close()),
      button(t("end"), end),
    ),
    infoOf(play.game).race ? paceChoice(scene) : timerList(scene),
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
        { onclick: () => showPerson(scene.session, member.id) },
        member.kind === "screen" ? [icon("tv"), h("b", t("tv"))] : [avatar(member), nameTag(member)],
        h("span.badges", badgesOf(scene, member)),
      ),
    ),
  );
  return h("ul.people", rows);
}

/** @param {Scene} scene */
async function leave(scene) {
  const keepsSeat = mySeats(scene).length > 0;
  const count = scene.me.cards.length;
  const text = [t(keepsSeat ? "leave_game_text" : "leave_text"), count > 0 && t("leave_cards", { count })];
  if (!(await confirmFirst({ title: t("leave_title"), text, yes: t("leave") }))) return;
  const patience = new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
  await Promise.race([scene.session.send({ t: "leave" }, { quietly: true }), patience]);
  if (!keepsSeat) forgetTable(scene.session.code);
  go("");
}
