/** The big screen's own parts: a lobby that is mostly an invitation, and a bar that keeps inviting during play. */

import { h } from "../../kit/dom.js";
import { iconButton, muteButton } from "../../kit/icons.js";
import { languagePicker } from "../../kit/languages.js";
import { art, titleArt } from "../../kit/site.js";
import { canSpeak, isSpeaking, setSpeaking } from "../../kit/speech.js";
import { t } from "../../kit/words.js";
import { gamePart } from "../../net/parts.js";
import { hostName, seated } from "../../net/scene.js";
import { fastestHand } from "../crowd/glory.js";
import { whoIsInLine } from "../crowd/line.js";
import { talkBubbles } from "../crowd/talk.js";
import { codeTiles, linkOf, qrCode, shortened, typableLinkOf } from "../lobby/invite.js";
import { summary } from "../lobby/lobby.js";
import { audience, portrait } from "../lobby/seats.js";

/** @import { Scene } from "../../net/scene.js" */

const ONE_ROW = 5;

/** @param {Scene} scene */
export function bar(scene) {
  const { session, play, table, game } = scene;
  const line = play && whoIsInLine(scene);
  const link = linkOf(session);
  const typable = typableLinkOf(session);
  const speech = { "aria-pressed": isSpeaking(), onclick: () => setSpeaking(!isSpeaking()) };
  const fillScreen = () => document.documentElement.requestFullscreen().catch(() => {});
  return h(
    "header.tv-bar",
    play ? titleArt(game) : h("img.tv-logo", { src: art("logo"), alt: "" }),
    play &&
      !table.locked &&
      h(
        "div.tv-join",
        h("b", t("tv_join_in")),
        qrCode(link),
        codeTiles(session.code),
        h("small", typable && h("bdi", new URL(typable.url).host)),
      ),
    h("div.tv-crowd", talkBubbles(scene, true), fastestHand(scene) || (line && h("p.clamp", line))),
    h(
      "div.tv-buttons",
      languagePicker(),
      muteButton(),
      gamePart(game).get()?.speaks && canSpeak && iconButton("speech", t("speech"), speech),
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
    h("li", { key: member.id }, h("div.seat", portrait(scene, member))),
  );
  return h(
    "div.scroller",
    { tabindex: 0, role: "region", "aria-label": t("lobby") },
    h(
      "div.tv-lobby",
      h(
        "section.panel.tv-invite",
        h("h2", t(table.locked ? "tv_locked" : "tv_scan")),
        qrCode(link),
        codeTiles(session.code),
        h("b", shortened(typableLinkOf(session)?.url)),
      ),
      h(
        "section.tv-party",
        { class: tiles.length > ONE_ROW && "full" },
        titleArt(table.game),
        summary(scene),
        h("ol.seats", tiles),
        audience(scene),
        h("h2.shout", t("tv_host_starts", { name: hostName(scene) })),
      ),
    ),
  );
}
