/** The tables at which this browser has a place, the latest first. */

import { h } from "../../kit/dom.js";
import { keysUnder, recall, remember, tokenKey } from "../../kit/memory.js";
import { address, infoOf } from "../../kit/site.js";
import { language, listOf, t } from "../../kit/words.js";

/** @typedef {{code: string, at?: number, game?: string, names?: string[]}} Table */

const NAMED = 3;
const UNFOLDED = 4;

/** @param {import("../../net/scene.js").Scene} scene */
export function noteTable({ table, game, me }) {
  const others = table.members.filter(({ id, kind }) => kind === "person" && id !== me.id);
  const names = others.slice(0, NAMED).map(({ name }) => name);
  remember(`table:${table.code}`, JSON.stringify({ at: Date.now(), game, names }));
}

/** @param {string} code */
export function forgetTable(code) {
  for (const key of [tokenKey(code), `table:${code}`]) remember(key, "");
}

/** @param {string} code @returns {Table} */
function tableOf(code) {
  try {
    return { ...JSON.parse(recall(`table:${code}`) || "{}"), code };
  } catch {
    return { code };
  }
}

/** @param {number} time */
export const dateOf = (time) =>
  new Date(time).toLocaleDateString(language(), { day: "numeric", month: "short", year: "numeric" });

export function yourTables() {
  const rows = keysUnder(tokenKey(""))
    .map(tableOf)
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0))
    .map(row);
  const more = rows.splice(UNFOLDED);
  return (
    rows.length > 0 &&
    h(
      "section.panel.home-tables",
      h("h2", t("your_tables")),
      h("ul", rows),
      more.length > 0 &&
        h("details", h("summary.link", t("more_tables", { count: more.length })), h("ul", more)),
    )
  );
}

/** @param {Table} table */
function row({ code, at, game = "", names = [] }) {
  const facts = [
    infoOf(game)?.title,
    at && dateOf(at),
    names.length > 0 && t("table_with", { names: listOf(names) }),
  ];
  return h(
    "li",
    { key: code },
    h(
      "a.home-table",
      { href: address(`r/${code}`) },
      h("b", t("join_room", { code })),
      h("small", facts.filter(Boolean).join(" · ")),
    ),
    h("a.link", { href: address(`history/${code}`), "aria-label": t("history_of", { code }) }, t("history")),
  );
}
