// Making and changing rows of cups. Rows that hold the same frogs go on doing so.
import { range } from "../../../canvas/maths.js";

/** @typedef {{ start: string, goal: string }} Rows */

export const MAX_CUPS = 64;

/** @param {Rows} rows */
const isMatched = ({ start, goal }) => `${[...start].sort()}` === `${[...goal].sort()}`;

/**
 * While the rows differ, the reader is mending the start, and the goal is not ours to change.
 * @type {(before: Rows, after: Rows) => Partial<Rows>}
 */
export const changesOf = (before, after) => (isMatched(before) ? after : { start: after.start });

/** @type {(row: string, cup: number, symbol: string) => string} */
const put = (row, cup, symbol) => row.slice(0, cup) + symbol + row.slice(cup + 1);

/**
 * Gives a start cup the next thing in turn: white, black, any other colour in use, nothing.
 * @type {(rows: Rows, cup: number) => Rows}
 */
export function cycled({ start, goal }, cup) {
  const symbols = [..."WBRGYP*"].filter((symbol) => "WB*".includes(symbol) || start.includes(symbol));
  const next = symbols[(symbols.indexOf(start[cup]) + 1) % symbols.length];
  // The same frog in the goal is taken to be the one of the same rank.
  const rank = [...start.slice(0, cup)].filter((symbol) => symbol === start[cup]).length;
  const twins = range(goal.length).filter((at) => goal[at] === start[cup]);
  return { start: put(start, cup, next), goal: put(goal, twins[rank], next) };
}

/** @type {(row: string, one: number, other: number) => string} */
export const exchanged = (row, one, other) => put(put(row, one, row[other]), other, row[one]);

/** @type {(rows: Rows) => Rows} */
export function lengthened({ start, goal }) {
  const frog = start.split("W").length > start.split("B").length ? "B" : "W";
  return { start: start + frog, goal: frog + goal };
}

/**
 * Takes away the last frog of the start row.
 * @type {(rows: Rows) => Rows}
 */
export function shortened({ start, goal }) {
  const cup = Math.max(0, start.replace(/\*+$/, "").length - 1);
  return { start: put(start, cup, ""), goal: put(goal, goal.indexOf(start[cup]), "") };
}

/**
 * In how many ways a row's cups can be ordered.
 * @param {string} row
 */
export function arrangements(row) {
  const symbols = [...row];
  return symbols.reduce(
    (ways, symbol, cup) =>
      (ways * (cup + 1)) / symbols.slice(0, cup + 1).filter((other) => other === symbol).length,
    1,
  );
}
