import { catalogue } from "./catalogue.js";

const t = catalogue({
  bad_origin: "Open the game from its own address.",
  bad_rescue: "That code is wrong, used or too old.",
  busy: "The server is too busy. Try again in a moment.",
  cannot_host: "The host must be a person with a screen of their own.",
  card_empty: "Write something on the card first.",
  card_limit: "No more cards can be added: each guest has {number}, and the room has a limit too.",
  card_long: "A card holds {number} characters at most.",
  card_repeat: "That card has been added already.",
  closed: "You are not connected to the room.",
  code_empty: "Type the code from the host's screen.",
  damaged: "This room's saved game is damaged. Start a new room.",
  deck_gone: "The chosen decks are no longer stored. Choose them again.",
  game_full: "This game has too few seats or cards for another player.",
  game_running: "That has to wait until this game is over.",
  host_only: "Only the host can do that.",
  internal: "Something went wrong in the server. Nothing was changed.",
  locked: "The host has locked this room.",
  look_taken: "Another player has that avatar.",
  name_empty: "Type a name first.",
  name_long: "A name can have {number} characters at most.",
  needs_own_screen: "Hands are private in this game, so each player needs their own screen.",
  newer: "This room was made by a newer version of slaphappy.",
  no_game: "No game is being played.",
  no_member: "That person is no longer in the room.",
  no_record: "A game's record is there once the game is over.",
  no_room: "No room has that code.",
  not_playing: "You have no seat in this game.",
  not_yours: "That player is on another screen.",
  offline: "Can't reach the game. Check the Wi-Fi.",
  paused: "The game is paused.",
  room_full: "This room is full: it holds {number} players and spectators.",
  screen_full: "One screen has room for {number} players.",
  screen_only: "A big screen only shows the game.",
  seat_taken: "That seat is not free.",
  seated: "You have a seat already.",
  stopping: "The server is stopping. The game is saved.",
  table_full: "All {number} seats are taken.",
  too_few: "It takes two. Wait for a friend, or add a bot.",
  too_large: "That is too large to send.",
  too_many_rooms: "There are too many rooms just now. Try again later.",
  too_many_tries: "Too many tries. Wait a minute.",
  unavailable: "The game can't be saved just now. Try again in a moment.",
  unknown_token: "This screen no longer has a place in the room.",
  wrong_password: "That is not the password.",
});

/**
 * A limit's {number} comes from the server's own words, which also stand in for a code that is not listed,
 * such as an illegal move's.
 *
 * @param {{code: string, message?: string}} refusal
 */
export function refusalText({ code, message }) {
  return t.maybe(code, { number: message?.match(/\d+/)?.[0] }) || message || code;
}
