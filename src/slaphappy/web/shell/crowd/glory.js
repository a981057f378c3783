/** A watcher's slap in a game of races, and the fastest hand in the room. */

import { announce } from "../../kit/announcer.js";
import { avatar, nameTag } from "../../kit/avatar.js";
import { Component, h } from "../../kit/dom.js";
import { keyOf } from "../../kit/places.js";
import { art } from "../../kit/site.js";
import { sound } from "../../kit/sound.js";
import { onLanding } from "../../kit/touch.js";
import { vibrate } from "../../kit/vibration.js";
import { refusalText, t } from "../../kit/words.js";
import { memberOf } from "../../net/scene.js";

/** @import { Scene } from "../../net/scene.js" */

const NOTE_MS = 3000;

/** @param {Scene} scene */
export const gloryPad = (scene) => h(GloryPad, { scene });

/** A watcher slaps where they see the players slap, too. @param {PointerEvent} event */
function isOnTheTable({ target, button }) {
  return (
    !button && target instanceof Element && Boolean(target.closest(".stage")) && !target.closest("button, a")
  );
}

/** @typedef {{scene: Scene}} Watching */
/** @extends {Component<Watching>} */
class GloryPad extends Component {
  /** @param {{scene: Scene}} props */
  constructor(props) {
    super(props);
    this.session = props.scene.session;
    /** The last two cards, newest first, and when each was shown. @type {{id: number, from: number}[]} */
    this.cards = [];
    /** The card that was last slapped, and the last whose outcome was told. */
    this.slapped = this.told = 0;
    this.note = "";
    this.landing = onLanding((event) => this.slap(event));
  }

  componentDidMount() {
    this.listen("addEventListener");
  }

  componentWillUnmount() {
    this.listen("removeEventListener");
    clearTimeout(this.timer);
  }

  /** @param {"addEventListener" | "removeEventListener"} how */
  listen(how) {
    window[how]("keydown", this);
    window[how]("pointerdown", this);
    this.session[how]("flip", this);
    this.session.crowd[how]("fastest", this);
  }

  /** @param {Event} event */
  handleEvent(event) {
    const id = this.session.state?.play?.window?.id;
    if (event.type === "fastest") this.tellOutcome();
    // As for a player, the time runs from when this frame's script is done.
    else if (event.type === "flip" && id)
      queueMicrotask(() => (this.cards = [{ id, from: performance.now() }, ...this.cards.slice(0, 1)]));
    else if (event.type === "pointerdown" && isOnTheTable(/** @type {PointerEvent} */ (event)))
      this.slap(event);
    else if (event instanceof KeyboardEvent && keyOf(event) === " " && this.cards.length) {
      event.preventDefault();
      if (!event.repeat) this.slap(event);
    }
  }

  /** @param {Event} event */
  async slap({ timeStamp }) {
    const card = this.cards.find(({ from }) => from <= timeStamp);
    if (!card) return this.tell(t("note_no_card"));
    if (card.id === this.slapped) return;
    this.slapped = card.id;
    sound("slap");
    vibrate("slap");
    this.tell(t("note_slapped"));
    const command = { t: /** @type {const} */ ("glory"), window: card.id, ms: timeStamp - card.from };
    const refusal = await this.session.send(command, { quietly: true });
    if (refusal) this.tell(refusalText(refusal));
  }

  tellOutcome() {
    const { crowd, state } = this.session;
    const own = crowd.fastest?.watchers.find(({ member }) => member === state?.me.id);
    if (!own || !crowd.fastest || crowd.fastest.window === this.told || crowd.fastest.window !== this.slapped)
      return;
    this.told = crowd.fastest.window;
    const finish = state?.play?.finish;
    const players = finish?.id === this.told ? finish.claims.map(({ ms }) => ms) : [];
    const faster = [...players, ...crowd.fastest.watchers.map(({ ms }) => ms)].filter((ms) => ms < own.ms);
    this.tell(t("glory_place", { ms: Math.round(own.ms), faster: faster.length }));
  }

  /** @param {string} note */
  tell(note) {
    this.note = note;
    clearTimeout(this.timer);
    if (note) this.timer = setTimeout(() => this.tell(""), NOTE_MS);
    if (note) announce(note);
    this.forceUpdate();
  }

  render() {
    return h(
      "button.glory-pad",
      this.landing,
      h("img", { src: art("hand"), alt: "" }),
      h("span.clamp", this.note || t("glory")),
    );
  }
}

/** Nothing until a watcher has slapped, as the photo finish already names the players. @param {Scene} scene */
export function fastestHand(scene) {
  const { fastest } = scene.session.crowd;
  const holder = fastest && fastest.game === scene.play?.number && memberOf(scene, fastest.record.member);
  if (!fastest || !holder) return null;
  const { finish } = scene.play ?? {};
  const [quickest] = fastest.watchers;
  const beatThem = finish?.id === fastest.window && quickest.ms < finish.claims[0].ms;
  const watcher = beatThem && memberOf(scene, quickest.member);
  return h(
    "div.fastest-hand",
    h("b", t("glory_record")),
    h("p", avatar(holder), nameTag(holder), h("b", t("ms", { ms: Math.round(fastest.record.ms) }))),
    watcher &&
      scene.running &&
      h("p.glory-news.clamp", t("glory_beat_them", { name: watcher.name, ms: Math.round(quickest.ms) })),
  );
}
