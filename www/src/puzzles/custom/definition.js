import { Translations } from "../../i18n/translations.js";

/** @typedef {NonNullable<import("../../../generated/hopcross_wasm.js").Description["table"]>} Table */
/**
 * The texts are as they were typed, and `table` is what the core read in them.
 * @typedef {{ start: string, table: Table }} Puzzle
 */

/** @type {import("../../session/puzzle.js").Definition<Puzzle, import("./words/en.js").Words>} */
export const custom = {
  name: "custom",
  titles: { en: "Your own", zh: "自己出题" },
  subtitles: { en: "Type a graph, or write it in Python", zh: "输入一张图，或用 Python 来写" },
  post: "post-hanoi",
  fields: {
    edges: {
      type: "table",
      example: "S - A 2\nS - B 4\nA - B 4\nA - C 3\nB - D 5\nC - D 1\nC - G 7\nD - G 2",
    },
    start: { type: "text", example: "S" },
    goal: { type: "text", example: "G" },
    h: { type: "table", example: "S 7\nA 6\nB 5\nC 3\nD 2" },
    directed: { type: "switch", example: "", parameter: "directed", value: true },
    show: { type: "table", example: "" },
  },
  moveSeparator: "",
  words: new Translations({ en: () => import("./words/en.js"), zh: () => import("./words/zh.js") }),
  load: (table) => (table?.drawings ? import("./grid/kind.js") : import("./kind.js")),
  loadLevels: () => import("./levels.js"),
  loadForm: () => import("./form/index.js"),
};
