import { Translations } from "./translations.js";

/** @import { Lang } from "../types.js" */

/** The strings that every view needs. */
export const strings = new Translations({ en: () => import("./en.js"), zh: () => import("./zh.js") });
strings.load();

/** These must be at hand when nothing else could be loaded. */
export const LOAD_FAILURE = {
  en: {
    message: "This part could not be loaded. Check your connection and try again, or reload the page.",
    retry: "Try again",
  },
  zh: { message: "这部分内容加载失败。请检查网络后重试，或刷新页面。", retry: "重试" },
};

export const OLD_BROWSER = {
  en: "This browser is too old for Hopcross. It needs Chrome 105, Firefox 121 or Safari 16.4 (iOS 16.4), or later.",
  zh: "浏览器版本太旧，无法运行 Hopcross。需要 Chrome 105、Firefox 121、Safari 16.4（iOS 16.4）或更新的版本。",
};

/** What HTML's `lang` attribute should say. */
export const LANGUAGE_TAGS = { en: "en", zh: "zh-CN" };

/**
 * The first language that we have among those wished for, such as "zh-TW" or "en_GB".
 * @param {readonly (string | null | undefined)[]} wishes
 * @returns {Lang | undefined}
 */
export function chooseLanguage(wishes) {
  const codes = wishes.map((wish) => wish?.trim().toLowerCase().split(/[-_]/)[0]);
  return /** @type {Lang | undefined} */ (codes.find((code) => code && Object.hasOwn(LANGUAGE_TAGS, code)));
}
