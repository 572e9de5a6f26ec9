import { Translations } from "../translations.js";

export const searchStrings = new Translations({ en: () => import("./en.js"), zh: () => import("./zh.js") });
