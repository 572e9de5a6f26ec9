import { clipped, grouped } from "../../../i18n/format.js";
import plain from "../../plain/words/zh.js";
import { moveOf } from "../table.js";

/** @import { Puzzle, Table } from "../definition.js" */

/** @type {Record<string, string>} */
const FIELDS = { edges: "边", start: "起点", goal: "目标", h: "估计值", show: "图案" };

/** @type {(fault: { field: string, line: number, text: string, isJson?: boolean }) => string} */
const place = ({ field, line, text, isJson }) =>
  `${FIELDS[field]}的第 ${grouped(line)} ${isJson ? "项" : "行"}“${text}”`;

/** @param {Table} table */
const goalOf = ({ names, goals }) =>
  goals.length === 0 || goals.length > 3
    ? "目标"
    : goals.map((goal) => `“${clipped(names[goal])}”`).join("或");

/** @param {Puzzle} puzzle */
const aim = ({ start, table }) =>
  table.drawings
    ? "从起点走到目标。"
    : `从“${clipped(start)}”走到${goalOf(table)}。${table.estimates ? "h 是估计的剩余代价。" : ""}`;

/** @type {import("./en.js").Words} */
const zh = {
  ...plain,
  rules: aim,
  brief: aim,
  summary: ({ start, table }) =>
    `${table.drawings ? "你的题目" : `${clipped(start)} → ${goalOf(table).replace(/^“|”$/g, "").replaceAll("”或“", " 或 ")}`}，共 ${grouped(table.names.length)} 个局面`,
  source: "你最近输入的六张图保存在示例菜单里。",
  whyUnsolvable: (puzzle, ...rest) =>
    puzzle.table.goals.length ? plain.whyUnsolvable(puzzle, ...rest) : "没有一个局面是目标",
  move({ table }, state, move) {
    const made = moveOf(table, state, move);
    return made && table.names[made.to] === move ? `走到 ${move}` : move;
  },
  target: ({ detail: { name } }) => `节点 ${name}`,
  captions: { start: "起点", goal: "目标", more: "另有 # 个" },
  notations: { short: "局面用名字表示。每一步用边上的标签表示，没有标签就写走到了哪里。" },
  noLoopFree: "只为 60 个局面以内的题目列出无环解。再大，解就太多、太长了。",
  faults: {
    "missing-field": ({ field }) =>
      field === "edges" ? "请输入边，每行一条，例如 S - A 3。" : `哪个是${FIELDS[field]}？请写出它的名字。`,
    "bad-line": (fault) =>
      `${place(fault)}${
        fault.field === "show"
          ? "不是图案。图案是由若干行文字组成的列表"
          : fault.field === "h"
            ? `不是估计值。请写一个名字和一个数，例如 ${fault.isJson ? '"S": 7' : "S 7"}`
            : `不是一条边。请写两个名字，后面可以跟代价，例如 ${fault.isJson ? '{"from": "S", "to": "A", "cost": 3}' : "S - A 3"}`
      }。`,
    "bad-cost": ({ field, line, text, isJson }) =>
      `${FIELDS[field]}的第 ${grouped(line)} ${isJson ? "项" : "行"}写了“${text}”。${field === "h" ? "估计值要是不小于 0 的数" : "代价要大于 0、不超过 1,000,000，最多三位小数"}。`,
    "unclear-cost": (fault) =>
      `${place({ ...fault, field: "edges" })}看不出名字到哪里结束。请写成 S - A 3 的样子，带空格的名字要加引号。`,
    "unclear-header": (fault) =>
      `${place({ ...fault, field: "edges" })}可能是一条边，也可能是竞赛输入里的点数和边数。是边，请在两个名字之间加上 -；否则请删掉它，写起点和终点的那一行也要删掉。`,
    "two-values": (fault) =>
      `${place(fault)}${fault.field === "h" ? "给同一个局面写了第二个估计值" : "与前面的同一条边代价不同"}，请只留一个。`,
    "unknown-state": ({ field, name, nearest }) =>
      `${FIELDS[field] ?? field}里的“${clipped(name)}”不在任何一条边上。${nearest ? `最接近的名字是“${clipped(nearest)}”。` : ""}`,
    "table-too-large": ({ field, limit }) =>
      `题目太大了：最多 ${grouped(limit)} ${field === "states" ? "个局面" : "条边"}。`,
    "bad-json": ({ field, line, column }) =>
      `${FIELDS[field] ?? field}的 JSON 在第 ${grouped(line)} 行第 ${grouped(column)} 列有错。`,
    "bad-name": ({ name, limit }) =>
      name
        ? `“${clipped(name)}”不能当名字：最多 ${grouped(limit)} 个字，而且不能换行。`
        : "名字和标签不能为空。",
    "bad-state": ({ example }) => `没有叫这个名字的局面。局面的名字如“${clipped(example)}”。`,
  },
  refusals: { "no-such-move": () => "从这里没有这种走法。" },
  search: {
    estimates: { simple: { ...plain.search.estimates.simple, name: "你给的估计值" } },
    whyNotReversible: "要从目标往回搜，必须恰好有一个目标。",
  },
  form: {
    edges: "边",
    edgesHelp: "可从表格粘贴",
    edgesPlaceholder: "S - A 3  # 双向\nA -> G 2 # 单向",
    start: "起点",
    goal: "目标",
    goalPlaceholder: "G 或 G, H",
    h: "估计值",
    hPlaceholder: "可不填\nS 7",
    directed: "“S A”和“S,A”是单向边",
    python: "用 Python 来写",
    table: (states, moves) => `一张有 ${grouped(states)} 个局面、${grouped(moves)} 种走法的表。`,
    unread: "一张表，太长，不在这里显示。",
    typeInstead: "改为输入一张图",
    showText: "编辑它的文本",
    header: (text) => `第一行“${clipped(text)}”被当作表头跳过了。`,
    twins: ([one, other]) => `“${clipped(one)}”和“${clipped(other)}”算两个不同的点，是不是大小写打错了？`,
    ends: "起点和目标是从你的边里取的，请核对。",
    estimatesCleared: "上一张图的估计值已清除。",
    use: (name) => `改用“${clipped(name)}”`,
    clearEstimates: "清除估计值",
    clearDrawings: "清除图案",
    showLine: "转到这一行",
    credit: {
      title: "关于这张地图",
      text: "道路和各城到布加勒斯特的直线距离，出自 Russell 和 Norvig 的《人工智能：现代方法》第 3 章。",
    },
    saved: { prompt: "示例和你输入过的图", title: "你输入过的图" },
    savedName: (ends, rows, first) => `${ends}，共 ${grouped(rows)} 行：${first}${rows > 1 ? " …" : ""}`,
    presets: {
      six: "六个节点：各算法走法不同",
      misleading: "错误的估计误导 A*",
      romania: "罗马尼亚地图（Russell、Norvig）",
    },
  },
};

export default zh;
