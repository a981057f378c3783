// Answers what happens at the table with sound, movement and words.

import { announce, hasDialog, sound, vibrate } from "../../plugin.js";
import { BACK } from "./faces.js";

import { takesPile, turnText } from "./scene.js";
import { cardName, t } from "./words.js";

/** @import { News } from "../../plugin.js" */
/** @import { Scene } from "./scene.js" */
/** @import { SlapScreen } from "./screen.js" */

const NUDGE_AFTER_MS = 2000;
const CARDS_DEALT_EACH = 3;
const MOST_IN_FLIGHT = 6;

export class Commentary {
  /** @param {SlapScreen} screen */
  constructor(screen) {
    this.screen = screen;

    this.dealt = screen.scene.view.flips > 0;
    this.flips = screen.scene.view.flips;
    this.turn = "";
    this.peek = "";
    this.nudged = -1;
  }

  /** @param {Scene} scene */
  follow(scene) {
    const { play, view, players } = scene;
    const { session, pads } = this.screen;
    const { since, stage } = play;
    this.sayTurn(scene);
    // The deal waits for the how-to to go.
    if (!this.dealt && (session.reached(since) || view.flips || !hasDialog())) {
      this.dealt = true;
      if (!view.flips) this.deal(players.length);
    }
    const idle = [...pads.values()].some((pad) => pad.offered) && play.ready === undefined;
    if (idle && this.nudged !== stage && session.reached(since + NUDGE_AFTER_MS)) {
      this.nudged = stage;
      sound("nudge");
      vibrate("nudge");
    }
  }

  /** @param {number} seats */
  deal(seats) {
    const { effects, pile } = this.screen;
    sound("deal");
    for (let seat = 0; seat < seats; seat++) {
      const gap = 240;
      effects.fly(backs(CARDS_DEALT_EACH), pile.slots[1], this.screen.homeOf(seat), {
        delay: (seat * gap) / seats,
        gap,
      });
    }
  }

  /**
   * @param {News} news
   * @param {Scene} scene
   */
  react(news, scene) {
    const { effects, pile, pads } = this.screen;
    const { lastTop } = scene;
    const { kind } = news;
    const [seat, other, count] = [news.seat ?? -1, news.other ?? -1, news.count ?? 0];
    const home = (/** @type {number} */ who) => this.screen.homeOf(who);
    const cry = (/** @type {number} */ who, /** @type {string} */ text) =>
      effects.cry(this.screen.chairOf(who), text);
    const tell = (/** @type {number} */ who, /** @type {string} */ text) => {
      pads.get(who)?.tell(text, "bad");
      if (pads.has(who)) vibrate("wrong");
    };
    if (takesPile(news)) {
      const cards = [...backs(Math.min(count, MOST_IN_FLIGHT) - lastTop.length), ...lastTop].reverse();
      if (scene.taken) effects.fly(cards, pile.top, home(seat), { gap: 40 });
      if (scene.play.finish && !pads.size) sound("slap");
      sound("pile");
      if (pads.has(seat)) vibrate("win");
    } else if (kind === "wrong_slap" || kind === "blocked_slap") {
      const how = kind === "wrong_slap" ? "wrong" : "blocked";
      effects.fly(backs(Math.min(count, MOST_IN_FLIGHT)), home(seat), pile.slots[1], { under: true });
      cry(seat, t(`seat_${how}`));
      tell(seat, t(count ? `note_${how}_buried` : `note_${how}`, { count }));
      sound("wrong");
    } else if (kind === "owes") tell(seat, t("note_owes", { count }));
    else if (kind === "paid_up")
      effects.fly(backs(Math.min(count, MOST_IN_FLIGHT)), home(seat), pile.slots[1], { under: true });
    else if (kind === "wedgie") {
      effects.fly(backs(count), home(other), pile.slots[1], { under: true });
      cry(other, t("seat_wedgie"));
      tell(other, t("note_wedgied", { count }));
      sound("boing");
    } else if (kind === "paddle") {
      effects.fly(backs(1), home(other), home(seat));
      cry(other, t("seat_paddle"));
      tell(other, t("note_paddled"));
      sound("slap");
    } else if (kind === "paddle_forgotten") {
      cry(seat, t("seat_forgot"));
      tell(seat, t("note_forgot"));
      sound("wrong");
    } else if (kind === "last_pile") sound("round");
    else if (kind === "challenge" || kind === "bouncer") sound("reveal");
  }

  /** A new card interrupts a screen reader, as it is a race. @param {Scene} scene */
  sayTurn(scene) {
    const { view, hands } = scene;
    const alone = hands.length === 1 ? hands[0] : undefined;
    const turn = turnText(scene, alone);
    const card = view.flips !== this.flips && view.top[view.top.length - 1];
    if (card) sound("flip");
    if (card) announce(t("card_then_turn", { card: cardName(card), turn }), { urgent: true });
    else if (turn !== this.turn) announce(turn);
    const peek = alone?.view?.peek ?? "";
    if (peek && peek !== this.peek) announce(t("your_card_is", { card: cardName(peek) }));
    Object.assign(this, { flips: view.flips, turn, peek });
  }
}

/** @param {number} count */
function backs(count) {
  return Array.from({ length: count }, () => BACK);
}
