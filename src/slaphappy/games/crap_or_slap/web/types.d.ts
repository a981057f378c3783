// Written by `make types` from the server's own types. Do not edit.

export type Parts = Options | Action | Public | Private | Recap;

/**
 * Each is a house rule, but for a target that C10 itself offers.
 */
export interface Options {
  target?: number | null;
  mild?: boolean;
  vote?: boolean;
  audience?: boolean;
  likes?: boolean;
  blanks?: boolean;
  redraw?: boolean;
  stand_in?: ("burp" | "diva" | "dozy" | "duchess" | "kaboom" | "sly") | null;
}
/**
 * A move as a screen asks for it: with no seat, no chance and nothing hidden.
 *
 * A view lists its seat's legal actions, and the screen sends one back. It may add what the player typed,
 * and the fields of a subclass that the game names in its `shapes`.
 */
export interface Action {
  move: string;
  choice?: number | null;
  text?: string;
}
export interface Public {
  step: string;
  owed_by: number[];
  round: number;
  target: number;
  turns: number;
  active: number | null;
  points: number[];
  mock?: number | null;
  led?: string | null;
  laid?: number;
  answers?: string[];
  votes?: number[];
  last?: Pair | null;
  stand_in?: ("burp" | "diva" | "dozy" | "duchess" | "kaboom" | "sly") | null;
  named?: {
    [k: string]: Wording;
  };
}
/**
 * A led card and one answer to it, as they read.
 */
export interface Pair {
  situation: string;
  reaction: string;
  round: number;
  seat: number;
  votes?: number;
  likes?: number;
  why?: Why | null;
}
/**
 * What a character says of its pick. No rule depends on it.
 */
export interface Why {
  character: "burp" | "diva" | "dozy" | "duchess" | "kaboom" | "sly";
  reason: "fit" | "funny" | "grudging" | "table" | "taste";
}
/**
 * A text that names someone, in its two parts. `text` is what identifies the card, whoever it names.
 */
export interface Wording {
  text: string;
  name: string;
}
export interface Private {
  hand: Held[];
  answer?: string | null;
  place?: number | null;
  named?: {
    [k: string]: Wording;
  };
  vote?: number | null;
  liked?: number[];
}
export interface Held {
  card: number;
  situation: string;
  reaction: string;
  blank?: boolean;
}
export interface Recap {
  pairs: Pair[];
  crowd_favourite: Pair | null;
  named?: {
    [k: string]: Wording;
  };
}
