import { h } from "../../kit/dom.js";
import { iconButton, muteButton } from "../../kit/icons.js";
import { art, infoOf, titleArt } from "../../kit/site.js";
import { t } from "../../kit/words.js";
import { talkBubbles, talkButton } from "../crowd/talk.js";
import { showRules } from "./feed.js";
import { openMenu } from "./menu.js";

/** @import { Scene } from "../../net/scene.js" */

/** @param {Scene} scene */
export function bar(scene) {
  const { session, play, game } = scene;
  return h(
    "header.room-bar",
    talkBubbles(scene, false),
    h(
      "span.room-title",
      play ? titleArt(game) : h("img.room-logo", { src: art("logo"), alt: "" }),
      play && h("span.room-code", session.code),
    ),
    h("span.room-gap"),
    talkButton(scene),
    muteButton(),
    infoOf(game).rulebook && iconButton("book", t("rulebook"), { onclick: () => showRules(session) }),
    iconButton("menu", t("menu"), { onclick: () => openMenu(session) }),
  );
}
