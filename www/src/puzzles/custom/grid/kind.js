// A table that has drawings of its states. Few do, so their scene is fetched apart.
import { kind as ofGraph, plain } from "../kind.js";
import { gridScene } from "./scene.js";

/** @type {typeof ofGraph} */
export const kind = { ...ofGraph, createScene: (puzzle) => gridScene(puzzle, plain.createScene(puzzle)) };
