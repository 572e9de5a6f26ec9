import "./after-win.js";
import "./dialog.js";
import "./name.js";
import { loadLevels } from "../../session/levels.js";
import { levelStrings } from "./strings/index.js";

export { saveWin } from "../../session/levels.js";

/** @param {import("../../session/puzzle.js").Definition} definition */
export const readyLevels = (definition) => Promise.all([loadLevels(definition), levelStrings.load()]);
