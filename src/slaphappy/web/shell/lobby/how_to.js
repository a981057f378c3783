/** Each game in a few pictures. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { t, wordsOf } from "../../kit/words.js";
import { gamePart } from "../../net/parts.js";

/**
 * @import { Dialog } from "../../kit/dialog.js"
 * @import { Scene } from "../../net/scene.js"
 */

/** @param {Scene} scene */
export function openHowTo(scene) {
  const { game } = scene;
  const words = wordsOf(game);
  const steps = () =>
    Object.entries(gamePart(game).get()?.howTo?.(scene) ?? {}).map(([step, picture]) =>
      h(
        "li",
        h("div.how-picture", { "aria-hidden": true }, picture),
        h("p", h("b", words(`how_${step}`)), h("span", words(`how_${step}_more`))),
      ),
    );
  return openDialog({
    title: t("how_to"),
    wide: true,
    body: ({ close }) => [h("ol.how-to", steps()), button(t("got_it"), close, "button.go.big.how-done")],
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
  follow(scene) {
    const { session, running: play, feed, game } = scene;
    const untouched = play && !play.paused_at && !play.window && !feed.told;
    if (!untouched || session.reached(play.since) || !gamePart(game).get()?.howTo) this.close();
    else if (play.number !== this.number) {
      this.number = play.number;
      this.dialog = openHowTo(scene);
    }
  }

  close() {
    this.dialog?.close();
  }
}
