import { counted, grouped } from "../../i18n/format.js";

/** @typedef {import("../kind.js").KindWords<import("../../types.js").FrogPuzzle>} Words */

/** @type {Record<import("../../types.js").Lang, Record<string, string>>} */
export const colourNames = {
  en: { "*": "empty", W: "white", B: "black", R: "red", G: "green", Y: "yellow", P: "purple" },
  zh: { "*": "空", W: "白", B: "黑", R: "红", G: "绿", Y: "黄", P: "紫" },
};

/** @param {string} move */
const cups = (move) => move.split(">").map(Number);

/** @type {Words} */
const en = {
  title: "Frogs in cups",
  rules: ({ reach }) =>
    `Turn the start row into the goal row. A frog jumps, either way, into an empty cup next to it${reach === 1 ? "" : `, or over ${reach === 2 ? "one frog" : `up to ${reach - 1} frogs`} into an empty cup`}.`,
  howToPlay: "Tap a frog to make it jump.",
  brief: ({ reach }) => `It goes at most ${counted(reach, "cup")}, into an empty one.`,
  whyUnsolvable: ({ reach }, reachable) =>
    reach === 1
      ? `frogs that only slide never pass each other, so none of the ${counted(reachable, "reachable state")} is the goal`
      : `all ${grouped(reachable)} reachable states were tried`,
  moves: (count) => counted(count, "jump"),
  between: (low, high) => `between ${grouped(low)} and ${grouped(high)} jumps`,
  state: (_, state) => `Cups: ${[...state].map((symbol) => colourNames.en[symbol]).join(", ")}.`,
  move(state, move) {
    const [from, to] = cups(move);
    return `${colourNames.en[state[from - 1]].replace(/./, (first) => first.toUpperCase())} frog, cup ${from} to ${to}`;
  },
  target: ({ detail: { cup, symbol } }) =>
    `Cup ${cup}: ${colourNames.en[symbol]}${symbol === "*" ? "" : " frog"}`,
  notation: "W is a white frog, B a black one and * an empty cup. 4>1 is a jump from cup 4 to cup 1.",
  noLoopFree:
    "Loop-free solutions are listed for up to 7 cups. They explode: five cups can have 766,739, and with 15 cups the first can be 17,299 jumps long.",
};

/** @type {Words} */
const zh = {
  title: "青蛙跳杯子",
  rules: ({ reach }) =>
    `把初始局面变成目标局面。青蛙可以向左或向右跳进相邻的空杯${reach === 1 ? "" : `，也可以隔着${reach === 2 ? "一只" : `至多 ${reach - 1} 只`}青蛙跳进空杯`}。`,
  howToPlay: "点一只青蛙，让它跳。",
  brief: ({ reach }) => `它只能跳进空杯，一次最多跳 ${reach} 格。`,
  whyUnsolvable: ({ reach }, reachable) =>
    reach === 1
      ? `只能挪一格的青蛙无法互换次序，${grouped(reachable)} 个可达状态都不是目标`
      : `全部 ${grouped(reachable)} 个可达状态都已试过`,
  moves: (count) => `${grouped(count)} 次跳跃`,
  between: (low, high) => `${grouped(low)} 至 ${grouped(high)} 次跳跃`,
  state: (_, state) => `各杯依次是：${[...state].map((symbol) => colourNames.zh[symbol]).join("、")}。`,
  move(state, move) {
    const [from, to] = cups(move);
    return `${colourNames.zh[state[from - 1]]}青蛙从 ${from} 号杯跳到 ${to} 号杯`;
  },
  target: ({ detail: { cup, symbol } }) =>
    `${cup} 号杯：${colourNames.zh[symbol]}${symbol === "*" ? "杯" : "青蛙"}`,
  notation: "W 是白青蛙，B 是黑青蛙，* 是空杯。4>1 表示从 4 号杯跳到 1 号杯。",
  noLoopFree:
    "只为 7 个杯子以内的题目列出无环解。它们增长得太快：5 个杯子就可以有 766,739 个，15 个杯子时第一个解可以长达 17,299 步。",
};

export const words = { en, zh };
