/** The parts of a room that are fetched only when they are needed. */

import { loadStyle } from "../../kit/styles.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { News } from "../../net/types.js"
 * @typedef {HTMLElement & {update(): void}} GameScreen
 * @typedef {object} GameModule What each games/SLUG/screen.js exports.
 * @property {Promise<unknown>} ready
 * @property {(options: {session: Session, tv: boolean}) => GameScreen} createScreen
 * @property {(news: News, nameOf: (seat: number) => string) => string} feedLine
 */

/** @template Module */
class Part {
  /** @param {() => Promise<Module>} load */
  constructor(load) {
    this.load = load;
    this.asked = false;
    this.failed = false;
    /** @type {Module | undefined} */
    this.module = undefined;
  }

  /** The module, if it has come. The window gets a "partloaded" event when it does. */
  get() {
    if (!this.asked) {
      this.asked = true;
      this.load()
        .then((module) => {
          this.module = module;
        })
        .catch(() => {
          this.failed = true;
        })
        .then(() => dispatchEvent(new Event("partloaded")));
    }
    return this.module;
  }
}

/** @type {Map<string, Part<GameModule>>} */
const games = new Map();

/** @param {string} slug */
export function gamePart(slug) {
  const part =
    games.get(slug) ??
    new Part(async () => {
      /** @type {GameModule} */
      const module = await import(`../../games/${slug}/screen.js`);
      await module.ready;
      return module;
    });
  games.set(slug, part);
  return part;
}

export const resultsPart = new Part(async () => {
  const [module] = await Promise.all([
    import("../results/results.js"),
    loadStyle("shell/results/results.css"),
  ]);
  return module;
});

export const tvPart = new Part(async () => {
  const [module] = await Promise.all([import("../tv/tv.js"), loadStyle("shell/tv/tv.css")]);
  return module;
});
