import { catalogue } from "./catalogue.js";

const t = catalogue({
  bad_origin: "Open the game from its own address.",
  bad_rescue: "That code is wrong, used or too old.",
  cannot_host: "The host must be a person with a screen of their own.",
  card_empty: "Write something on the card first.",
  card_repeat: "That card has been added already.",
  closed: "You are not connected to the room.",
  code_empty: "Type the code from the host's screen.",
  damaged: "This room's saved game is damaged. Start a new room.",
  deck_gone: "The chosen decks are no longer stored. Choose them again.",
  locked: "The host has locked this room.",
  look_taken: "Another player has that avatar.",
  name_empty: "Type a name first.",
  needs_own_screen: "Hands are private in this game, so each player needs their own screen.",
  newer: "This room was made by a newer version of slaphappy.",
  no_room: "No room has that code.",
  offline: "Can't reach the game. Check the Wi-Fi.",
  paused: "The game is paused.",
  seat_taken: "That seat is not free.",
  seated: "You have a seat already.",
  too_few: "It takes two. Wait for a friend, or add a bot.",
  too_many_rooms: "There are too many rooms just now. Try again later.",
  too_many_tries: "Too many tries. Wait a minute.",
  unavailable: "The game can't be saved just now. Try again in a moment.",
  wrong_password: "That is not the password.",
});

/**
 * The server's own words stand in where they carry a number or a rule's reason.
 *
 * @param {{code: string, message?: string}} refusal
 */
export function refusalText({ code, message }) {
  return t.maybe(code) || message || code;
}
