import { Translations } from "../../i18n/translations.js";

/** @typedef {{ who: string, harms: string[], unless: string[] }} Rule */
/**
 * With all that its story says filled in.
 * @typedef {{ story?: string, passengers: string[], boat: number, rowers: string[], rules: Rule[], weights?: number[], load?: number, from?: string }} Puzzle
 */

/** @type {import("../../session/puzzle.js").Definition<Puzzle, import("./words/en.js").Words>} */
export const ferry = {
  name: "ferry",
  titles: { en: "The ferry", zh: "农夫过河" },
  subtitles: { en: "Wolf, goat and cabbage, and others", zh: "狼、羊和白菜等" },
  fields: {
    story: { type: "list", example: "" },
    passengers: { type: "data", example: "" },
    boat: { type: "whole", example: "2", limits: [1, 16] },
    rowers: { type: "data", example: "" },
    rules: { type: "data", example: "" },
    weights: { type: "list", example: "" },
    load: { type: "whole", example: "", limits: [1, 100_000] },
    from: { type: "list", example: "" },
  },
  moveSeparator: ",",
  words: new Translations({ en: () => import("./words/en.js"), zh: () => import("./words/zh.js") }),
  load: () => import("./kind.js"),
  loadLevels: () => import("./levels.js"),
  loadForm: () => import("./form/index.js"),
};
