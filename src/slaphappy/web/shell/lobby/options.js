/** All that the host may set. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { choice, dropDown, form, toggle } from "../../kit/fields.js";
import { t } from "../../kit/text/lobby.js";
import { SLAP } from "../../kit/themes.js";
import { act } from "../../net/act.js";
import { Attempt, askRooms } from "../../net/api.js";
import { sceneOf, seated } from "../../net/scene.js";
import { passwordField, problemOf } from "../home/forms.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { Scene } from "../../net/scene.js"
 */

export const HOUSE_RULES = /** @type {const} */ (["mild", "vote", "audience", "likes", "blanks", "redraw"]);
const TARGETS = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20];
const TIMERS = [0, 20, 30, 45, 60, 90, 120];
const CLOCKS = [0, 3, 5, 10, 15, 20, 30];
const PACES = /** @type {const} */ (["relaxed", "normal", "frantic"]);
const WRONG_SLAPS = /** @type {const} */ (["bury", "sit_out", "none"]);

/** The options that are on their way. Each command replaces them all, so a quick second change builds on these.
 * @type {Record<string, unknown> | null} */
let sent = null;

/**
 * @param {Session} session
 * @param {Record<string, unknown>} settings
 */
export function configure(session, settings) {
  return act(session, { t: "configure", ...settings });
}

/**
 * @param {Scene} scene
 * @param {Record<string, unknown>} changes
 */
async function setOptions({ session, table }, changes) {
  const options = { ...(sent ?? table.options), ...changes };
  sent = options;
  await configure(session, { options });
  if (sent === options) sent = null;
}

/** @param {Session} session */
export function openOptions(session) {
  openDialog({
    title: t("options"),
    body: ({ close }) => {
      const scene = sceneOf(session);
      const { table } = scene;
      return [
        table.game === SLAP ? slapOptions(scene) : crapOptions(scene),
        h("h3", null, t("the_table")),
        dropDown({
          label: t("first"),
          hint: table.game === SLAP ? t("first_hint") : "",
          value: table.first,
          options: [[0, t("chance")], ...seated(scene).map(({ id, name }) => pair(id, name))],
          set: (first) => configure(session, { first }),
        }),
        lockToggle(scene),
        h(
          "button.button",
          { type: "button", onclick: () => openPassword(session) },
          t(table.has_password ? "change_password" : "set_password"),
        ),
        h("button.button.go", { type: "button", onclick: close }, t("done")),
      ];
    },
  });
}

/** @type {(value: number, label: string) => [number, string]} */
const pair = (value, label) => [value, label];

/** @param {Scene} scene */
function crapOptions(scene) {
  const { options } = scene.table;
  const rules = HOUSE_RULES.filter((rule) => rule !== "audience" || options.vote);
  return [
    dropDown({
      label: t("target"),
      value: options.target ?? 0,
      options: [[0, t("usual_target")], ...TARGETS.map((count) => pair(count, t("points", { count })))],
      set: (target) => setOptions(scene, { target: target || null }),
    }),
    timerList(scene),
    h("h3", null, t("house_rules")),
    rules.map((rule) =>
      toggle({
        label: t(rule),
        hint: t(`${rule}_hint`),
        on: Boolean(options[rule]),
        set: (on) => setOptions(scene, rule === "vote" ? { vote: on, audience: false } : { [rule]: on }),
      }),
    ),
  ];
}

/** @param {Scene} scene */
function slapOptions(scene) {
  const { session, table } = scene;
  return [
    paceChoice(scene),
    choice({
      label: t("wrong_slap"),
      hint: t.maybe(`${table.options.wrong_slap}_hint`),
      value: table.options.wrong_slap,
      options: WRONG_SLAPS.map((price) => [price, t(price)]),
      set: (wrong_slap) => setOptions(scene, { wrong_slap }),
    }),
    dropDown({
      label: t("clock"),
      hint: t("clock_hint"),
      value: table.clock_minutes,
      options: CLOCKS.map((count) => [count, count ? t("minutes", { count }) : t("off")]),
      set: (clock_minutes) => configure(session, { clock_minutes }),
    }),
    h("small", null, t("head_starts_hint")),
  ];
}

/** @param {Scene} scene */
export function paceChoice({ session, table }) {
  return choice({
    label: t("pace"),
    value: table.pace,
    options: PACES.map((pace) => [pace, t(pace)]),
    set: (pace) => configure(session, { pace }),
  });
}

/** @param {Scene} scene */
export function timerList({ session, table }) {
  return dropDown({
    label: t("timer"),
    value: table.timer_seconds,
    options: TIMERS.map((count) => [count, count ? t("seconds", { count }) : t("off")]),
    set: (timer_seconds) => configure(session, { timer_seconds }),
  });
}

/** @param {Scene} scene */
export function lockToggle({ session, table }) {
  return toggle({
    label: t("lock"),
    hint: t("lock_hint"),
    on: table.locked,
    set: (locked) => configure(session, { locked }),
  });
}

/** @param {Session} session */
function openPassword(session) {
  const attempt = new Attempt(() => dialog.refresh());
  /** @param {string} password */
  const save = (password) =>
    attempt.run(async () => {
      await askRooms(`/${session.code}/password`, { body: { password }, token: session.token });
      dialog.close();
    });
  const dialog = openDialog({
    title: t("password"),
    body: () =>
      form(
        ({ password }) => save(password),
        passwordField(t("new_password")),
        problemOf(attempt),
        h("button.button.primary", null, t("save")),
        sceneOf(session).table.has_password &&
          h("button.button", { type: "button", onclick: () => save("") }, t("no_password")),
      ),
  });
}
