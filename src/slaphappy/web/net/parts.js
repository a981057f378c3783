/** Code that is fetched only when it is needed: each game's screens, and some of the shell's. */

import { redraw } from "../kit/dom.js";
import { loadStyle } from "../kit/styles.js";
import { toast } from "../kit/toast.js";
import { t } from "../kit/words.js";

/** @import { Game } from "../plugin.js" */

/** @template Module */
export class Part {
  /** @param {() => Promise<Module>} load @param {string} [style] */
  constructor(load, style) {
    this.load = async () => (await Promise.all([load(), style && loadStyle(style)]))[0];
    this.failed = this.asked = false;
    /** @type {Module | undefined} */
    this.module = undefined;
  }

  /** The module, if it has come. The page is redrawn when it does. */
  get() {
    if (this.asked) return this.module;
    this.asked = true;
    const failure = () => ({ failed: true });
    this.load()
      .then((module) => ({ module }), failure)
      .then((outcome) => Object.assign(this, outcome))
      .then(redraw);
  }
}

/** @type {Map<string, Part<Game>>} */
const games = new Map();

/** @param {string} slug */
export function gamePart(slug) {
  const part = games.get(slug) ?? new Part(() => loadGame(slug));
  games.set(slug, part);
  return part;
}

/** @param {string} slug */
async function loadGame(slug) {
  /** @type {{game: Game}} */
  const { game } = await import(`../games/${slug}/screen.js`);
  await Promise.all([game.ready, ...(game.styles ?? []).map((name) => loadStyle(`games/${slug}/${name}`))]);
  return game;
}

/**
 * Use code once it has come, and say so if the link fails.
 *
 * @template Module
 * @param {Promise<Module>} importing
 * @param {(module: Module) => unknown} use
 */
export function whenLoaded(importing, use) {
  importing.then(use, () => toast(t("not_loaded"), { bad: true }));
}
