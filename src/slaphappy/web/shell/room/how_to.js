/** Each game in three pictures. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { t } from "../../kit/text/how-to.js";
import { SLAP } from "../../kit/themes.js";

/**
 * @import { Dialog } from "../../kit/dialog.js"
 * @import { Scene } from "../../net/scene.js"
 */

/** @param {...string} names Under art/. */
function art(...names) {
  return names.map((name) =>
    h("img", { src: `/static/${name === "trophy" ? "kit" : `games/${SLAP}`}/art/${name}.svg`, alt: "" }),
  );
}

/** @param {string} game */
function steps(game) {
  if (game === SLAP) {
    return [
      step(art("cards/back", "cards/cherry"), t("flip"), t("flip_more")),
      step(art("cards/peach", "cards/peach"), t("double"), t("double_more")),
      step(art("cards/melon", "cards/banana", "cards/melon"), t("sandwich"), t("sandwich_more")),
    ];
  }
  return [
    step(h("span.how-card.situation", null, "?"), t("lead"), t("lead_more")),
    step(
      [1, 2, 3].map(() => h("span.how-card.reaction", null, "!")),
      t("answer"),
      t("answer_more"),
    ),
    step(art("trophy"), t("pick"), t("pick_more")),
  ];
}

/**
 * @param {import("../../kit/dom.js").Child} picture
 * @param {string} title
 * @param {string} more
 */
function step(picture, title, more) {
  return h(
    "li",
    null,
    h("div.how-picture", { "aria-hidden": true }, picture),
    h("p", null, h("b", null, title), h("span", null, more)),
  );
}

/** @param {string} game */
export function openHowTo(game) {
  return openDialog({
    title: t("title"),
    wide: true,
    body: ({ close }) => [
      h("ol.how-to", null, steps(game)),
      h("button.button.go.big.how-done", { type: "button", onclick: close }, t("got_it")),
    ],
  });
}

/** Shows the how-to once for each game, while the room holds play back for it. */
export class Opening {
  constructor() {
    this.number = -1;
    /** @type {Dialog | null} */
    this.dialog = null;
  }

  /** @param {Scene} scene */
  follow({ session, running: play }) {
    const untouched = play && !play.paused_at && !play.view.flips && !play.view.turns && !play.view.led;
    if (!untouched || session.now() >= play.since) this.close();
    else if (play.number !== this.number) {
      this.number = play.number;
      this.dialog = openHowTo(play.game);
    }
  }

  close() {
    this.dialog?.close();
    this.dialog = null;
  }
}
