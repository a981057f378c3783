import { h } from "../../kit/dom.js";
import { iconButton } from "../../kit/icons.js";
import { isMuted, setMuted } from "../../kit/sound.js";
import { t } from "../../kit/text/room.js";
import { titleArt } from "../../kit/themes.js";
import { showRules } from "../../net/act.js";
import { openMenu } from "./menu.js";

/** @import { Scene } from "../../net/scene.js" */

/**
 * @param {Scene} scene
 * @param {string} game
 */
export function bar({ session, play }, game) {
  return h(
    "header.room-bar",
    null,
    play ? titleArt(game) : h("img.room-logo", { src: "/static/kit/art/logo.svg", alt: "" }),
    play && h("span.room-code", null, session.code),
    h("span.room-gap"),
    muteButton(),
    iconButton("book", t("rulebook"), { onclick: () => showRules(session) }),
    iconButton("menu", t("menu"), { onclick: () => openMenu(session) }),
  );
}

export function muteButton() {
  const muted = isMuted();
  return iconButton(muted ? "muted" : "sound", t("mute"), {
    "aria-pressed": muted,
    onclick: () => setMuted(!isMuted()),
  });
}
