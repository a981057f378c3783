// Written by `make types` from the server's own types. Do not edit.

export type Parts = Options | Action | Public;

export interface Options {
  short?: boolean;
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
  counts: number[];
  top: string[];
  centre: number;
}
