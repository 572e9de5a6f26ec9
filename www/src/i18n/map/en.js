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
  routeKey: "Green is your route.",
  ribbonsKey: "Gold is every shortest one.",
  routeLeaves: "Dashes are off the map.",
  /** @param {number} step */
  onRoute: (step) => `You were here at step ${grouped(step)}.`,
  /** @type {(moves: number, state: string) => string} */
  place: (moves, state) => `${counted(moves, "move")} from the start. ${state}`,
};

export default en;
