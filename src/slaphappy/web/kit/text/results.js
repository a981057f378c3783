import { catalogue } from "./catalogue.js";

export const t = catalogue({
  results: "Results",
  wins: "{name} wins!",
  mock_wins: "The mock hand wins. You both lose!",
  no_winner: "Game over",
  this_game: "This game",
  tonight: "Tonight",
  points: { one: "{count} point", other: "{count} points" },
  cards: { one: "{count} card", other: "{count} cards" },
  games_won: { one: "{count} win", other: "{count} wins" },

  best_moments: "Best moments",
  crowd_favourite: { one: "Crowd favourite: {count} like", other: "Crowd favourite: {count} likes" },
  chart: "Who held the cards",
  chart_described: "Each player's share of the cards, in their colour, from the deal to the end",
  totals: "{flips}, {piles}",
  flips: { one: "{count} flip", other: "{count} flips" },
  piles: { one: "{count} pile", other: "{count} piles" },
  fastest: "Fastest slaps",
  slap: "{pattern} · {time}",
  ms: "{ms} ms",
  double: "Double",
  sandwich: "Sandwich",
  yoga_pants: "Yoga Pants",

  save_picture: "Save as a picture",
  save_record: "Download the record",
  rematch: "Rematch!",
  play_other: "Play {game}",
  lobby: "Lobby",
  host_chooses: "{name} picks what's next.",
});
