import { Translations } from "../../i18n/translations.js";

/** @typedef {{ start: string, goal: string }} Puzzle */

/** @type {import("../../session/puzzle.js").Definition<Puzzle, import("./words/en.js").Words>} */
export const tiles = {
  name: "tiles",
  titles: { en: "Sliding tiles", zh: "八数码" },
  subtitles: { en: "The 8-puzzle and the 15-puzzle", zh: "九宫重排、数字华容道" },
  fields: { start: { type: "text", example: "0,1,3/4,2,8/7,6,5" }, goal: { type: "text", example: "" } },
  moveSeparator: "-",
  words: new Translations({ en: () => import("./words/en.js"), zh: () => import("./words/zh.js") }),
  load: () => import("./kind.js"),
  loadLevels: () => import("./levels.js"),
  loadForm: () => import("./form/index.js"),
};
