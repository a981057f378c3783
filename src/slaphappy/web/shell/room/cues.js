/** Sounds and announcements for what has changed since the last drawing. */

import { announce } from "../../kit/announcer.js";
import { sound } from "../../kit/sound.js";
import { toast } from "../../kit/toast.js";
import { vibrate } from "../../kit/vibration.js";
import { t } from "../../kit/words.js";
import { hostName, playerAt } from "../../net/scene.js";
import { feedLines } from "./feed.js";

/**
 * @import { Notice } from "./notices.js"
 * @import { Scene } from "../../net/scene.js"
 */

export class Cues {
  constructor() {
    /** @type {Scene | null} */
    this.before = null;
    /** @type {string | undefined} */
    this.notice = undefined;
  }

  /**
   * @param {Scene} scene
   * @param {Notice | undefined} notice
   */
  follow(scene, notice) {
    const before = this.before ?? scene;
    // Whoever lost the role while they were away may have come back by loading the page afresh.
    if (!scene.isHost && (this.before ? before.isHost : scene.table.owner === scene.me.id))
      tellOfNewHost(scene);
    this.before = scene;
    if (scene.table !== before.table) tellOfPeople(scene, before);
    if (scene.feed !== before.feed) tellNews(scene, before);
    if (scene.running?.paused_at && !before.running?.paused_at) announce(t("paused"));
    if (notice && notice.id !== this.notice) {
      announce(notice.text);
      if (notice.nudge) {
        sound("nudge");
        vibrate("nudge");
      }
    }
    this.notice = notice?.id;
  }

  /** @param {Scene} scene */
  celebrate(scene) {
    const winner = scene.play?.result?.winner ?? null;
    if (winner === null) return announce(t("ended", { name: scene.play?.result?.ended_by || t("the_host") }));
    sound("fanfare");
    if (playerAt(scene, winner).member === scene.me.id) vibrate("win");
  }
}

/**
 * @param {Scene} scene
 * @param {Scene} before
 */
function tellOfPeople(scene, before) {
  const known = new Set(before.table.members.map(({ id }) => id));
  const arrivals = scene.table.members.filter(({ id, kind }) => kind !== "screen" && !known.has(id));
  for (const { name } of arrivals) announce(t("joined", { name }));
  if (arrivals.length && !scene.running) sound("join");
  if (scene.isHost && !before.isHost) toast(t("you_are_host"));
  if (before.self?.requests && !scene.self?.requests && before.me.id === scene.me.id)
    toast(t("request_over"));
}

/** @param {Scene} scene */
function tellOfNewHost(scene) {
  const { session, table, me } = scene;
  const name = hostName(scene);
  if (table.owner !== me.id) return toast(t("host_is", { name }));
  const run = () => session.act({ t: "hand_over", member: me.id });
  toast(t("host_while_away", { name }), { action: { label: t("host_again"), run } });
}

/**
 * @param {Scene} scene
 * @param {Scene} before
 */
function tellNews(scene, before) {
  const heard = scene.play?.number === before.play?.number ? before.feed.told : 0;
  for (const { text, told } of feedLines(scene)) if (told > heard) announce(text);
}
