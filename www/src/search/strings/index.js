import { en } from "./en.js";
import { zh } from "./zh.js";

/** @type {Record<import("../../types.js").Lang, import("./en.js").Strings>} */
export const STRINGS = { en, zh };
