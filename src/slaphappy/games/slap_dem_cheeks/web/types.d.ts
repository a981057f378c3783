// Written by `make types` from the server's own types. Do not edit.

export type Parts = Options | Aim | Public | Private | Recap;

export interface Options {
  wrong_slap?: "bury" | "half_pile" | "none" | "sit_out";
}
export interface Aim {
  move: string;
  choice?: number | null;
  text?: string;
  said?: boolean;
}
export interface Public {
  counts: number[];
  top: string[];
  centre: number;
  flips: number;
  turn: number | null;
  aiming?: string | null;
  challenge?: Challenge | null;
  bouncer?: boolean;
  sitting_out?: number[];
  peeking?: number[];
  last_pile?: boolean;
  owed?: number[];
}
export interface Challenge {
  challenger: number;
  seat: number;
  flips_left: number;
}
export interface Private {
  peek: string;
}
export interface Recap {
  chart: Point[];
  fastest: GoodSlap[];
  flips: number;
  piles_won: number;
}
export interface Point {
  flips: number;
  cards: number[];
}
export interface GoodSlap {
  ms: number;
  seat: number;
  pattern: string;
  cards: number;
  flips: number;
}
