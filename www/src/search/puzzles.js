// What the search view knows of each puzzle.
/** @import { Atlas } from "../../generated/hopcross_wasm.js" */
/** @import { CleanPuzzle } from "../types.js" */
/** @import { Method } from "./jobs.js" */
/** @import { Setting } from "./pictures/drawing.js" */
/** @import { Layout } from "./pictures/graph.js" */
/** @import { Strings } from "./strings/en.js" */
import { riverGrid } from "./pictures/river-grid.js";

/**
 * @typedef {object} Lesson
 * @property {[Method["estimate"], keyof Strings["estimates"]][]} estimates those that differ, named
 * @property {boolean} hasUnsafeMoves
 * @property {boolean} captionsStates whether a state's text is short, and adds to its thumbnail
 * @property {(atlas: Atlas, setting: Setting) => Layout | undefined} [layOut] its own state graph
 */

/** @type {Record<CleanPuzzle["kind"], Lesson>} */
const LESSONS = {
  river: { estimates: [["simple", "ferry"]], hasUnsafeMoves: true, captionsStates: true, layOut: riverGrid },
  frogs: {
    estimates: [
      ["simple", "misplaced"],
      ["strong", "gaps"],
    ],
    hasUnsafeMoves: false,
    captionsStates: false,
  },
};

/** @param {CleanPuzzle} puzzle */
export const lessonFor = (puzzle) => LESSONS[puzzle.kind];
