import { wordsOf } from "../../plugin.js";

export const SLUG = "slap-dem-cheeks";
export const t = wordsOf(SLUG);

/** @param {string} card */
export const cardName = (card) => t.maybe(`card_${card}`) || card;
