import { Translations } from "../../../i18n/translations.js";

export const playStrings = new Translations({ en: () => import("./en.js"), zh: () => import("./zh.js") });
