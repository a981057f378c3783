// Answers what happens at the table with sound, movement and words.

import { announce } from "../../kit/announcer.js";
import { play } from "../../kit/sound.js";
import { vibrate } from "../../kit/vibration.js";
import { BACK } from "./faces.js";
import { scoreOf } from "./finish.js";
import { flipOf, takesPile, turnText } from "./scene.js";
import { cardName, t } from "./words.js";

/** @import { News } from "../../net/types.js" */
/** @import { Scene } from "./scene.js" */
/** @import { SlapScreen } from "./screen.js" */

const NUDGE_AFTER_MS = 2000;
const CARDS_DEALT_EACH = 3;
const MOST_IN_FLIGHT = 6;

/**
 * @param {News} news
 * @param {(seat: number) => string} nameOf
 */
export function feedLine({ kind, seat, other, count }, nameOf) {
  const [name, second] = [seat, other].map((who) => (who === undefined ? "" : nameOf(who)));
  const values = { name, other: second, count };
  return (!count && t.maybe(`news_${kind}_free`, values)) || t.maybe(`news_${kind}`, values);
}

export class Commentary {
  /** @param {SlapScreen} screen */
  constructor(screen) {
    this.screen = screen;
    // What happened before this screen opened is not news.
    this.told = screen.scene.state.feed.told;
    this.dealt = screen.scene.view.flips > 0;
    this.flips = screen.scene.view.flips;
    this.turn = "";
    this.peek = "";
    this.nudged = -1;
    /** The photo finish, and the seats that have been told their place in it. */
    this.finish = { id: 0, seats: new Set() };
  }

  /** @param {Scene} scene */
  follow(scene) {
    const { told, news } = scene.state.feed;
    const fresh = told > this.told ? news.slice(this.told - told) : [];
    this.told = told;
    for (const item of fresh) this.react(item, scene);
    this.tellPlaces(scene);
    this.sayTurn(scene);
  }

  /** Things that wait for a time and not for a view. @param {Scene} scene */
  tick({ play: { since, stage, ready, paused_at }, view, hands, players }) {
    const waited = this.screen.session.now() - since;
    if (!this.dealt && (waited > 0 || view.flips || this.screen.uncovered())) {
      this.dealt = true;
      if (!view.flips) this.deal(players.length);
    }
    const idle = hands.some(flipOf) && ready === undefined && !paused_at;
    if (idle && waited > NUDGE_AFTER_MS && this.nudged !== stage) {
      this.nudged = stage;
      play("nudge");
      vibrate("nudge");
    }
  }

  /** @param {number} seats */
  deal(seats) {
    const { effects, pile } = this.screen;
    play("deal");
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
    const { kind, seat = -1, other = -1, count = 0 } = news;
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
      if (scene.play.finish && !pads.size) play("slap");
      play("pile");
      if (pads.has(seat)) vibrate("win");
    } else if (kind === "wrong_slap" || kind === "blocked_slap") {
      const how = kind === "wrong_slap" ? "wrong" : "blocked";
      effects.fly(backs(count), home(seat), pile.slots[1], { under: true });
      cry(seat, t(`seat_${how}`));
      tell(seat, t(count ? `note_${how}_buried` : `note_${how}`, { count }));
      play("wrong");
    } else if (kind === "wedgie") {
      effects.fly(backs(count), home(other), pile.slots[1], { under: true });
      cry(other, t("seat_wedgie"));
      tell(other, t("note_wedgied", { count }));
      play("boing");
    } else if (kind === "paddle") {
      effects.fly(backs(1), home(other), home(seat));
      cry(other, t("seat_paddle"));
      tell(other, t("note_paddled"));
      play("slap");
    } else if (kind === "paddle_forgotten") {
      cry(seat, t("seat_forgot"));
      tell(seat, t("note_forgot"));
      play("wrong");
    } else if (kind === "last_pile") play("round");
    else if (kind === "challenge" || kind === "bouncer") play("reveal");
  }

  /** @param {Scene} scene */
  tellPlaces({ play: { finish }, players }) {
    if (!finish) return;
    const [winner] = finish.claims;
    if (finish.id !== this.finish.id) {
      this.finish = { id: finish.id, seats: new Set() };
      announce(t("finish_line", { name: players[winner.seat].name, ms: Math.round(winner.ms) }));
    }
    for (const claim of finish.claims.filter(({ seat }) => !this.finish.seats.has(seat))) {
      this.finish.seats.add(claim.seat);
      const behind = scoreOf(claim) - scoreOf(winner);
      const lost = behind ? t("note_beaten", { ms: Math.max(1, Math.round(behind)) }) : t("note_tied");
      this.screen.pads
        .get(claim.seat)
        ?.tell(claim === winner ? t("note_won") : lost, claim === winner ? "good" : "plain");
    }
  }

  /** A new card interrupts a screen reader, as it is a race. @param {Scene} scene */
  sayTurn(scene) {
    const { view, hands } = scene;
    const alone = hands.length === 1 ? hands[0] : undefined;
    const turn = turnText(scene, alone);
    const card = view.flips !== this.flips && view.top[view.top.length - 1];
    if (card) play("flip");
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
