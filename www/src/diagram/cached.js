/** @import { Setting } from "../session/setting.js" */

const MOST_RESULTS = 200;

/**
 * Remembers a function's results for as long as their data lives and their setting stays.
 * @template {object} D
 * @template {unknown[]} A
 * @template T
 * @param {(data: D, setting: Setting, ...values: A) => T} compute the other values are compared as JSON
 * @returns {(data: D, setting: Setting, ...values: A) => T}
 */
export function cached(compute) {
  /** @type {WeakMap<D, { setting: Setting, results: Map<string, T> }>} */
  const all = new WeakMap();
  return (data, setting, ...values) => {
    const kept = all.get(data);
    const results = kept?.setting === setting && kept.results.size < MOST_RESULTS ? kept.results : new Map();
    all.set(data, { setting, results });
    const key = JSON.stringify(values);
    if (!results.has(key)) results.set(key, compute(data, setting, ...values));
    return results.get(key);
  };
}
