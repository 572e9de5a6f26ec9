import "./dialog.js";
import "./name.js";
import "./next.js";

export { loadLevels } from "./panel.js";
