/** The big screen's own parts: a lobby that is mostly an invitation, and a bar that keeps inviting during play. */

import { h } from "../../kit/dom.js";
import { shrinkToFit } from "../../kit/fit.js";
import { iconButton } from "../../kit/icons.js";
import { canSpeak, isSpeaking, setSpeaking } from "../../kit/speech.js";
import { t } from "../../kit/text/tv.js";
import { CRAP, titleArt } from "../../kit/themes.js";
import { hostName, seated } from "../../net/scene.js";
import { codeTiles, linkOf, qrCode, shortened } from "../lobby/invite.js";
import { summary } from "../lobby/lobby.js";
import { audience, portrait } from "../lobby/seats.js";
import { muteButton } from "../room/bar.js";

/** @import { Scene } from "../../net/scene.js" */

/**
 * @param {Scene} scene
 * @param {string} game
 */
export function bar({ session, play, table }, game) {
  const link = linkOf(session);
  const speech = { "aria-pressed": isSpeaking(), onclick: () => setSpeaking(!isSpeaking()) };
  const fillScreen = () => document.documentElement.requestFullscreen().catch(() => {});
  return h(
    "header.tv-bar",
    null,
    play ? titleArt(game) : h("img.tv-logo", { src: "/static/kit/art/logo.svg", alt: "" }),
    play &&
      !table.locked &&
      h(
        "div.tv-join",
        null,
        h("b", null, t("join_in")),
        qrCode(link),
        codeTiles(session.code),
        h("small", null, link && new URL(link.url).host),
      ),
    h(
      "div.tv-buttons",
      null,
      muteButton(),
      game === CRAP && canSpeak && iconButton("speech", t("speech"), speech),
      document.fullscreenEnabled &&
        !document.fullscreenElement &&
        iconButton("tv", t("full_screen"), { onclick: fillScreen }),
    ),
  );
}

/** @param {Scene} scene */
export function lobby(scene) {
  const { session, table } = scene;
  const link = linkOf(session);
  const tiles = seated(scene).map((member) =>
    h("li", { key: member.id }, h("div.seat", null, portrait(scene, member))),
  );
  return h(
    "div.scroller",
    { tabindex: 0, role: "region", "aria-label": t("lobby") },
    h(
      "div.tv-lobby",
      null,
      h(
        "section.panel.tv-invite",
        null,
        h("h2", null, t(table.locked ? "locked" : "scan")),
        qrCode(link),
        codeTiles(session.code),
        h("b", null, shortened(link?.url)),
      ),
      h(
        "section.tv-party",
        null,
        titleArt(table.game),
        summary(scene),
        h("ol.seats", null, tiles),
        audience(scene),
        h("h2.shout", null, t("host_starts", { name: hostName(scene) })),
      ),
    ),
  );
}

/**
 * A game's screen fits itself.
 *
 * @param {Element} room
 */
export function fit(room) {
  shrinkToFit(room.querySelector(".room-main > .scroller"));
}
