import { Translations } from "../translations.js";

export const playStrings = new Translations({ en: () => import("./en.js"), zh: () => import("./zh.js") });
