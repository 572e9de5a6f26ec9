/** @import { Puzzle } from "./definition.js" */
/** @typedef {"monk" | "monster"} Who */
/** @typedef {Record<Who, number>} Party */

/** @type {Who[]} */
export const KINDS = ["monk", "monster"];

/** @param {string} text a state or a move */
export const headsOf = (text) => text.split(",", 2).map(Number);

/** @type {(load?: string) => Party} */
export function readLoad(load) {
  const [monk, monster] = headsOf(load || "0,0");
  return { monk, monster };
}

/** @param {Party} party */
export const writeLoad = (party) => `${party.monk},${party.monster}`;

/** @param {Party} party */
export const heads = (party) => party.monk + party.monster;

/**
 * Who is on each bank, and the boat's side: 0 for the left and 1 for the right.
 * @type {(puzzle: Puzzle, state: string) => { banks: Party[], side: number }}
 */
export function readState({ monks, monsters }, state) {
  const left = readLoad(state);
  const right = { monk: monks - left.monk, monster: monsters - left.monster };
  return { banks: [left, right], side: Number(state.endsWith("R")) };
}
