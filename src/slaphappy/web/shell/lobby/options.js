/** All that the host may set. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button, choice, dropDown, form, toggle } from "../../kit/fields.js";
import { infoOf } from "../../kit/site.js";
import { t, wordsOf } from "../../kit/words.js";
import { Attempt, askRooms, Refused } from "../../net/api.js";
import { sceneOf, seated } from "../../net/scene.js";
import { passwordField } from "../home/forms.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { Scene } from "../../net/scene.js"
 */

const TIMERS = [0, 20, 30, 45, 60, 90, 120];
const CLOCKS = [0, 3, 5, 10, 15, 20, 30];
const PACES = /** @type {const} */ (["relaxed", "normal", "frantic"]);
const MOST_SIDE_BY_SIDE = 3;

/** The options that are on their way. Each command replaces them all, so a quick second change builds on these.
 * @type {Record<string, unknown> | null} */
let sent = null;

/**
 * @param {Session} session
 * @param {Record<string, unknown>} settings
 */
export function configure(session, settings) {
  return session.act({ t: "configure", ...settings });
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
        table.family && h("small", t("family_hint")),
        gameOptions(scene),
        h("h3", t("the_table")),
        dropDown({
          label: t("first"),
          hint: wordsOf(table.game).maybe("first_hint"),
          value: table.first,
          options: [[0, t("chance")], ...seated(scene).map(({ id, name }) => pair(id, name))],
          set: (first) => configure(session, { first }),
        }),
        infoOf(table.game).jokes &&
          toggle({
            label: t("laughs_option"),
            hint: t("laughs_option_hint"),
            on: Boolean(table.laughs),
            set: (laughs) => configure(session, { laughs }),
          }),
        lockToggle(scene),
        button(t(table.has_password ? "change_password" : "set_password"), () => openPassword(session)),
        button(t("done"), close, "button.go"),
      ];
    },
  });
}

/** @type {(value: number, label: string) => [number, string]} */
const pair = (value, label) => [value, label];

/**
 * A game's options, with their values and words: `option_NAME`, then `option_NAME_VALUE` for each choice, or
 * `option_NAME_number` for any number. Each may have a `_hint`, and a `_set` for the lobby's summary.
 *
 * @param {Scene["table"]} table
 */
function optionsOf({ game, options, family }) {
  const own = infoOf(game).options.filter((option) => !(family && option.family));
  return own.map((option) => {
    const key = `option_${option.name}`;
    const value = option.name in options ? options[option.name] : option.default;
    /** @type {(choice: any, suffix?: string) => string} */
    const say = (choice, suffix = "") =>
      wordsOf(game).maybe(`${key}_${typeof choice === "number" ? "number" : choice}${suffix}`, {
        count: choice,
      });
    const hint = say(value, "_hint") || say("hint");
    return { ...option, value, say, hint, label: wordsOf(game).maybe(key) || option.name };
  });
}

/** Those that are not as usual. @param {Scene["table"]} table */
export function optionFacts(table) {
  const changed = optionsOf(table).filter((option) => option.value !== option.default);
  return changed.map(
    ({ say, value, label }) => say(value, "_set") || say(value) || (value === true && label),
  );
}

/** @param {Scene} scene */
function gameOptions(scene) {
  const { session, table } = scene;
  const { race } = infoOf(table.game);
  const all = optionsOf(table);
  const shown = all.filter(
    ({ listed, value, needs }) =>
      (listed || value) && (!needs || all.find(({ name }) => name === needs)?.value),
  );
  const lists = shown.map(
    ({ name, choices, say, ...field }) =>
      choices &&
      (choices.length > MOST_SIDE_BY_SIDE ? dropDown : choice)({
        ...field,
        options: choices.map((value) => [value, say(value) || String(value)]),
        set: (value) => setOptions(scene, { [name]: value }),
      }),
  );
  const switches = shown
    .filter(({ choices }) => !choices)
    .map(({ name, label, hint, value }) => {
      const resets = Object.fromEntries(
        all.filter(({ needs }) => needs === name).map((other) => [other.name, other.default]),
      );
      return toggle({ label, hint, on: value, set: (on) => setOptions(scene, { ...resets, [name]: on }) });
    });
  const clock = dropDown({
    label: t("clock"),
    hint: t("clock_hint"),
    value: table.clock_minutes,
    options: CLOCKS.map((count) => [count, count ? t("minutes", { count }) : t("off")]),
    set: (clock_minutes) => configure(session, { clock_minutes }),
  });
  return [
    race ? [paceChoice(scene), lists, clock, h("small", t("head_starts_hint"))] : [lists, timerList(scene)],
    switches.length > 0 && [h("h3", t("house_rules")), switches],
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
  const attempt = new Attempt();
  /** @param {string | null} password Null removes it. */
  const save = (password) =>
    attempt.run(async () => {
      if (password?.trim() === "") throw new Refused({ code: "password_empty" });
      await askRooms(`/${session.code}/password`, {
        body: { password: password ?? "" },
        token: session.token,
      });
      dialog.close();
    });
  const dialog = openDialog({
    title: t("password"),
    body: () =>
      form(
        ({ password }) => save(password),
        passwordField(t("new_password")),
        attempt.alert(),
        h("button.button.primary", t("save")),
        sceneOf(session).table.has_password && button(t("no_password"), () => save(null)),
      ),
  });
}
