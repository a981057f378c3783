/** The recap as a picture to keep. It is laid out downwards as a list of strokes, and painted once its height is known. */

import { colourOf, portraitOf } from "../../kit/avatar.js";
import { art } from "../../kit/site.js";
import { directionOf } from "../../kit/words.js";
import { paintJokes } from "./jokes.js";

/**
 * @import { Person } from "../../kit/avatar.js"
 * @import { Story } from "./results.js"
 */

const WIDTH = 1080;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;

// A word, or one character of a script that has no spaces, with the marks that may not be parted from it.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
const PIECE = new RegExp(
  `[「『（【]*(?:[${UNSPACED}]|[^\\s「『（【${UNSPACED}]+|\\S)[、。！？!?…ー〜」』）】ぁぃぅぇぉっゃゅょァィゥェォッャュョ]*\\s*`,
  "gu",
);

const INK = "#1d1135";
const CREAM = "#fff6e5";
const BANANA = "#ffd93b";

/**
 * @param {Story} story
 * @returns {Promise<Blob>}
 */
export async function paint(story) {
  const poster = new Poster();
  await poster.art(art("title", story.scene.game), 480, 264);
  poster.text(story.headline, 84, BANANA);
  poster.gap(30);
  for (const { player, text } of story.standings) await poster.person(player, text);
  paintJokes(story.scene.play?.result?.moments ?? [], poster);
  await story.game.paintRecap?.(story.scene, poster);
  poster.gap(40);
  await poster.art(art("logo"), 365, 85);
  return poster.finish();
}

/**
 * @param {string} url
 * @returns {Promise<HTMLImageElement | null>}
 */
function load(url) {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = url;
  });
}

export class Poster {
  constructor() {
    this.canvas = document.createElement("canvas");
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.page = getComputedStyle(document.body);
    this.y = MARGIN;
    /** @type {(() => void)[]} */
    this.strokes = [];
  }

  /**
   * @param {number} height
   * @param {(pen: CanvasRenderingContext2D, top: number) => void} stroke
   */
  add(height, stroke) {
    const top = this.y;
    this.strokes.push(() => stroke(this.pen, top));
    this.y += height;
  }

  /** @param {number} height */
  gap(height) {
    this.y += height;
  }

  /** @param {number} size */
  useFont(size) {
    this.pen.font = `800 ${size}px ${this.page.fontFamily}`;
  }

  /**
   * Breaks between pieces, and anywhere in a word that is too long for a line.
   *
   * @param {string} text
   * @param {number} size
   * @param {number} width
   */
  wrap(text, size, width) {
    this.useFont(size);
    const fits = (/** @type {string} */ line) => this.pen.measureText(line.trim()).width <= width;
    const pieces = (text.match(PIECE) ?? []).flatMap((word) => (fits(word) ? [word] : [...word]));
    const lines = [""];
    for (const piece of pieces) {
      if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines.map((line) => line.trim());
  }

  /**
   * @param {string} text
   * @param {number} size
   * @param {string} colour
   */
  text(text, size, colour) {
    for (const line of this.wrap(text, size, INNER - MARGIN)) {
      this.add(size * 1.25, (pen, top) => {
        this.useFont(size);
        pen.direction = directionOf(text);
        pen.textAlign = "center";
        pen.fillStyle = colour;
        pen.fillText(line, WIDTH / 2, top + size * 0.65);
      });
    }
  }

  /** @param {string} text */
  heading(text) {
    this.gap(40);
    this.text(text, 52, BANANA);
    this.gap(16);
  }

  /**
   * @param {string} text
   * @param {string} colour
   */
  card(text, colour) {
    const [size, padding] = [40, 28];
    const height = this.wrap(text, size, INNER - MARGIN).length * size * 1.25 + 2 * padding;
    this.add(padding, (pen, top) => {
      pen.fillStyle = colour;
      pen.fillRect(MARGIN, top, INNER, height);
      pen.strokeRect(MARGIN, top, INNER, height);
    });
    this.text(text, size, INK);
    this.gap(padding);
  }

  /**
   * @param {string} url
   * @param {number} width
   * @param {number} height
   */
  async art(url, width, height) {
    const image = await load(url);
    if (image)
      this.add(height + 20, (pen, top) => pen.drawImage(image, (WIDTH - width) / 2, top, width, height));
  }

  /**
   * @param {Person} person
   * @param {string} note
   */
  async person(person, note) {
    const face = await load(portraitOf(person));
    this.add(88, (pen, top) => {
      const middle = top + 48;
      const isMirrored = this.page.direction === "rtl";
      const across = (/** @type {number} */ x) => (isMirrored ? WIDTH - x : x);
      pen.fillStyle = colourOf(person);
      pen.beginPath();
      pen.arc(across(MARGIN + 36), middle, 34, 0, 2 * Math.PI);
      pen.stroke();
      pen.fill();
      if (face) pen.drawImage(face, across(MARGIN + 36) - 28, middle - 28, 56, 56);
      this.useFont(40);
      pen.fillStyle = CREAM;
      pen.direction = directionOf(note);
      pen.textAlign = isMirrored ? "left" : "right";
      pen.fillText(note, across(WIDTH - MARGIN), middle);
      pen.direction = directionOf(person.name);
      pen.textAlign = isMirrored ? "right" : "left";
      pen.fillText(person.name, across(MARGIN + 90), middle, INNER - 120 - pen.measureText(note).width);
    });
  }

  /**
   * Filled shapes in a frame, each with a picture on it.
   *
   * @param {{width: number, height: number}} size In the drawing's units.
   * @param {{colour: string, path: string, face: {href: string, x: number, y: number, width: number, height: number}}[]} bands
   */
  async chart(size, bands) {
    const images = await Promise.all(bands.map(({ face }) => load(face.href)));
    const scale = INNER / size.width;
    this.add(size.height * scale, (pen, top) => {
      pen.save();
      pen.setTransform(scale, 0, 0, scale, MARGIN, top);
      pen.lineWidth = 2;
      for (const { colour, path } of bands) {
        pen.fillStyle = colour;
        pen.fill(new Path2D(path));
        pen.stroke(new Path2D(path));
      }
      bands.forEach(({ face }, seat) => {
        const image = images[seat];
        if (image) pen.drawImage(image, face.x, face.y, face.width, face.height);
      });
      pen.restore();
      pen.strokeRect(MARGIN, top, INNER, size.height * scale);
    });
  }

  /** @returns {Promise<Blob>} */
  finish() {
    const { canvas, pen } = this;
    canvas.width = WIDTH;
    canvas.height = this.y + MARGIN / 2;
    const glow = pen.createLinearGradient(0, 0, 0, canvas.height);
    glow.addColorStop(0, this.page.backgroundColor);
    glow.addColorStop(1, INK);
    pen.fillStyle = glow;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    pen.lineWidth = 8;
    pen.strokeStyle = INK;
    for (const stroke of this.strokes) stroke();
    return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
  }
}
