import { openDialog } from "../../kit/dialog.js";
import { h, render } from "../../kit/dom.js";
import { form, textField } from "../../kit/fields.js";
import { t } from "../../kit/text/entry.js";
import { showTheme, titleArt } from "../../kit/themes.js";
import { Attempt, askRooms } from "../../net/api.js";
import { enter, nameField, passwordField, problemOf } from "./forms.js";
import { go } from "./navigation.js";
import { signpost } from "./signpost.js";

/** The door of a room, for someone who has no seat in it yet. */
export class JoinPage extends HTMLElement {
  /**
   * @param {string} code
   * @param {boolean} tv
   */
  constructor(code, tv) {
    super();
    this.code = code;
    this.tv = tv;
    /** @type {{game: string, needs_password: boolean, locked: boolean, playing: boolean} | null} */
    this.room = null;
    this.attempt = new Attempt(() => this.draw());
  }

  async connectedCallback() {
    await this.attempt.run(async () => {
      const room = await askRooms(`/${this.code}`);
      showTheme(room.game, t("join_room", { code: this.code }));
      if (this.tv && !room.needs_password) await this.join({});
      else this.room = room;
    });
    this.querySelector("input")?.focus();
  }

  /** @param {Record<string, string>} typed */
  async join({ name = "", password }) {
    const { code, tv } = this;
    const { token } = await askRooms(`/${code}/join`, {
      body: { name, password, kind: tv ? "screen" : "person" },
    });
    enter({ code, token, name, tv });
  }

  draw() {
    const { room, attempt, code } = this;
    if (!room) {
      const again = { label: t("try_again"), run: () => go(location.pathname) };
      return render(this, attempt.problem ? signpost(attempt.problem, again) : signpost(t("knocking")));
    }
    const fields = form(
      (typed) => attempt.run(() => this.join(typed)),
      !this.tv && nameField(),
      room.needs_password && passwordField(t("password")),
      problemOf({ problem: attempt.problem || (room.locked ? t("locked") : "") }),
      h("button.button.primary.big", null, t("join")),
      room.playing && !this.tv && h("small", null, t("game_is_on")),
    );
    render(
      this,
      h(
        "main.doorstep.stack",
        null,
        h("div.doorstep-art", null, titleArt(room.game)),
        h("h1.shout", null, t("join_room", { code })),
        h("div.panel", null, fields),
        !this.tv && h("button.link", { type: "button", onclick: () => openRescue(code) }, t("lost_host")),
      ),
    );
  }
}

/**
 * A host who has lost their seat gets it back with a code that only the server's terminal shows.
 *
 * @param {string} code
 */
export function openRescue(code) {
  let printed = false;
  const attempt = new Attempt(() => dialog.refresh());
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
      h("p", null, t(printed ? "rescue_printed" : "rescue_hint")),
      printed
        ? form(
            submit,
            textField(t("rescue_code"), { name: "code", autocomplete: "off", autocapitalize: "characters" }),
            h("button.button.primary", null, t("rescue_use")),
          )
        : h("button.button.primary", { type: "button", onclick: print }, t("rescue_print")),
      problemOf(attempt),
    ],
  });
}

customElements.define("join-page", JoinPage);
