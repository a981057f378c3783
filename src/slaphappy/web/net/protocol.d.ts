// Written by `make types` from the server's own types. Do not edit.

export type Protocol =
  | FromScreen
  | ToScreen
  | Problem
  | Nothing
  | OptionInfo
  | GameInfo
  | GameList
  | NewRoom
  | OpenedRoom
  | RoomInfo
  | Newcomer
  | Admission
  | NewPassword
  | Rescue
  | Qr
  | Link
  | Firewall
  | Invite
  | DeckChoice
  | SentFile
  | PartChoice
  | ReadingOptions
  | ListedDeck
  | OwnedDeck
  | ReplacedDeck
  | DeckList
  | DeckPart
  | DeckPreview
  | LoadedDeck
  | PastGameView
  | PersonView
  | History
  | Poll
  | Polled
  | Asking
  | WhatIf
  | RuleLink
  | Answered
  | Suggested
  | Rulings;
export type FromScreen =
  | Hello
  | Ping
  | Quiet
  | Play
  | Slap
  | Back
  | Leave
  | Restyle
  | Watch
  | AddLocal
  | TakeSeat
  | DealMeIn
  | RequestSeat
  | AddCard
  | DropCard
  | Configure
  | OrderSeats
  | AddBot
  | Adjust
  | Remove
  | HandOver
  | AnswerRequest
  | Start
  | ToLobby
  | Pause
  | Skip
  | LastCall
  | End
  | EvenOut
  | Mute
  | Choose
  | ApproveCard
  | Read
  | Laugh
  | Glory
  | Say;
export type ToScreen = View | Members | Pong | Ask | Refusal | Done | Trouble | Laughs | Fastest | Said | Bye;

export interface Hello {
  t: "hello";
  token: string;
  protocol?: number;
  members?: boolean;
  crowd?: boolean;
  language?: string;
}
export interface Ping {
  t: "ping";
  c: number;
  echo?: number | null;
  held?: number;
}
/**
 * These people have looked at the window for `ms` and have not slapped.
 *
 * A screen sends it when the beat ends, and when it is asked, for those of its people who have not slapped.
 */
export interface Quiet {
  t: "quiet";
  window: number;
  ms: number;
  /**
   * @maxItems 4
   */
  members: number[];
}
export interface Play {
  t: "play";
  stage: number;
  action: {};
  member?: number;
  id?: number;
}
export interface Slap {
  t: "slap";
  window: number;
  ms: number | null;
  member?: number;
  id?: number;
}
/**
 * Take the seat back from autopilot.
 */
export interface Back {
  t: "back";
  id?: number;
}
export interface Leave {
  t: "leave";
  id?: number;
}
export interface Restyle {
  t: "restyle";
  name?: string | null;
  look?: number | null;
  id?: number;
}
/**
 * Give up a seat in the lobby or a place in line, or take one.
 */
export interface Watch {
  t: "watch";
  watching: boolean;
  id?: number;
}
/**
 * Seat another person at this same screen.
 */
export interface AddLocal {
  t: "add_local";
  name: string;
  id?: number;
}
/**
 * Take over a bot's or an abandoned seat.
 */
export interface TakeSeat {
  t: "take_seat";
  seat: number;
  id?: number;
}
export interface DealMeIn {
  t: "deal_me_in";
  wanted?: boolean;
  id?: number;
}
/**
 * Ask the host to be this member, from a new device. 0 withdraws the request.
 */
export interface RequestSeat {
  t: "request_seat";
  member: number;
  id?: number;
}
export interface AddCard {
  t: "add_card";
  half: "reaction" | "situation";
  text: string;
  id?: number;
}
/**
 * One's own card. The host may drop anyone's.
 */
export interface DropCard {
  t: "drop_card";
  half: "reaction" | "situation";
  text: string;
  id?: number;
}
export interface Configure {
  t: "configure";
  game?: string | null;
  options?: {} | null;
  pace?: ("frantic" | "normal" | "relaxed") | null;
  clock_minutes?: number | null;
  timer_seconds?: number | null;
  first?: number | null;
  locked?: boolean | null;
  top_up?: boolean | null;
  laughs?: boolean | null;
  talk?: boolean | null;
  family?: boolean | null;
  packs?: string[] | null;
  id?: number;
}
export interface OrderSeats {
  t: "order_seats";
  seats: number[];
  id?: number;
}
export interface AddBot {
  t: "add_bot";
  level?: "easy" | "hard" | "normal";
  character?: ("burp" | "diva" | "dozy" | "duchess" | "kaboom" | "sly") | null;
  id?: number;
}
export interface Adjust {
  t: "adjust";
  member: number;
  level?: ("easy" | "hard" | "normal") | null;
  head_start?: number | null;
  id?: number;
}
export interface Remove {
  t: "remove";
  member: number;
  id?: number;
}
export interface HandOver {
  t: "hand_over";
  member: number;
  id?: number;
}
/**
 * Allow or refuse the `RequestSeat` that this member sent.
 */
export interface AnswerRequest {
  t: "answer_request";
  member: number;
  allow: boolean;
  id?: number;
}
/**
 * Start a game, or a rematch. `after` is how many games the screen knows the table to have begun.
 */
export interface Start {
  t: "start";
  after: number;
  id?: number;
}
export interface ToLobby {
  t: "to_lobby";
  id?: number;
}
export interface Pause {
  t: "pause";
  paused: boolean;
  id?: number;
}
export interface Skip {
  t: "skip";
  stage: number;
  seat: number;
  id?: number;
}
export interface LastCall {
  t: "last_call";
  game: number;
  id?: number;
}
export interface End {
  t: "end";
  game: number;
  id?: number;
}
/**
 * Give the head starts that the table offers.
 */
export interface EvenOut {
  t: "even_out";
  id?: number;
}
export interface Mute {
  t: "mute";
  member: number;
  muted?: boolean;
  id?: number;
}
/**
 * The action that a player has in mind. If their time runs out, autopilot plays it.
 */
export interface Choose {
  t: "choose";
  stage: number;
  action: {};
  member?: number;
  id?: number;
}
/**
 * Let a guest's card into a family room's games.
 */
export interface ApproveCard {
  t: "approve_card";
  half: "reaction" | "situation";
  text: string;
  id?: number;
}
/**
 * Hold the game while this screen reads, or let it go on. It does nothing if anyone else is playing.
 */
export interface Read {
  t: "read";
  reading: boolean;
  id?: number;
}
/**
 * Slap a joke that is face up. A screen counts once for each, so it may be sent again.
 */
export interface Laugh {
  t: "laugh";
  turn: number;
  place: number;
  id?: number;
}
/**
 * A watcher's slap, timed like a player's.
 */
export interface Glory {
  t: "glory";
  window: number;
  ms: number | null;
  id?: number;
}
/**
 * A reaction, or else a short message.
 */
export interface Say {
  t: "say";
  reaction?: ("clap" | "groan" | "hurry" | "laugh" | "love" | "wow") | null;
  text?: string;
  id?: number;
}
/**
 * `table`, `me` and `feed` are left out while they have not changed. A first view has them all.
 */
export interface View {
  t: "view";
  seq: number;
  play: PlayView | null;
  hands: HandView[];
  table?: TableView | null;
  me?: MeView | null;
  feed?: FeedView | null;
  done?: number;
  build?: string;
  english?: string[];
}
/**
 * The public side of the game on the table.
 */
export interface PlayView {
  game: string;
  number: number;
  stage: number;
  view: unknown;
  waiting: number[];
  since: number;
  started_at: number;
  until?: number | null;
  asleep?: number[];
  ready?: number | null;
  window?: WindowView | null;
  finish?: FinishView | null;
  clock_at?: number | null;
  paused_at?: number | null;
  can_deal_in?: boolean;
  result?: Result | null;
  laughing?: number | null;
  suspects?: Suspect[];
  reader?: number;
}
export interface WindowView {
  id: number;
  at: number;
  beat: number;
}
/**
 * A photo finish, winner first. Slower slaps may join it, and the winner never changes.
 */
export interface FinishView {
  id: number;
  claims: ClaimView[];
}
export interface ClaimView {
  seat: number;
  ms: number;
  head_start: number;
}
export interface Result {
  winner: number | null;
  recap: unknown;
  times?: TimesView[];
  moments?: MomentView[];
  ended_by?: string;
}
/**
 * One person's good slaps, whether they won or not. `usual` is the median.
 */
export interface TimesView {
  member: number;
  best: number;
  usual: number;
  count: number;
}
export interface MomentView {
  situation: string;
  reaction: string;
  laughs: number;
  won: boolean;
  by: string;
}
/**
 * A player whose slaps look doctored.
 */
export interface Suspect {
  seat: number;
  why: string;
}
/**
 * One person's private side. A shared screen has several, and a spectator's has no seat.
 */
export interface HandView {
  member: number;
  seat: number | null;
  actions: Action[];
  may_slap?: boolean;
  view?: {
    [k: string]: unknown;
  };
  chosen?: Action | null;
  deeds?: Deed[];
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
/**
 * A move that autopilot made for a person.
 */
export interface Deed {
  number: number;
  move: string;
  text?: string;
  chosen?: boolean;
}
/**
 * The same for every screen, and sent only when it changes.
 */
export interface TableView {
  code: string;
  host: number;
  members: MemberView[];
  seats: number[];
  players: SeatView[];
  games_begun: number;
  game: string;
  options: unknown;
  pace: "frantic" | "normal" | "relaxed";
  clock_minutes: number;
  timer_seconds: number;
  first: number;
  locked: boolean;
  has_password: boolean;
  decks: DeckView[];
  deck_size: number | null;
  cards_missing: number;
  top_up: boolean;
  estimate_minutes: number;
  advised_clock_minutes: number;
  anyone_may_after: number;
  long_game_after: number;
  head_starts?: HeadStart[];
  laughs?: boolean;
  talk?: boolean;
  family?: boolean;
  next_pack?: OfferView | null;
  obstacle?: Obstacle | null;
  left_out?: number[];
  owner?: number;
  handovers?: HandoverView[];
}
export interface MemberView {
  id: number;
  name: string;
  kind: "bot" | "person" | "screen";
  look: number;
  device: number;
  level: "easy" | "hard" | "normal";
  wins?: number;
  head_start?: number;
  left?: boolean;
  autopilot_at?: number | null;
  requests?: number | null;
  queued?: boolean;
  cards_added?: number;
  program?: boolean;
  watching?: boolean;
  place?: number;
  muted?: boolean;
  cards_waiting?: number;
  character?: string | null;
  namesake?: number;
}
/**
 * A seat of the game on the table. Its member may be gone from the room.
 */
export interface SeatView {
  member: number;
  name: string;
  look: number;
  bot?: boolean;
  free?: boolean;
  program?: boolean;
  character?: string | null;
}
export interface DeckView {
  id: string;
  name: string;
}
export interface HeadStart {
  member: number;
  ms: number;
}
/**
 * A pack to add, as the table's own are nearly used up.
 */
export interface OfferView {
  id: string;
  name: string;
  unseen: number;
  packs: string[];
}
/**
 * A refusal, told before anyone asks.
 */
export interface Obstacle {
  code: string;
  message: string;
  params: {
    [k: string]: string | number;
  };
}
/**
 * What a seat did in the game's first `turns` turns and `told` pieces of news was `was`'s doing.
 */
export interface HandoverView {
  seat: number;
  was: SeatView | null;
  turns: number;
  told: number;
}
/**
 * Sent with the table, to one screen.
 */
export interface MeView {
  id: number;
  cards: ["reaction" | "situation", string][];
  written?: WrittenCard[];
}
export interface WrittenCard {
  by: number;
  half: "reaction" | "situation";
  text: string;
  waiting: boolean;
}
/**
 * The latest news, oldest first, and how much this game has had, which tells a screen what is new.
 */
export interface FeedView {
  told: number;
  news: News[];
}
/**
 * Something that a move did, which everyone may know, and the rule behind it.
 */
export interface News {
  kind: string;
  rule: string;
  seat?: number | null;
  other?: number | null;
  count?: number | null;
}
/**
 * A change to the table's `members`, for a screen that asked. Those with new ids go at the end.
 */
export interface Members {
  t: "members";
  changed: MemberView[];
  gone: number[];
}
export interface Pong {
  t: "pong";
  c: number;
  s: number;
  rtt: number;
  slow: boolean;
  keepalive: number;
}
/**
 * Send `Quiet` as soon as this window has been shown for `ms`.
 */
export interface Ask {
  t: "ask";
  window: number;
  ms: number;
}
/**
 * The command with this id changed nothing. `rule` is empty unless a rule of the game is the cause.
 */
export interface Refusal {
  t: "refusal";
  id: number;
  code: string;
  message: string;
  rule: string;
  params: {
    [k: string]: string | number;
  };
}
/**
 * The command with this id is stored, and changed nothing that this screen can see.
 */
export interface Done {
  t: "done";
  id: number;
}
/**
 * Moves cannot be stored, so play stands still. It is sent again with `on` false when play goes on.
 */
export interface Trouble {
  t: "trouble";
  on: boolean;
}
/**
 * How many have slapped each joke of this turn, by place, and which of them this screen has.
 */
export interface Laughs {
  t: "laughs";
  turn: number;
  counts: number[];
  mine: number[];
}
/**
 * The watchers' good slaps on a card that is done with, fastest first.
 */
export interface Fastest {
  t: "fastest";
  game: number;
  window: number;
  watchers: Hand[];
  record: Hand;
}
export interface Hand {
  member: number;
  ms: number;
}
export interface Said {
  t: "said";
  member: number;
  reaction?: ("clap" | "groan" | "hurry" | "laugh" | "love" | "wow") | null;
  text?: string;
}
/**
 * The server closes the socket.
 *
 * Final: no_room, unknown_token (removed, or the seat moved), replaced (by a newer tab), damaged, newer,
 * game_missing, newer_protocol, store_damaged.
 * Worth reconnecting after a while: busy, flood, stopping, unavailable.
 */
export interface Bye {
  t: "bye";
  code: string;
  message: string;
}
/**
 * The answer to any request that is refused.
 */
export interface Problem {
  code: string;
  message: string;
  rule: string;
  params: {
    [k: string]: string | number;
  };
}
/**
 * The answer to a request that only had to be done.
 */
export interface Nothing {}
export interface OptionInfo {
  name: string;
  default: unknown;
  choices: unknown[] | null;
  needs: string | null;
  listed?: boolean;
  family?: boolean;
}
export interface GameInfo {
  slug: string;
  title: string;
  rules: number;
  fewest_players: number;
  most_players: number;
  race: boolean;
  decks: boolean;
  latecomers: boolean;
  bots: boolean;
  shares_screen: boolean;
  rulebook: boolean;
  options: OptionInfo[];
  jokes?: boolean;
  characters?: string[];
  packs?: {
    [k: string]: string;
  };
  passes_round?: boolean;
}
export interface GameList {
  games: GameInfo[];
}
export interface NewRoom {
  game: string;
  name: string;
  password?: string;
}
export interface OpenedRoom {
  code: string;
  token: string;
}
export interface RoomInfo {
  code: string;
  game: string;
  needs_password: boolean;
  locked: boolean;
  playing: boolean;
}
export interface Newcomer {
  name?: string;
  password?: string;
  kind?: "person" | "screen";
  bot?: boolean;
}
export interface Admission {
  token: string;
}
export interface NewPassword {
  password: string;
}
export interface Rescue {
  code?: string | null;
}
export interface Qr {
  size: number;
  path: string;
}
export interface Link {
  url: string;
  tv_url: string;
  address: string;
  adapter: string;
  kind: string;
  qr: Qr;
}
export interface Firewall {
  system: "linux" | "macos" | "windows";
  port: number;
}
export interface Invite {
  local_only: boolean;
  links: Link[];
  firewall?: Firewall | null;
}
export interface DeckChoice {
  /**
   * @maxItems 20
   */
  ids: string[];
}
export interface SentFile {
  name: string;
  size: number;
}
/**
 * A correction of how one of a preview's `parts`, counted from 0, was read.
 */
export interface PartChoice {
  part: number;
  half?: ("reaction" | "situation") | null;
  columns?: ("answers" | "half" | "ignore" | "mild" | "reaction" | "situation" | "text")[];
  header?: boolean | null;
}
export interface ReadingOptions {
  name?: string;
  packs?: string[];
  /**
   * @maxItems 40
   */
  files?: SentFile[];
  choices?: PartChoice[];
  ask?: boolean;
}
export interface ListedDeck {
  id: string;
  name: string;
  size: number;
}
export interface OwnedDeck {
  id: string;
  name: string;
  size: number;
  token: string;
  version?: string;
}
export interface ReplacedDeck {
  id: string;
  name: string;
  size: number;
  version: string;
}
export interface DeckList {
  decks: ListedDeck[];
}
/**
 * A table or a list in the files: how it was read, and its first rows.
 */
export interface DeckPart {
  file: string;
  name: string;
  columns: ("answers" | "half" | "ignore" | "mild" | "reaction" | "situation" | "text")[];
  rows: string[][];
  header: boolean | null;
  question: ("columns" | "half" | "header") | null;
}
export interface DeckPreview {
  deck: unknown;
  warnings: string[];
  warning_count: number;
  packs: unknown[];
  parts?: DeckPart[];
  notes?: string[];
}
export interface LoadedDeck {
  deck: unknown;
  owned: boolean;
  lasts: boolean;
  version?: string;
}
export interface PastGameView {
  number: number;
  game: string;
  ended_at: number;
  minutes: number;
  players: string[];
  winner: string | null;
}
export interface PersonView {
  member: number;
  name: string;
  look: number;
  games: number;
  wins: number;
  times: TimesView | null;
}
export interface History {
  code: string;
  games_over: number;
  games: PastGameView[];
  people: PersonView[];
  jokes: MomentView[];
  kept_days: number;
  may_delete: boolean;
  mild: boolean;
}
/**
 * A request with no key opens a line. `n` is how many earlier ones had messages.
 */
export interface Poll {
  n?: number;
  /**
   * @maxItems 100
   */
  messages?: string[];
  close?: boolean;
}
/**
 * `n` is how many earlier answers had messages, or said that the line is closed.
 */
export interface Polled {
  n: number;
  messages: string[];
  closed?: boolean;
  line?: string;
}
export interface Asking {
  question: string;
  room?: string | null;
  after?: string | null;
  language?: string;
}
export interface WhatIf {
  cards: string[];
  room?: string | null;
  language?: string;
}
export interface RuleLink {
  anchor: string;
  title: string;
  number?: string | null;
}
export interface Answered {
  answer: string;
  links: RuleLink[];
  others: RuleLink[];
  verdict?: ("no" | "yes") | null;
  suggestions?: string[];
  cards?: string[];
  after?: string;
}
export interface Suggested {
  suggestions: string[];
}
export interface Rulings {
  steps: Answered[];
}
