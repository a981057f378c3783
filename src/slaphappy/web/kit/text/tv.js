import { catalogue } from "./catalogue.js";

export const t = catalogue({
  lobby: "Lobby",
  scan: "Grab your phone and scan!",
  locked: "This room is locked",
  join_in: "Join in!",
  host_starts: "{name} starts the game",
  speech: "Read cards aloud",
  full_screen: "Full screen",
});
