// The shapes that the server sends. Times are milliseconds on its clock, and a field at its default is left out.

/**
 * @typedef {object} Member
 * @property {number} id
 * @property {string} name
 * @property {"person" | "bot" | "screen"} kind
 * @property {number} look
 * @property {number} device The member whose screen this one uses: usually itself.
 * @property {string} level
 * @property {number} [wins]
 * @property {number} [head_start]
 * @property {boolean} [left]
 * @property {number} [autopilot_at] Set while they are not connected.
 * @property {number} [requests]
 * @property {boolean} [queued]
 * @property {number} [cards_added]
 */

/** @typedef {{member: number, name: string, look: number, bot?: boolean, free?: boolean}} Player */

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {number} host
 * @property {Member[]} members
 * @property {number[]} seats The members who play the next game.
 * @property {Player[]} players The seats of the game on the table.
 * @property {number} games_begun
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {"relaxed" | "normal" | "frantic"} pace
 * @property {number} clock_minutes
 * @property {number} timer_seconds
 * @property {number} first
 * @property {boolean} locked
 * @property {boolean} has_password
 * @property {{id: string, name: string}[]} decks
 * @property {number | null} deck_size
 * @property {number} cards_missing
 * @property {boolean} top_up
 * @property {number} estimate_minutes
 * @property {number} advised_clock_minutes
 * @property {number} anyone_may_after
 * @property {number} long_game_after
 */

/** @typedef {{id: number, cards: ["situation" | "reaction", string][]}} Me */
/** @typedef {{move: string, choice?: number, said?: boolean, text?: string}} Action */
/** @typedef {{kind: string, rule: string, seat?: number, other?: number, count?: number}} News */
/** @typedef {{told: number, news: News[]}} Feed */
/** @typedef {{id: number, at: number, beat: number}} SlapWindow */
/** @typedef {{seat: number, ms: number, head_start: number}} Claim */
/** @typedef {{id: number, claims: Claim[]}} Finish */

/**
 * @template [View=any]
 * @template [Recap=any]
 * @typedef {object} Play
 * @property {string} game
 * @property {number} number
 * @property {number} stage
 * @property {View} view
 * @property {number[]} waiting
 * @property {number} since
 * @property {number} started_at
 * @property {number} [until]
 * @property {number[]} [asleep]
 * @property {number} [ready]
 * @property {SlapWindow} [window]
 * @property {Finish} [finish]
 * @property {number} [clock_at]
 * @property {number} [paused_at]
 * @property {boolean} [can_deal_in]
 * @property {{winner: number | null, recap: Recap}} [result]
 */

/**
 * One person's private side. A shared screen has several, and a spectator's has no seat.
 * @template [View=any]
 * @typedef {{member: number, seat: number | null, actions: Action[], may_slap?: boolean, view?: View}} Hand
 */

/** @typedef {{table: Table, me: Me, play: Play | null, feed: Feed, hands: Hand[]}} State */
/** @typedef {{t: string, [field: string]: unknown}} Command */
/** @typedef {{id: number, code: string, message: string, rule: string}} Refusal */

// Crap or Slap

/** @typedef {{situation: string, reaction: string, seat: number, [field: string]: any}} Pair */

/**
 * @typedef {object} CrapView
 * @property {"lead" | "answer" | "turn_over" | "vote" | "count" | "pick" | "over"} step
 * @property {number[]} owed_by
 * @property {number} round
 * @property {number} target
 * @property {number} turns
 * @property {number | null} active
 * @property {number[]} points
 * @property {number} [mock]
 * @property {string} [led]
 * @property {number} [laid]
 * @property {string[]} [answers]
 * @property {number[]} [votes]
 * @property {Pair} [last]
 */

/** @typedef {{card: number, situation: string, reaction: string, blank?: boolean}} HeldCard */
/** @typedef {{hand: HeldCard[], answer?: string, place?: number}} CrapHand */
/** @typedef {{pairs: Pair[], crowd_favourite: Pair | null}} CrapRecap */

// Slap Dem Cheeks

/**
 * @typedef {object} SlapView
 * @property {number[]} counts
 * @property {string[]} top The top three face-up cards at most, with the top one last.
 * @property {number} centre
 * @property {number} flips
 * @property {number | null} turn
 * @property {"wedgie" | "paddle"} [aiming]
 * @property {{challenger: number, seat: number, flips_left: number}} [challenge]
 * @property {boolean} [bouncer]
 * @property {number[]} [sitting_out]
 * @property {number[]} [peeking]
 * @property {boolean} [last_pile]
 */

/** @typedef {{peek: string}} SlapHand */

/**
 * @typedef {object} SlapRecap
 * @property {{flips: number, cards: number[]}[]} chart
 * @property {{ms: number, seat: number, pattern: string, cards: number}[]} fastest
 * @property {number} flips
 * @property {number} piles_won
 */

export {};
