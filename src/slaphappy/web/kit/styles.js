import { address } from "./site.js";

/** @type {Map<string, Promise<void>>} */
const loading = new Map();

/**
 * Add a style sheet once. The promise is kept when it applies, or has failed, so that play goes on regardless.
 *
 * @param {string} path Under /static/.
 */
export function loadStyle(path) {
  const loaded =
    loading.get(path) ??
    new Promise((resolve) => {
      const link = document.createElement("link");
      link.rel = "stylesheet";
      link.href = address(`static/${path}`);
      link.onload = () => resolve(undefined);
      link.onerror = () => {
        loading.delete(path);
        resolve(undefined);
      };
      document.head.append(link);
    });
  loading.set(path, loaded);
  return loaded;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
