/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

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
 * An even, repeatable scatter from 0 to 1. Each `salt` gives another one.
 * @type {(index: number, salt: number) => number}
 */
export const scatter = (index, salt) => ((index + 1) * Math.sqrt(salt)) % 1;

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);
