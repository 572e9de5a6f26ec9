import { Translations } from "../../../i18n/translations.js";

export const levelStrings = new Translations({ en: () => import("./en.js"), zh: () => import("./zh.js") });
