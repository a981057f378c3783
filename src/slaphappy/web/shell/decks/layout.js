/** How each table in an upload was read, over its first rows. One tap corrects it. */

/** @import { DeckPart, PartChoice } from "../../net/protocol.js" */

import { h } from "../../kit/dom.js";
import { button, toggle } from "../../kit/fields.js";
import { t } from "../../kit/words.js";
import { HALVES } from "./parts.js";

/** @type {DeckPart["columns"]} */
const ROLES = ["situation", "reaction", "text", "half", "answers", "mild", "ignore"];

/**
 * @param {DeckPart[]} parts
 * @param {((choice: PartChoice) => void) | false} correct False while a correction is on its way.
 * @param {boolean} touched
 */
export function layoutsOf(parts, correct, touched) {
  const drawn = parts.map((part, number) => layoutOf(part, number, correct));
  const sure = drawn.filter((_, number) => !parts[number].question);
  return [
    drawn.filter((_, number) => parts[number].question),
    sure.length > 0 &&
      h("details.deck-fold", { key: "layouts", open: touched }, h("summary", t("how_read")), sure),
  ];
}

/**
 * @param {DeckPart} part
 * @param {number} number
 * @param {((choice: PartChoice) => void) | false} correct
 */
function layoutOf({ file, name, columns, rows, header, question }, number, correct) {
  /** @param {Partial<PartChoice>} change */
  const choose = (change) => {
    if (correct) correct({ part: number, half: null, columns, header, ...change });
  };

  /** @param {string} role @param {number} at */
  function column(role, at) {
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) =>
      choose({ columns: columns.map((old, other) => (other === at ? ROLES[target.selectedIndex] : old)) });
    const options = ROLES.map((each) => h("option", { value: each }, t(`role_${each}`)));
    const picker = { "aria-label": t("column_holds", { number: at + 1 }), value: role, onchange };
    const cells = rows.map((row, index) =>
      h("li", { dir: "auto", class: index === 0 && header !== false && "deck-header" }, row[at]),
    );
    return h(
      "div",
      { class: role !== "text" && `deck-${role}` },
      question !== "half" && h("select", { ...picker, disabled: !correct }, options),
      h("ul", cells),
    );
  }

  /** @param {string} label @param {Partial<PartChoice>} change @param {boolean} [proposed] */
  const answer = (label, change, proposed) =>
    button(t(label), correct && (() => choose(change)), proposed ? "button.primary" : "button");
  const answers = {
    half: HALVES.map((half) => answer(`role_${half}`, { half }, columns.includes(half))),
    columns: [answer("looks_right", {}, true)],
    header: [answer("is_header", { header: true }, true), answer("is_card", { header: false })],
  };
  const title = [file, name].filter(Boolean).join(" · ") || t("pasted");
  const set = (/** @type {boolean} */ on) => choose({ header: on });
  return h(
    "section.deck-layout.stack",
    { key: number, class: question && "deck-notice" },
    h("small", { dir: "auto" }, title),
    question && h("b", t(`ask_${question}`)),
    h("div.deck-grid", columns.map(column)),
    header !== null &&
      (!question || question === "columns") &&
      toggle({ label: t("first_is_header"), on: header, disabled: !correct, set }),
    question && h("div.row", answers[question]),
  );
}
