/** @typedef {{ monks: number, monsters: number, boat: number }} Puzzle */
/** @typedef {"monk" | "monster"} Who */
/** @typedef {Record<Who, number>} Party */

/** @type {Who[]} */
export const KINDS = ["monk", "monster"];

/** @type {(load?: string) => Party} */
export function readLoad(load) {
  const [monk, monster] = (load || "0,0").split(",").map(Number);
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

/**
 * Who is aboard before a move. A load that was refused as unsafe stays in the boat, selected or not.
 * @param {import("../../canvas/scene.js").Play} [play]
 */
export function aboard(play) {
  const unsafe = play?.refused?.reason.code === "monks-outnumbered" ? play.refused.move : undefined;
  return readLoad(play?.selection ?? unsafe);
}

/** @param {string} text a state or a move */
export const headsOf = (text) => text.split(",").slice(0, 2).map(Number);
