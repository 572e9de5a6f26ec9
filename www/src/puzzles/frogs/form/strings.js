import { grouped } from "../../../i18n/format.js";

const en = {
  start: "Start",
  goal: "Goal",
  placeholder: "Type a row, or paste both",
  swap: "Swap start and goal",
  reach: "Longest jump",
  /** @type {(reach: string, usual: string) => string} */
  otherReach: (reach, usual) => `The longest jump is set to ${reach}. The contest’s is ${usual}.`,
  /** @param {string} usual */
  resetReach: (usual) => `Use ${usual}`,
  startCups: "Start: tap a cup to change what is in it",
  goalCups: "Goal: tap two cups to exchange them",
  noCups: "Its cups appear here once the field holds one row.",
  addCup: "Add a cup",
  removeCup: "Remove a cup",
  random: "Random puzzle",
  cups: "Cups",
  hardest: "Hardest goal from this start",
  /** @param {number} limit */
  tooBig: (limit) =>
    `The hardest goal is found by visiting every arrangement, so the row may have at most ${grouped(limit)} of them: 19 cups of two colours.`,
};

/** @type {typeof en} */
const zh = {
  start: "初始",
  goal: "目标",
  placeholder: "输入一行，或把两行一起粘贴",
  swap: "互换初始局面和目标局面",
  reach: "最远跳几格",
  otherReach: (reach, usual) => `现在最远跳 ${reach} 格，比赛规则是 ${usual} 格。`,
  resetReach: (usual) => `改回 ${usual} 格`,
  startCups: "初始局面：点一个杯子，更换杯中的青蛙",
  goalCups: "目标局面：点两个杯子，互换它们",
  noCups: "输入框里是一行杯子时，这里才会显示。",
  addCup: "加一个杯子",
  removeCup: "减一个杯子",
  random: "随机出题",
  cups: "杯子数",
  hardest: "生成最难的目标",
  tooBig: (limit) =>
    `寻找最难的目标要走遍所有排列，所以排列数不能超过 ${grouped(limit)}，即两种颜色时至多 19 个杯子。`,
};

export const formStrings = { en, zh };
