import { wordsOf } from "../../plugin.js";

export const SLUG = "crap-or-slap";
export const t = wordsOf(SLUG);
