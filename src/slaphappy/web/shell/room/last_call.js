/** Bringing a race to its close, which cannot be undone. */

import { confirmFirst } from "../../kit/dialog.js";
import { infoOf } from "../../kit/site.js";
import { wordsOf } from "../../kit/words.js";
import { gamePart } from "../../net/parts.js";

/** @import { Play, Session } from "../../net/session.js" */

/** @param {Play} play */
export const mayCallLast = ({ game, view }) => infoOf(game).race && !gamePart(game).get()?.isLastCall?.(view);

/** Says whether the host was sure. @param {Session} session @param {Play} play */
export async function callLast(session, { game, number }) {
  const t = wordsOf(game);
  const sure = await confirmFirst({
    title: t("last_call_title"),
    text: t("last_call_text"),
    yes: t("last_call"),
  });
  if (sure) session.act({ t: "last_call", game: number });
  return sure;
}
