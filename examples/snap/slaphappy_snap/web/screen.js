/** Snap's table. `RaceScreen` turns each card at the same moment on every screen, and times the slaps. */

import { art, avatar, h, nameTag, playerAt, RaceScreen, sound, wordsOf } from "../../plugin.js";

/**
 * @import { Game, News, Pad } from "../../plugin.js"
 * @typedef {{counts: number[], top: string[], centre: number}} Public
 */

const t = wordsOf("snap");
const CARDS = ["back", "cat", "dog", "fox", "frog", "pig"];

/** @param {string} name */
const picture = (name) => h("img", { src: art(`cards/${name}`, "snap"), alt: "" });

/** Every face is in the page from the start, so that turning one fetches nothing. @param {string} [shown] */
const place = (shown) =>
  h(
    "span",
    CARDS.map((name) => h("span", { hidden: name !== shown }, picture(name))),
  );

class Table extends RaceScreen {
  draw() {
    /** @type {Public} */
    const { counts, top } = this.play.view;
    const [card, under] = top.map((name) => (this.hidden ? "back" : name)).reverse();
    const seats = counts.map((count, seat) => {
      const player = playerAt(this.seen, seat);
      const props = { class: this.play.waiting.includes(seat) && "snap-turn" };
      return h("li", props, avatar(player), nameTag(player), h("b", t("cards", { count })));
    });
    const label = t("pile", { card: card ?? "back" });
    return h(
      "div.snap",
      h("ol.snap-seats", seats),
      this.clock("b"),
      this.session.slow && h("p", { role: "status" }, t("sign_slow")),
      h("div.snap-pile", { role: "img", "aria-label": label }, place(under), place(card ?? "back")),
      h(
        "div.snap-pads",
        [...this.pads.values()].map((pad) => this.drawPad(pad)),
      ),
    );
  }

  /** @param {Pad} pad */
  drawPad(pad) {
    const idle = !pad.offered || pad.waiting;
    return h(
      "div.stack",
      this.pads.size > 1 && nameTag(playerAt(this.seen, pad.hand.seat)),
      h("button.button.primary.big.snap-slap", pad.slapProps, pad.note.text || t("snap")),
      h("button.button.go.big", { ...pad.flipProps, "aria-disabled": idle }, t("flip")),
    );
  }

  /** @param {News} news */
  react({ kind, seat }) {
    if (kind === "snap") sound("pile");
    if (kind === "wrong_slap") this.pads.get(seat ?? -1)?.tell(t("note_wrong"), "bad");
  }
}

/** @type {Game} */
export const game = {
  Screen: Table,
  styles: ["table.css"],
  howTo: () => ({ flip: ["back", "fox"].map(picture), snap: ["frog", "frog"].map(picture) }),
  scores: (view) => view.counts,
};
