import "./dialog.js";
import "./name.js";
import "./next.js";

export { loadLevels, saveWin } from "./levels.js";
