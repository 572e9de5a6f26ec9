import { Translations } from "../../i18n/translations.js";

/**
 * In a goal, `null` is any amount, and one number is an amount that some jug must hold.
 * @typedef {{ sizes: number[], goal: number | (number | null)[], tap: boolean }} Puzzle
 */

/** @type {import("../../session/puzzle.js").Definition<Puzzle, import("./words/en.js").Words>} */
export const jugs = {
  name: "jugs",
  titles: { en: "Water jugs", zh: "倒水问题" },
  subtitles: { en: "Measure by pouring", zh: "分酒、分油" },
  fields: {
    sizes: { type: "list", example: "8,5,3" },
    start: { type: "list", example: "" },
    goal: { type: "list", example: "4,4,0" },
    tap: { type: "switch", example: "", parameter: "tap", value: true },
  },
  moveSeparator: ">",
  words: new Translations({ en: () => import("./words/en.js"), zh: () => import("./words/zh.js") }),
  load: () => import("./kind.js"),
  loadLevels: () => import("./levels.js"),
  loadForm: () => import("./form/index.js"),
};
