/** Telling a player what autopilot did for them. It is shown until they have read it, or move again. */

import { openDialog } from "../../kit/dialog.js";
import { h, redraw } from "../../kit/dom.js";
import { draftOf, keepDraft } from "../../kit/drafts.js";
import { button } from "../../kit/fields.js";
import { t, wordsOf } from "../../kit/words.js";
import { memberOf } from "../../net/scene.js";

/**
 * @import { Scene } from "../../net/scene.js"
 * @import { Notice } from "./notices.js"
 */

const LONGEST_IN_FULL = 100;

/** @param {Scene} scene */
const markOf = ({ play }) => `deeds-read:${play?.number}`;

/** Newest first, in the game's `deed_MOVE`, or its `deed_MOVE_chosen`. @param {Scene} scene */
function unread(scene) {
  const { maybe } = wordsOf(scene.game);
  const deeds = scene.hands.flatMap(({ member, deeds = [] }) =>
    deeds.map(({ number, move, text, chosen }) => {
      // A shared screen must not tell the others which card was whose.
      const isSecret = Boolean(text) && scene.hands.length > 1;
      const said = isSecret
        ? t("deed")
        : (chosen && maybe(`deed_${move}_chosen`, { text })) || maybe(`deed_${move}`, { text }) || t("deed");
      const line =
        scene.hands.length > 1 ? t("deed_of", { name: memberOf(scene, member)?.name, deed: said }) : said;
      return { number, line };
    }),
  );
  const read = deeds.length ? Number(draftOf(markOf(scene))) : 0;
  return deeds.filter(({ number }) => number > read).sort((a, b) => b.number - a.number);
}

/** @param {Scene} scene @returns {Notice | undefined} */
export function deedsNotice(scene) {
  const deeds = unread(scene);
  if (!deeds.length) return;
  const [latest] = deeds;
  function markRead() {
    keepDraft(markOf(scene), String(latest.number));
    redraw();
  }
  const list = h(
    "ol.feed",
    deeds.map(({ line }) => h("li", line)),
  );
  const showAll = () =>
    openDialog({
      title: t("deeds"),
      body: ({ close }) => [list, button(t("got_it"), close, "button.go")],
      onclose: markRead,
    });
  const isLong = latest.line.length > LONGEST_IN_FULL;
  const isAll = !isLong && deeds.every(({ line }) => line === latest.line);
  return {
    id: `deed ${latest.number}`,
    text: latest.line,
    clamp: isLong,
    lasting: true,
    action: isAll ? { label: t("deeds_ok"), run: markRead } : { label: t("deeds_all"), run: showAll },
  };
}
