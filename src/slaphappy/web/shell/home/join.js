import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button, form, textField } from "../../kit/fields.js";
import { languagePicker } from "../../kit/languages.js";
import { showTheme, titleArt } from "../../kit/site.js";
import { t } from "../../kit/words.js";
import { Attempt, askRooms, Refused } from "../../net/api.js";
import { enter, nameField, passwordField } from "./forms.js";
import { go } from "./navigation.js";
import { signpost } from "./signpost.js";

/** The door of a room, for someone who has no seat in it yet. @param {string} code @param {boolean} tv */
export function joinPage(code, tv) {
  /** @type {import("../../net/protocol.js").RoomInfo | null} */
  let room = null;
  const attempt = new Attempt();
  /** @param {Record<string, string>} typed */
  async function join({ name = "", password }) {
    const body = { name, password, kind: tv ? "screen" : "person" };
    const { token } = await askRooms(`/${code}/join`, { body }).catch((refusal) => {
      if (refusal.code !== "wrong_password" || !room || room.needs_password) throw refusal;
      room.needs_password = true;
      throw new Refused({ code: "password_new" });
    });
    enter({ code, token, name, tv });
  }
  async function knock() {
    const found = await askRooms(`/${code}`);
    showTheme(found.game, t("join_room", { code }));
    if (tv && !found.needs_password) await join({});
    else room = found;
  }
  attempt.run(knock).then(() => document.querySelector("input")?.focus());

  return () => {
    if (!room && !attempt.problem) return signpost(t("knocking"));
    if (!room) return signpost(attempt.problem, { label: t("try_again"), run: () => go() });
    const fields = form(
      (typed) => attempt.run(() => join(typed)),
      !tv && nameField(),
      room.needs_password && passwordField(t("password")),
      attempt.alert() || (room.locked && h("p.problem", { role: "alert" }, t("home_locked"))),
      h("button.button.primary.big", t("join")),
      room.playing && !tv && h("small", t("game_is_on")),
    );
    return h(
      "main.doorstep.stack",
      h("div.doorstep-art", titleArt(room.game)),
      h("h1.shout", t("join_room", { code })),
      h("div.panel", fields),
      !tv && button(t("lost_host"), () => openRescue(code), "link"),
      languagePicker(),
    );
  };
}

/**
 * A host who has lost their seat gets it back with a code that only the server's terminal shows.
 *
 * @param {string} code
 */
export function openRescue(code) {
  let printed = false;
  const attempt = new Attempt();
  async function print() {
    await attempt.run(async () => {
      await askRooms(`/${code}/rescue`, { body: {} });
      printed = true;
    });
    dialog.element.querySelector("input")?.focus();
  }
  /** @param {Record<string, string>} typed */
  const submit = (typed) =>
    attempt.run(async () => {
      if (!typed.code.trim()) return;
      const { token } = await askRooms(`/${code}/rescue`, { body: { code: typed.code.trim() } });
      enter({ code, token });
    });
  const dialog = openDialog({
    title: t("rescue"),
    body: () => [
      h("p", t(printed ? "rescue_printed" : "rescue_hint")),
      printed
        ? form(
            submit,
            textField(t("rescue_code"), { name: "code", autocomplete: "off", autocapitalize: "characters" }),
            h("button.button.primary", t("rescue_use")),
          )
        : button(t("rescue_print"), print, "button.primary"),
      attempt.alert(),
    ],
  });
}
