import { abbreviated, counted, grouped } from "../format.js";

/** @typedef {typeof en} Strings */

const en = {
  start: "start",
  goal: "goal",
  /** @type {(states: number, moves: number, most: number, after: number) => string} */
  shape: (states, moves, most, after) =>
    `A map of ${counted(states, "state")}, up to ${counted(moves, "move")} from the start. It is widest after ${counted(after, "move")}, with ${counted(most, "state")}.`,
  /** @type {(count: bigint, moves: number) => string} */
  solutions: (count, moves) =>
    `${abbreviated(count)} shortest solution${count === 1n ? "" : "s"} of ${counted(moves, "move")} cross${count === 1n ? "es" : ""} it.`,
  /** @type {(moves: number, states: number) => string} */
  column: (moves, states) => `After ${counted(moves, "move")}: ${counted(states, "state")}`,
  yourRoute: "Your route",
  routeKey: "Your route is green.",
  ribbonsKey: "The shortest routes are gold.",
  routeLeaves: "Dashes are off the map.",
  /** @param {number} step */
  onRoute: (step) => `You were here at step ${grouped(step)}.`,
  /** @type {(moves: number, state: string) => string} */
  place: (moves, state) => `${counted(moves, "move")} from the start. ${state}`,
  withCosts: {
    /** @type {(states: number, moves: number, most: number, column: number) => string} */
    shape: (states, moves, most, column) =>
      `A map of ${counted(states, "state")}, in columns 0 to ${grouped(moves)} by the most moves of a cheapest way to each. Column ${grouped(column)} is the widest, with ${counted(most, "state")}.`,
    /** @type {(count: bigint, cost: number) => string} */
    solutions: (count, cost) =>
      `${abbreviated(count)} cheapest solution${count === 1n ? "" : "s"} of cost ${grouped(cost)} cross${count === 1n ? "es" : ""} it.`,
    /** @type {(column: number, states: number) => string} */
    column: (column, states) => `Column ${grouped(column)}: ${counted(states, "state")}`,
    ribbonsKey: "The cheapest routes are gold.",
    /** @type {(cost: number, state: string) => string} */
    place: (cost, state) => `Least cost from the start: ${grouped(cost)}. ${state}`,
  },
};

export default en;
