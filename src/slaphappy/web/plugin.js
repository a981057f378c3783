/**
 * All that a game's own code may import, as "../../plugin.js". The rest of this folder is internal.
 *
 * @typedef {import("./kit/dom.js").Child} Child
 * @typedef {import("./net/scene.js").Scene} Scene
 * @typedef {import("./net/session.js").Session} Session
 * @typedef {import("./net/session.js").State} State
 * @typedef {import("./net/protocol.js").Action} Action
 * @typedef {import("./net/protocol.js").ClaimView} ClaimView
 * @typedef {import("./net/protocol.js").News} News
 * @typedef {import("./net/protocol.js").SeatView} SeatView
 * @typedef {import("./net/pad.js").SeatedHand} SeatedHand
 * @typedef {import("./shell/results/picture.js").Poster} Poster
 *
 * @typedef {{scene: Scene, tv: boolean}} ScreenProps
 *
 * @typedef {object} Game What a game's screen.js exports as `game`. Only `Screen` is needed.
 * @property {Parameters<typeof import("./kit/dom.js").h>[0]} Screen A Preact component, given `ScreenProps`.
 * @property {string[]} [styles] The sheets beside screen.js. Every page has theme.css, for the game's colours.
 * @property {Promise<unknown>} [ready] Whatever else must come before the first drawing.
 * @property {(scene: Scene) => Record<string, Child>} [howTo] A picture for each step, whose words are `how_STEP` and `how_STEP_more`.
 * @property {(session: Session) => Child} [practice] Something to try in the lobby.
 * @property {(scene: Scene) => (string | false)[]} [facts] More for the lobby's summary.
 * @property {boolean} [speaks] It calls `speak`, so screens offer to read aloud.
 * @property {(view: any) => boolean} [isLastCall] Whether a race's last call has been made.
 * @property {(view: any) => number[]} [scores] By seat, for the results, which word them with `score`. Most is best.
 * @property {(scene: Scene) => string | false} [headline] In place of "Ann wins!".
 * @property {(scene: Scene, tv: boolean) => Child} [recap] Its own story of the game, beside the results.
 * @property {(scene: Scene, poster: Poster) => Promise<void>} [paintRecap] The same, in the picture to keep.
 */

/**
 * @template [Public=any]
 * @typedef {import("./net/session.js").Play<Public>} Play
 */

export { announce } from "./kit/announcer.js";
export { avatar, colourOf, nameTag, portraitOf, ranking } from "./kit/avatar.js";
export { confetti } from "./kit/confetti.js";
export { confirmFirst, hasDialog, isGameKey, openDialog } from "./kit/dialog.js";
export { build, Component, embed, h, hasCome, redraw, ticking } from "./kit/dom.js";
export { draftOf, keepDraft } from "./kit/drafts.js";
export { button } from "./kit/fields.js";
export { shrinkToFit } from "./kit/fit.js";
export { afterPaint, inFrameNearest } from "./kit/frames.js";
export { icon } from "./kit/icons.js";
export { art } from "./kit/site.js";
export { sound } from "./kit/sound.js";
export { speak } from "./kit/speech.js";
export { prefersStillness } from "./kit/styles.js";
export { onLanding } from "./kit/touch.js";
export { vibrate } from "./kit/vibration.js";
export { cardDirection, directionOf, wordsOf } from "./kit/words.js";
export { Intent } from "./net/intent.js";
export { laughButton, laughMeter, slapJoke } from "./net/laughs.js";
export { Pad } from "./net/pad.js";
export { RaceScreen, scoreOf } from "./net/race.js";
export { isOnAutopilot, namesAt, playerAt, playerThen, sceneOf } from "./net/scene.js";
