import { crossing, PLACES } from "../../../i18n/crossing/zh.js";
import { grouped } from "../../../i18n/format.js";
import { headsOf } from "../notation.js";

/** @type {(monks: number, monsters: number) => string} */
const party = (monks, monsters) =>
  [monks && `${monks} 个和尚`, monsters && `${monsters} 个妖怪`].filter(Boolean).join("和 ") || "没有人";

/** @type {import("./en.js").Words} */
const zh = {
  ...crossing,
  rules: ({ boat, checkBoat }) =>
    `把所有人送到右岸。小船每次载 ${boat === 1 ? 1 : `1 至 ${boat}`} 人，不能空船过河。${checkBoat ? "无论在两岸还是船上" : "无论在哪一岸"}，妖怪一旦比和尚多，就会吃掉和尚。`,
  summary: ({ monks, monsters, boat, from }) =>
    `${from ? "从中途开始：" : ""}${monks} 个和尚，${monsters} 个妖怪，船载 ${boat} 人`,
  source: "本题即“传教士与野人”问题，这个版本出自《算法的乐趣》第 6 章。",
  howToPlay: () => "点和尚或妖怪让他们上船，再点“开船”。",
  brief: ({ boat }) => `把所有人送到右岸。小船可载 ${boat} 人；妖怪比和尚多，就会吃掉和尚。`,
  state(puzzle, state) {
    const [monks, monsters] = headsOf(state);
    return `左岸：${party(monks, monsters)}。右岸：${party(puzzle.monks - monks, puzzle.monsters - monsters)}。船在${state.endsWith("L") ? "左" : "右"}岸。`;
  },
  move(_, state, move) {
    const [monks, monsters] = headsOf(move);
    return `${party(monks, monsters)}${state.endsWith("L") ? "过河" : "返回"}`;
  },
  target({ role, detail: { who, count } }) {
    const name = who === "monk" ? "和尚" : "妖怪";
    return role === "row"
      ? "开船"
      : role === "board"
        ? `让一个${name}上船（岸上有 ${count} 个）`
        : `让一个${name}下船（船上有 ${count} 个）`;
  },
  notations: {
    short: "3,1,R 表示左岸有 3 个和尚、1 个妖怪，船在右岸。(0,2) 表示这一趟载 0 个和尚、2 个妖怪。",
    book: "局面是 [左岸和尚, 左岸妖怪, 右岸和尚, 右岸妖怪, 船：0 在左、1 在右]；动作是 [左岸和尚的变化, 左岸妖怪的变化, 0 过河、1 返回]。",
  },
  noLoopFree: "只为 60 人以内的题目列出无环解。人再多，解就多得数不清，而且一个解动辄上千步。",
  parameters: { monks: "和尚人数", monsters: "妖怪人数", boat: "船载人数" },
  faults: {
    "nobody-to-carry": () => "没有人要过河。请至少加一个和尚或妖怪。",
    "outnumbered-at-start": ({ monks, monsters }) =>
      `还没过河，${grouped(monsters)} 个妖怪就已经多于 ${grouped(monks)} 个和尚了。`,
  },
  refusals: {
    "empty-boat": () => "空船过不了河，总得有人划船。",
    "boat-overloaded": ({ limit }) => `小船最多只能载 ${limit} 人。`,
    "not-enough-passengers": ({ place, monks, monsters }) =>
      `${PLACES[place]}只有 ${monks} 个和尚和 ${monsters} 个妖怪。`,
    "monks-outnumbered": ({ place, monks, monsters }) =>
      `${PLACES[place]} ${monsters} 个妖怪、${monks} 个和尚，和尚会被吃掉！`,
  },
  remedy: {
    found: (boat) => `船至少要载 ${boat} 人才过得去。`,
    take: (boat) => `换成 ${boat} 人船`,
    more: "比较各种船",
  },
  search: {
    estimates: { simple: { name: "渡河次数", meaning: "假如谁也不会被吃掉，还要渡河的次数" } },
    unsafe: (reason) => ("place" in reason ? PLACES[reason.place] : ""),
    graph: {
      monks: "左岸的和尚数",
      monsters: "左岸的妖怪数",
      goal: "目标",
      key: "L、R 表示船在左岸、右岸。",
    },
  },
  form: {
    monks: "和尚",
    monsters: "妖怪",
    boat: "船载人数",
    banksOnly: "允许船上的妖怪多于和尚",
    map: "和尚与妖怪一样多时，最少渡河几次",
    mapKey: "× 表示无解。点任意一格就打开那道题。",
    heads: "和尚、妖怪各几个",
    seats: "船载",
    cell: (heads, boat, result) => `各 ${heads} 个，船载 ${boat} 人：${result}`,
    presets: {
      book: "传教士与野人：各三个",
      unsolvable: "各四个：无解",
      three: "三人船",
      five: "各五个，三人船",
      crowd: "五十人的大队伍",
    },
  },
};

export default zh;
