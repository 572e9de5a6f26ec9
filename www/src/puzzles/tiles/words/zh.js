import { grouped } from "../../../i18n/format.js";
import { GAP, readBoard, wayOf } from "../notation.js";

const WAYS = { up: "上", down: "下", left: "左", right: "右" };

/** @param {string} field */
const boardName = (field) => (field === "goal" ? "目标局面" : "初始局面");
/** @param {number} tile */
const nameOf = (tile) => (tile === GAP ? "空格" : `数字 ${tile}`);

/** @type {import("./en.js").Words} */
const zh = {
  rules: () => "把相邻的方块滑进空格，直到拼成目标局面。",
  summary({ start }) {
    const { rows, columns } = readBoard(start);
    return `${rows} × ${columns} 棋盘：${start}`;
  },
  source: "本题即八数码问题，蓝桥杯称之为“九宫重排”。",
  howToPlay: () => "点一下或滑动空格旁边的方块。",
  brief: () => "把棋盘摆成目标的样子。",
  whyUnsolvable: () => "奇偶性不同：再怎么滑，也总有两个方块是对调的",
  moves: (count) => `滑动 ${grouped(count)} 次`,
  fewest: (count) => `最少滑动 ${grouped(count)} 次`,
  success: (count) => `滑动 ${grouped(count)} 次，拼好了`,
  between: (low, high) => `滑动 ${grouped(low)} 至 ${grouped(high)} 次`,
  state: (_, state) =>
    `各行依次是：${state.replace(/\b0\b/, "空格").replaceAll(",", "、").replaceAll("/", "；")}。`,
  move: (_, state, move) => `数字 ${move} 向${WAYS[wayOf(state, move)]}滑`,
  target: ({ detail: { tile, row, column } }) => `第 ${row} 行第 ${column} 列：${nameOf(Number(tile))}`,
  notations: { short: "局面逐行书写，0 是空格。一步记作滑动的那个方块上的数字。" },
  noLoopFree: "只为 2 × 2 的棋盘列出无环解。棋盘再大，解就多得数不清了。",
  captions: { goal: "目标" },
  parameters: {},
  faults: {
    "missing-board": ({ field }) => `请输入${boardName(field)}，例如 2,8,3/1,6,4/7,0,5。`,
    "bad-tile": ({ field, text }) => `${boardName(field)}里有“${text}”。方块请用数字表示，空格用 0。`,
    "board-shape": ({ field, cells, rows }) =>
      rows === 1
        ? `${boardName(field)}有 ${grouped(cells)} 格。请给出 4、9 或 16 格，或者用 / 分行。`
        : `${boardName(field)}有 ${grouped(rows)} 行，共 ${grouped(cells)} 格。棋盘须有 2 至 4 行，每行一样长，为 2 至 4 格。`,
    "repeated-tile": ({ field, tile }) => `${boardName(field)}里有不止一个${nameOf(tile)}。`,
    "missing-tile": ({ field, tile }) =>
      `${boardName(field)}里没有${nameOf(tile)}。${tile === GAP ? "请用 0 表示空格。" : ""}`,
    "board-mismatch": ({ rows, columns }) =>
      `目标局面须和初始局面一样，是 ${rows} 行 ${columns} 列。留空则按顺序排列。`,
  },
  refusals: {
    "no-such-tile": ({ tile }) => `棋盘上没有数字 ${tile}。`,
    "not-beside-gap": ({ tile }) => `数字 ${tile} 不在空格旁边。`,
  },
  search: {
    estimates: {
      simple: { name: "错位方块数", meaning: "不在目标位置的方块数" },
      strong: { name: "曼哈顿距离", meaning: "每个方块与目标位置相差的行数、列数之和" },
    },
  },
  form: {
    start: "初始",
    goal: "目标",
    placeholder: "输入或粘贴一个局面",
    inOrder: "按顺序排列，空格在最后",
    arrange: "手动摆放",
    howToArrange: "点棋盘上的两格，互换它们。",
    noBoard: "输入框里是一个局面时，这里才会显示。",
    rows: "行数",
    columns: "列数",
    presets: {
      easy: "入门",
      nilsson: "绕空格排成一圈",
      first: "短题（蓝桥杯样例 1）",
      second: "长题（蓝桥杯样例 2）",
      hardest: "最难的八数码",
      fifteen: "十五数码",
      loyd: "14、15 对调：无解",
    },
  },
};

export default zh;
