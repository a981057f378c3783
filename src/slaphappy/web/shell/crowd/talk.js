/** Table talk. It stays in the bar and in a row of its own, so that it never covers the game. */

import { announce } from "../../kit/announcer.js";
import { avatar, nameTag } from "../../kit/avatar.js";
import { openDialog } from "../../kit/dialog.js";
import { Component, h, redraw } from "../../kit/dom.js";
import { draftOf, keepDraft } from "../../kit/drafts.js";
import { button, toggle } from "../../kit/fields.js";
import { iconButton } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { memberOf, sceneOf } from "../../net/scene.js";

/**
 * @import { Line } from "../../net/crowd.js"
 * @import { MemberView } from "../../net/protocol.js"
 * @import { Scene } from "../../net/scene.js"
 * @import { Session } from "../../net/session.js"
 */

const REACTIONS = { laugh: "😂", clap: "👏", wow: "😮", groan: "🤦", love: "❤️", hurry: "⏰" };
const LONGEST_MESSAGE = 100;
const SHOWN_MS = 4000;
const MS_PER_LETTER = 50;

/** What the row shows. */
const tray = { showing: /** @type {"" | "reactions" | "writing"} */ ("") };

/** @param {typeof tray.showing} showing @param {string} focus */
function showTray(showing, focus) {
  tray.showing = showing;
  redraw();
  /** @type {HTMLElement | null} */ (document.querySelector(focus))?.focus();
}

/** @param {Scene} scene */
function mayTalk({ table, self }) {
  const others = table.members.some(({ kind, device }) => kind !== "bot" && device !== self?.id);
  return table.talk && !self?.muted && others;
}

/** @param {Scene} scene */
export function talkButton(scene) {
  const onclick = () => showTray(tray.showing ? "" : "reactions", ".talk-button");
  const props = { class: "talk-button", "aria-expanded": Boolean(tray.showing), onclick };
  return mayTalk(scene) && iconButton("speech", t("talk"), props);
}

/** @param {Scene} scene */
export function talkTray(scene) {
  if (!tray.showing || !mayTalk(scene)) return null;
  const { session } = scene;
  const reactions = Object.entries(REACTIONS).map(([reaction, emoji]) =>
    h(
      "button.icon-button",
      { "aria-label": t(`talk_${reaction}`), onclick: () => session.act({ t: "say", reaction }) },
      emoji,
    ),
  );
  const write = iconButton("pen", t("talk_write"), {
    onclick: () => showTray("writing", ".talk-tray input"),
  });
  return h(
    "section.talk-tray",
    { "aria-label": t("talk") },
    scene.table.family ? reactions : tray.showing === "writing" ? writing(session) : [reactions, write],
  );
}

/** @param {Session} session */
function writing(session) {
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const text = draftOf("talk");
    // Emptied at once, so that a second Enter says nothing twice.
    keepDraft("talk", "");
    showTray("reactions", ".talk-tray > :last-child");
    if (!text.trim() || (await session.act({ t: "say", text })) || draftOf("talk")) return;
    keepDraft("talk", text);
    showTray("writing", ".talk-tray input");
  }
  return h(
    "form",
    { onsubmit },
    iconButton("close", t("cancel"), { onclick: () => showTray("reactions", ".talk-tray > :last-child") }),
    h("input", {
      type: "text",
      dir: "auto",
      "aria-label": t("talk_write"),
      maxlength: LONGEST_MESSAGE,
      autocomplete: "off",
      enterkeyhint: "send",
      value: draftOf("talk"),
      oninput: (/** @type {Event} */ event) => {
        keepDraft("talk", /** @type {HTMLInputElement} */ (event.target).value);
      },
    }),
    h("button.button.primary", t("talk_send")),
  );
}

/** Muting takes back what was said, too. @param {Scene} scene */
function linesOf(scene) {
  return scene.session.crowd.talk.flatMap((line) => {
    const who = memberOf(scene, line.member);
    return who && !who.muted && scene.table.talk ? [{ line, who }] : [];
  });
}

/** @param {Line} line */
function saying({ reaction, text }) {
  return reaction
    ? h("span.talk-reaction", { role: "img", "aria-label": t(`talk_${reaction}`) }, REACTIONS[reaction])
    : h("bdi", text);
}

/** @param {{line: Line, who: MemberView}} said */
const words = ({ line, who }) => h("span.clamp", avatar(who), nameTag(who), " ", saying(line));

/** @param {Line} line */
const endOf = (line) => line.at + SHOWN_MS + (line.text?.length ?? 0) * MS_PER_LETTER;

/** @param {Scene} scene @param {boolean} tv */
export const talkBubbles = (scene, tv) => h(Bubbles, { key: "talk", scene, tv });

/**
 * It redraws only itself, and never while a flip is on its way.
 *
 * @extends {Component<import("../../plugin.js").ScreenProps>}
 */
class Bubbles extends Component {
  componentDidMount() {
    this.props.scene.session.crowd.addEventListener("said", this);
  }

  componentWillUnmount() {
    this.props.scene.session.crowd.removeEventListener("said", this);
    clearTimeout(this.timer);
  }

  handleEvent() {
    const { line, who } = linesOf(this.props.scene).pop() ?? {};
    if (line && who)
      announce(t("talk_said", { name: who.name, text: line.text ?? t(`talk_${line.reaction}`) }));
    this.forceUpdate();
  }

  render() {
    const { scene, tv } = this.props;
    const shown = linesOf(scene).filter(({ line }) => endOf(line) > performance.now());
    clearTimeout(this.timer);
    if (!shown.length) return null;
    const soonest = Math.min(...shown.map(({ line }) => endOf(line)));
    this.timer = setTimeout(
      () => scene.session.coming ?? this.forceUpdate(),
      soonest - performance.now() + 1,
    );
    // A reaction does not push a message aside before it can be read.
    const [message, reaction] = [true, false].map((wordy) =>
      shown.filter(({ line }) => Boolean(line.text) === wordy).pop(),
    );
    const said = message ?? shown[shown.length - 1];
    if (tv) {
      const bubbles = [message, reaction].map(
        (one) => one && h("p.talk-bubble", { key: one.line.number }, words(one)),
      );
      return h("div.talk-bubbles", bubbles);
    }
    const props = {
      key: said.line.number,
      "aria-haspopup": "dialog",
      onclick: () => openTalk(scene.session),
    };
    return h(
      "button.talk-bubble",
      props,
      words(said),
      message && reaction && h("span.talk-aside", avatar(reaction.who), saying(reaction.line)),
    );
  }
}

/** @param {Session} session */
function openTalk(session) {
  session.crowd.addEventListener("said", redraw);
  openDialog({
    title: t("talk"),
    onclose: () => session.crowd.removeEventListener("said", redraw),
    body: () => {
      const scene = sceneOf(session);
      const lines = linesOf(scene).map((said) =>
        h(
          "li",
          { key: said.line.number },
          words(said),
          scene.isHost &&
            said.who.id !== scene.me.id &&
            button(t("talk_mute"), () => session.act({ t: "mute", member: said.who.id }), "link"),
        ),
      );
      return [scene.isHost && talkToggle(scene), h("ol.talk-lines", lines.reverse())];
    },
  });
}

/** For the menu. @param {Scene} scene */
export function talkSoFar(scene) {
  return linesOf(scene).length > 0 && button(t("talk_so_far"), () => openTalk(scene.session));
}

/** @param {Scene} scene */
export function talkToggle({ session, table }) {
  const set = (/** @type {boolean} */ talk) => session.act({ t: "configure", talk });
  return toggle({ label: t("talk"), hint: t("talk_hint"), on: Boolean(table.talk), set });
}

/** @param {Scene} scene @param {MemberView} member */
export function muteToggle({ session, isHost, me }, { id, kind, device, muted = false }) {
  const set = (/** @type {boolean} */ on) => session.act({ t: "mute", member: id, muted: on });
  return (
    isHost &&
    kind === "person" &&
    device === id &&
    id !== me.id &&
    toggle({ label: t("talk_mute_them"), on: muted, set })
  );
}
