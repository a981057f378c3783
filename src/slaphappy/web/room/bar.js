import { isMuted, setMuted } from "../device/sound.js";
import { t } from "../text/room.js";
import { h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { titleArt } from "../ui/themes.js";
import { showRules } from "./act.js";
import { openMenu } from "./menu.js";

/** @import { Scene } from "./scene.js" */

/**
 * @param {Scene} scene
 * @param {string} game
 */
export function bar({ session, play }, game) {
  return h(
    "header.room-bar",
    null,
    play ? titleArt(game) : h("img.room-logo", { src: "/static/art/logo.svg", alt: "" }),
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
