import { Translations } from "../translations.js";

export const mapStrings = new Translations({ en: () => import("./en.js"), zh: () => import("./zh.js") });
