/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Point & Size} Box */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {(from: number, to: number, t: number) => number} */
export const mix = (from, to, t) => from + (to - from) * t;

/**
 * How far `t` has got through the span from `start` to `end`, from 0 to 1.
 * @type {(t: number, start: number, end: number) => number}
 */
export const phase = (t, start, end) => clamp((t - start) / (end - start), 0, 1);

/** @param {number} t */
export const ease = (t) => t * t * (3 - 2 * t);

/**
 * Rises from 0 to 1 and falls back, like a thrown ball.
 * @param {number} t
 */
export const arch = (t) => 4 * t * (1 - t);

/**
 * Swings either way and dies down to nothing.
 * @type {(t: number, swings: number) => number}
 */
export const wobble = (t, swings) => Math.sin(t * swings * 2 * Math.PI) * (1 - t);

/**
 * Repeatable points scattered over the unit square: one in each column, with no two neighbours level.
 * @param {number} count
 * @returns {Point[]}
 */
export function scatter(count) {
  return range(Math.round(count)).map((index) => ({
    x: (index + 0.5 + Math.sin(index * index) * 0.4) / Math.round(count),
    y: (index * 0.618 + 0.4 + Math.sin(index * index * 3) * 0.13) % 1,
  }));
}

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/**
 * The height of a scene that needs no extra room: 220 pixels on a phone, 300 on a desktop.
 * @param {number} width
 */
export const usualHeight = (width) => Math.round(clamp(157 + width * 0.188, 200, 300));
