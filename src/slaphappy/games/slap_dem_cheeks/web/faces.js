// Each face is drawn once into a canvas, so that turning a card is a copy, with nothing to fetch or decode.

import { art, directionOf, h } from "../../plugin.js";
import { cardName, SLUG } from "./words.js";

export const BACK = "back";
const FRUIT = ["peach", "banana", "cherry", "melon"];
const OTHERS = ["bouncer", "yoga_pants", "cheek_peek", "wedgie", "paddle", "plus1", "plus2", "plus3"];

// The art's own units, and where its name band lies in them.
export const CARD = { width: 250, height: 350 };
const BAND = { middle: 322, width: 180 };
const SCALE = Math.min(screen.width, screen.height) * devicePixelRatio > 900 ? 2.4 : 1.6;
const RETRY_MS = 2000;

/** @type {Map<string, HTMLCanvasElement>} */
const faces = new Map();

// The hand is fetched now too, so that it is there for the first slap.
new Image().src = art("hand");

export const facesReady = Promise.all([BACK, ...FRUIT, ...OTHERS].map(load));

// The names are part of the pictures.
addEventListener("languagechosen", async () => {
  await Promise.all([...faces.keys()].map(load));
  for (const canvas of document.querySelectorAll("canvas")) {
    const { card } = canvas.dataset;
    delete canvas.dataset.card;
    if (card !== undefined) paint(canvas, card);
  }
});

/** @param {string} card */
function load(card) {
  return new Promise((resolve) => {
    const picture = new Image();
    picture.onload = () => resolve(faces.set(card, drawn(card, picture)));
    // Play goes on with the card's name alone until the picture comes.
    picture.onerror = () => resolve(setTimeout(load, RETRY_MS, card));
    picture.src = art(`cards/${card}`, SLUG);
  });
}

/**
 * @param {string} card
 * @param {HTMLImageElement} [art]
 */
function drawn(card, art) {
  const canvas = blankCard();
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  if (art) pen.drawImage(art, 0, 0, canvas.width, canvas.height);
  else {
    pen.fillStyle = "#fff6e5";
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  if (card === BACK) return canvas;
  pen.scale(SCALE, SCALE);
  pen.fillStyle = "#1d1135";
  pen.font = `900 28px ${getComputedStyle(document.body).fontFamily}`;
  pen.direction = directionOf(cardName(card));
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(cardName(card).toUpperCase(), CARD.width / 2, art ? BAND.middle : CARD.height / 2, BAND.width);
  return canvas;
}

export function blankCard() {
  const canvas = document.createElement("canvas");
  canvas.width = CARD.width * SCALE;
  canvas.height = CARD.height * SCALE;
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas From `blankCard`.
 * @param {string} card Or "" for none.
 */
export function paint(canvas, card) {
  if (canvas.dataset.card === card) return;
  canvas.dataset.card = card;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.clearRect(0, 0, canvas.width, canvas.height);
  if (card) pen.drawImage(faces.get(card) ?? drawn(card), 0, 0);
}

/**
 * A card to throw about, which costs a slow phone less than a picture that must be laid out and drawn.
 *
 * @param {string} card
 * @param {number} width
 */
export function looseCard(card, width) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.min(width, CARD.width);
  canvas.height = (canvas.width * CARD.height) / CARD.width;
  canvas.getContext("2d")?.drawImage(faces.get(card) ?? drawn(card), 0, 0, canvas.width, canvas.height);
  canvas.className = "slap-small-card";
  return canvas;
}

/**
 * A small picture of a card, for where no race depends on it.
 *
 * @param {string} card
 */
export function smallCard(card) {
  return h("img.slap-small-card", { src: art(`cards/${card}`, SLUG), alt: "", draggable: false });
}
