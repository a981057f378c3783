/** Who is at the table. */

import { avatar, nameTag } from "../../kit/avatar.js";
import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { form, textField } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/text/lobby.js";
import { listOf } from "../../kit/text/shell.js";
import { SLAP } from "../../kit/themes.js";
import { act } from "../../net/act.js";
import { sceneOf, seated, watchers } from "../../net/scene.js";
import { badgesOf, openPerson } from "../room/person.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { Member } from "../../net/types.js"
 * @import { Scene } from "../../net/scene.js"
 */

const SEATS = 10;
const WATCHERS_NAMED = 5;

/** @param {Scene} scene */
export function seats(scene) {
  const { session, table, isHost, me } = scene;
  const free = table.seats.length < SEATS;
  const tiles = seated(scene).map((member) =>
    h(
      "li",
      { key: member.id },
      h(
        "button.seat",
        { type: "button", onclick: () => openPerson(session, member.id) },
        portrait(scene, member),
      ),
    ),
  );
  return h(
    "section.lobby-seats.stack",
    null,
    h("h2.shout", null, t("players", { count: table.seats.length })),
    h(
      "ol.seats",
      null,
      tiles,
      free && isHost && emptySeat(t("add_bot"), () => act(session, { t: "add_bot" })),
      free && table.game === SLAP && emptySeat(t("add_local"), () => openSharing(session)),
      free &&
        !table.seats.includes(me.id) &&
        emptySeat(t("sit_down"), () => act(session, { t: "watch", watching: false })),
    ),
    audience(scene),
  );
}

/**
 * @param {Scene} scene
 * @param {Member} member
 */
export function portrait(scene, member) {
  return [
    h(
      "span.seat-face",
      { class: member.autopilot_at !== undefined && "away" },
      avatar(member),
      member.id === scene.table.host && h("img.seat-crown", { src: "/static/kit/art/crown.svg", alt: "" }),
      member.id === scene.me.id && h("span.seat-pen", null, icon("pen")),
    ),
    nameTag(member),
    h("span.badges", null, badgesOf(scene, member)),
  ];
}

/** @param {Scene} scene */
export function audience(scene) {
  const names = watchers(scene).map(({ name }) => name);
  if (!names.length) return null;
  const text =
    names.length > WATCHERS_NAMED
      ? t("watchers", { count: names.length })
      : t("watching", { names: listOf(names) });
  return h("p.audience", null, text);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function emptySeat(label, onclick) {
  return h(
    "li",
    { key: label },
    h(
      "button.seat",
      { type: "button", onclick },
      h("span.seat-empty", null, icon("plus")),
      h("b", null, label),
    ),
  );
}

/** @param {Session} session */
export function openSharing(session) {
  /**
   * @param {Record<string, string>} typed
   * @param {HTMLFormElement} fields
   */
  async function add({ name }, fields) {
    // Emptied at once, so that a second Enter adds nobody twice and the next name can be typed.
    fields.reset();
    const field = /** @type {HTMLInputElement} */ (fields.querySelector("input"));
    if (!(await act(session, { t: "add_local", name })) && !field.value) field.value = name;
  }
  openDialog({
    title: t("sharing"),
    body: ({ close }) => {
      const { table, me } = sceneOf(session);
      const here = table.members.filter(({ device }) => device === me.id);
      return [
        h("p", null, t("sharing_hint")),
        h(
          "ul.people",
          null,
          here.map((member) => h("li.person-row", { key: member.id }, avatar(member), nameTag(member))),
        ),
        form(
          add,
          textField(t("their_name"), { name: "name", autocomplete: "off", autofocus: true }),
          h(
            "div.row",
            null,
            h("button.button.primary", null, t("add")),
            h("button.button.go", { type: "button", onclick: close }, t("done")),
          ),
        ),
      ];
    },
  });
}
