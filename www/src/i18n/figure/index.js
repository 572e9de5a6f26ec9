import { Translations } from "../translations.js";

export const figureStrings = new Translations({ en: () => import("./en.js"), zh: () => import("./zh.js") });
