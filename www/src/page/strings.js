const en = {
  puzzle: "Puzzle",
  examples: "Examples",
  more: "More",
  /** @param {string} field */
  fewer: (field) => `${field}: one fewer`,
  /** @param {string} field */
  oneMore: (field) => `${field}: one more`,
  undoEdit: "Undo the change to the puzzle",
  showTypo: "Select the typo",
  share: "Share",
  themes: { light: "Switch to the light theme", dark: "Switch to the dark theme" },
  post: "How the search works: an illustrated guide",
  sources:
    "The river is from chapter 6 of 《算法的乐趣》, and the frogs are from the 2017 Lanqiao Cup. Everything is solved in your browser.",
};

/** @type {typeof en} */
const zh = {
  puzzle: "题目",
  examples: "示例",
  more: "更多",
  fewer: (field) => `${field}：减一`,
  oneMore: (field) => `${field}：加一`,
  undoEdit: "撤销对题目的改动",
  showTypo: "选中写错的地方",
  share: "分享",
  themes: { light: "切换到浅色主题", dark: "切换到深色主题" },
  post: "图解：搜索是怎样解题的",
  sources: "过河问题出自《算法的乐趣》第 6 章，青蛙跳杯子出自 2017 年蓝桥杯。所有求解都在你的浏览器里完成。",
};

export const pageStrings = { en, zh };
