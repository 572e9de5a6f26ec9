import { grouped } from "../../../i18n/format.js";

/** @type {Record<string, string>} */
const COLOURS = { "*": "空", W: "白", B: "黑", R: "红", G: "绿", Y: "黄", P: "紫" };

/** @param {number} row */
const rowName = (row) => (row === 1 ? "初始局面" : "目标局面");

/** @type {(subject: string, counts: { symbol: string, start: number, goal: number }) => string} */
const mismatch = (subject, { symbol, start, goal }) =>
  symbol === "*"
    ? `${subject}有 ${start} 个空杯，目标局面却有 ${goal} 个。`
    : `${subject}有 ${start} 只${COLOURS[symbol]}青蛙，目标局面却有 ${goal} 只。`;

const key = "W 是白青蛙，B 是黑青蛙，* 是空杯。";

/** @type {import("./en.js").Words} */
const zh = {
  rules: ({ reach, oneWay }) =>
    `把初始局面变成目标局面。${oneWay ? "白青蛙只能向右，黑青蛙只能向左。青蛙可以" : "青蛙可以向左或向右"}跳进相邻的空杯${reach === 1 ? "" : `，也可以隔着${reach === 2 ? "一只" : `至多 ${reach - 1} 只`}青蛙跳进空杯`}。`,
  summary: ({ start, goal, reach, oneWay }) =>
    `${oneWay ? "不许后退：" : reach === 3 ? "" : `最远跳 ${reach} 格：`}${start} → ${goal}`,
  source: "本题出自 2017 年蓝桥杯程序设计大赛。",
  howToPlay: () => "点一只青蛙，让它跳。",
  brief: ({ reach, oneWay }) =>
    `把青蛙排成目标的样子。青蛙只能跳进空杯，一次最多跳 ${reach} 格${oneWay ? "，而且不能后退" : ""}。`,
  whyUnsolvable({ reach, oneWay }, reachable = 0n, argument = null) {
    if (argument) return "有青蛙必须后退才能到位，或者永远过不去";
    if (oneWay) return "不管怎么跳，最后都会卡住";
    return reach === 1
      ? `只能挪一格的青蛙无法互换次序，能走到的 ${grouped(reachable)} 个局面都不是目标`
      : `能走到的 ${grouped(reachable)} 个局面都已试过`;
  },
  moves: (count) => `跳 ${grouped(count)} 次`,
  fewest: (count) => `最少跳 ${grouped(count)} 次`,
  success: (count) => `跳 ${grouped(count)} 次，全部到位`,
  between: (low, high) => `跳 ${grouped(low)} 至 ${grouped(high)} 次`,
  state: (_, state) => `各杯依次是：${[...state].map((symbol) => COLOURS[symbol]).join("、")}。`,
  move(_, state, move) {
    const [from, to] = move.split(">").map(Number);
    return `${COLOURS[state[from - 1]]}青蛙从 ${from} 号杯跳到 ${to} 号杯`;
  },
  target: ({ detail: { cup, symbol } }) => `${cup} 号杯：${COLOURS[symbol]}${symbol === "*" ? "杯" : "青蛙"}`,
  notations: { short: `${key}4>1 表示从 4 号杯跳到 1 号杯。` },
  noLoopFree:
    "只为 7 个杯子（单向跳时 15 个）以内的题目列出无环解。它们增长得太快：5 个杯子就可以有 766,739 个，15 个杯子时第一个解可以长达 17,299 步。",
  captions: { goal: "目标" },
  parameters: { reach: "最远跳跃距离" },
  faults: {
    "one-way-colour": ({ cup, symbol }) =>
      `单向跳只适用于白青蛙和黑青蛙，而 ${cup} 号杯里是${COLOURS[symbol]}青蛙。`,
    "missing-row": ({ row }) => `请输入${rowName(row)}，例如 ${row === 1 ? "*WWBB" : "WWBB*"}。`,
    "extra-row": () => "这里不止两行。初始局面和目标局面各写一行即可。",
    "unknown-symbol": ({ row, cup, symbol }) =>
      `${rowName(row)}的第 ${cup} 个杯子里是“${symbol}”。青蛙请用 W、B、R、G、Y、P 表示，空杯用 *。`,
    "too-many-cups": ({ row, cups, limit }) =>
      `${rowName(row)}有 ${grouped(cups)} 个杯子，最多只能有 ${limit} 个。`,
    "no-empty-cup": ({ row }) =>
      `${rowName(row)}需要一个空杯，用 * 表示。如果是粘贴来的，* 可能在复制时丢了。`,
    "length-mismatch": ({ start, goal }) => `初始局面有 ${start} 个杯子，目标局面却有 ${goal} 个。`,
    "frog-mismatch": (fault) => mismatch("初始局面", fault),
  },
  misfit: (fault) => (fault.code === "frog-mismatch" ? mismatch("这个局面", fault) : undefined),
  refusals: {
    "wrong-way": ({ cup }) => `${cup} 号杯里的青蛙不能往回跳。`,
    "no-such-cup": ({ cup }) => `没有 ${cup} 号杯，杯子从 1 开始编号。`,
    "no-frog": ({ cup }) => `${cup} 号杯里没有青蛙。`,
    "cup-taken": ({ cup }) => `${cup} 号杯里已经有青蛙了。`,
    "over-empty-cup": ({ cup }) => `青蛙只能越过青蛙，而 ${cup} 号杯是空的。`,
    "too-far": ({ reach }) => `太远了，青蛙一次最多跳 ${reach} 格。`,
  },
  search: {
    estimates: {
      simple: { name: "错位青蛙数", meaning: "不在目标位置的青蛙数" },
      strong: { name: "间隙下界", meaning: "为了让该过去的青蛙越过各杯之间的间隙，至少要跳的次数" },
    },
  },
  form: {
    start: "初始",
    goal: "目标",
    placeholder: "输入一行，或把两行一起粘贴",
    key,
    swap: "互换初始局面和目标局面",
    reach: "最远跳几格",
    otherReach: (reach, usual) => `现在最远跳 ${reach} 格，通常是 ${usual} 格。`,
    resetReach: (usual) => `改回 ${usual} 格`,
    oneWay: "单向跳：白青蛙只能向右，黑青蛙只能向左",
    resetRules: "改回通常的规则",
    startCups: "初始局面：点一个杯子，更换杯中的青蛙",
    goalCups: "目标局面：点两个杯子，互换它们",
    noCups: "输入框里是一行杯子时，这里才会显示。",
    addCup: "加一个杯子",
    removeCup: "减一个杯子",
    cups: "按杯子数随机出题",
    hardest: "生成最难的目标",
    tooBig: (limit) =>
      `寻找最难的目标要走遍所有排列，所以排列数不能超过 ${grouped(limit)}，即两种颜色时至多 19 个杯子。`,
    presets: {
      first: "挪动空杯（蓝桥杯样例 1）",
      second: "黑白对调（蓝桥杯样例 2）",
      fifteen: "15 个杯子对调",
      large: "25 个杯子对调",
      oneWay: "青蛙过河：不许后退",
      colours: "四种颜色，两个空杯",
      unsolvable: "不许跨越：无解",
    },
    misprint: {
      title: "题面上的答案是 10？",
      text: "有些蓝桥杯题面把这两行印了两遍，第二遍的答案写的是 10。答案是 10 的其实是 WWW*BBB 和 BBB*WWW。",
    },
  },
};

export default zh;
