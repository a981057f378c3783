// Every sound is made here from oscillators and noise, so none is downloaded.

import { redraw } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer} */
let noise;
/** @type {AudioNode} */
let output;
let muted = Boolean(recall("muted"));

/**
 * @param {AudioContext} context
 * @param {number} start
 * @param {number} seconds
 * @param {number} volume
 */
function fading(context, start, seconds, volume) {
  const gain = context.createGain();
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.004);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(output);
  return gain;
}

/**
 * @param {OscillatorType} shape
 * @param {number} hertz
 * @param {number} seconds
 * @param {{after?: number, volume?: number, to?: number}} [options]
 */
function tone(shape, hertz, seconds, { after = 0, volume = 0.25, to = hertz } = {}) {
  if (!audio) return;
  const start = audio.currentTime + after;
  const source = audio.createOscillator();
  source.type = shape;
  source.frequency.setValueAtTime(hertz, start);
  source.frequency.exponentialRampToValueAtTime(to, start + seconds);
  source.connect(fading(audio, start, seconds, volume));
  source.start(start);
  source.stop(start + seconds);
}

/**
 * @param {number} hertz
 * @param {number} seconds
 * @param {{after?: number, volume?: number, to?: number}} [options]
 */
function hiss(hertz, seconds, { after = 0, volume = 0.4, to = hertz } = {}) {
  if (!audio) return;
  const start = audio.currentTime + after;
  const source = audio.createBufferSource();
  const filter = audio.createBiquadFilter();
  source.buffer = noise;
  filter.type = "bandpass";
  filter.frequency.setValueAtTime(hertz, start);
  filter.frequency.exponentialRampToValueAtTime(to, start + seconds);
  source.connect(filter);
  filter.connect(fading(audio, start, seconds, volume));
  source.start(start, Math.random() / 2, seconds);
}

/**
 * @param {number[]} semitones Counted from the C above middle C.
 * @param {number} gap
 * @param {number} [lastFor]
 */
function tune(semitones, gap, lastFor = 0.3) {
  semitones.forEach((step, index) => {
    const hertz = 523.25 * 2 ** (step / 12);
    const seconds = index === semitones.length - 1 ? lastFor : gap * 2;
    tone("triangle", hertz, seconds, { after: index * gap });
    tone("square", hertz / 2, seconds, { after: index * gap, volume: 0.05 });
  });
}

const SOUNDS = {
  pop: () => tone("sine", 660, 0.06, { to: 880, volume: 0.15 }),
  flip: () => hiss(1800, 0.07, { to: 5000 }),
  deal() {
    for (let card = 0; card < 10; card++) hiss(2400 + card * 150, 0.05, { after: card * 0.06, volume: 0.3 });
  },
  slap() {
    hiss(1500 + Math.random() * 700, 0.13, { volume: 2.2, to: 900 });
    tone("sine", 240, 0.14, { to: 60, volume: 0.7 });
  },
  wrong() {
    tone("sawtooth", 196, 0.18, { to: 175, volume: 0.2 });
    tone("sawtooth", 147, 0.45, { after: 0.17, to: 98, volume: 0.2 });
  },
  pile() {
    hiss(700, 0.3, { to: 4500, volume: 0.3 });
    tune([0, 4, 7, 12], 0.06);
  },
  boing() {
    tone("sine", 140, 0.2, { to: 720, volume: 0.4 });
    tone("triangle", 720, 0.3, { after: 0.14, to: 260 });
  },
  turn: () => tune([0, 7], 0.08, 0.2),
  round: () => tune([12, 7, 4, 0, 4, 7, 12], 0.07, 0.5),
  nudge: () => tune([7, 12], 0.09, 0.2),
  reveal() {
    hiss(900, 0.16, { to: 4000, volume: 0.3 });
    tone("sine", 392, 0.2, { after: 0.05, to: 784 });
  },
  point: () => tune([4, 7, 12, 16], 0.08, 0.45),
  fanfare: () => tune([-5, 0, 4, 7, 7, 4, 7, 12], 0.13, 1.1),
  join: () => tone("sine", 330, 0.16, { to: 990, volume: 0.3 }),
};

/** @typedef {keyof typeof SOUNDS} SoundName */

/** @param {SoundName} name */
export function sound(name) {
  // A sound queued on a locked or hidden page would burst out later, at the wrong moment.
  if (!muted && audio?.state === "running" && !document.hidden) SOUNDS[name]();
}

export function isMuted() {
  return muted;
}

/** @param {boolean} on */
export function setMuted(on) {
  muted = on;
  unlock();
  remember("muted", on ? "1" : "");
  redraw();
}

function unlock() {
  const Context = window.AudioContext ?? /** @type {any} */ (window).webkitAudioContext;
  // An iPhone's silent switch mutes "ambient", but that alone mixes with music.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = muted ? "ambient" : "playback";
  if (muted || !Context) return;
  if (!audio) {
    audio = new Context();
    output = audio.createDynamicsCompressor();
    output.connect(audio.destination);
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    const samples = noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
}

// A phone allows sound only once a finger has lifted, and locks it again after a call or a sleep.
for (const name of ["pointerup", "touchend", "keyup"]) addEventListener(name, unlock, true);
