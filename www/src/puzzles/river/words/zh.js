import { grouped } from "../../../i18n/format.js";
import { headsOf } from "../scene/notation.js";

const PLACES = { left: "左岸", right: "右岸", boat: "船上" };

/** @type {(monks: number, monsters: number) => string} */
const party = (monks, monsters) =>
  [monks && `${monks} 个和尚`, monsters && `${monsters} 个妖怪`].filter(Boolean).join("和 ") || "没有人";

/** @type {import("./en.js").Words} */
const zh = {
  rules: ({ boat, checkBoat }) =>
    `把所有人送到右岸。小船每次载 ${boat === 1 ? 1 : `1 至 ${boat}`} 人，不能空船过河。${checkBoat ? "无论在两岸还是船上" : "无论在哪一岸"}，只要有和尚，妖怪就不能比和尚多。`,
  source: "本题出自《算法的乐趣》第 6 章。",
  howToPlay: "点和尚或妖怪让他们上船，再点“开船”。",
  brief: ({ boat }) => `小船可载 ${boat} 人，妖怪不能比和尚多。`,
  whyUnsolvable: (_, reachable = 0n) =>
    reachable === 1n ? "从起点一步也走不了" : `全部 ${grouped(reachable)} 个可达状态都已试过`,
  moves: (count) => `${grouped(count)} 次渡河`,
  between: (low, high) => `${grouped(low)} 至 ${grouped(high)} 次渡河`,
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
  notation:
    "书中的记法。状态是 [左岸和尚, 左岸妖怪, 右岸和尚, 右岸妖怪, 船：0 在左、1 在右]；动作是 [左岸和尚的变化, 左岸妖怪的变化, 0 过河、1 返回]。",
  noLoopFree: "只为 60 人以内的题目列出无环解。人再多，解就多得数不清，而且一个解动辄上千步。",
  captions: { goal: "目标", row: "开船" },
  parameters: { monks: "和尚人数", monsters: "妖怪人数", boat: "船的载客数" },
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
      `这样${PLACES[place]}的 ${monsters} 个妖怪就会多于 ${monks} 个和尚。`,
  },
  wrongDirection: (outward) => `方向反了，船现在在${outward ? "左" : "右"}岸。`,
  search: {
    estimates: { simple: "不考虑安全时所需的渡河次数" },
    notation: (state) => `${state} 表示左岸和尚数、左岸妖怪数、船的位置。`,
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
    boat: "载客数",
    banksOnly: "允许船上的妖怪多于和尚",
    map: "和尚与妖怪一样多时，最少渡河几次",
    mapKey: "× 表示无解。点任意一格就打开那道题。",
    heads: "和尚、妖怪各几个",
    seats: "载客",
    cell: (heads, boat, result) => `各 ${heads} 个，船载 ${boat} 人：${result}`,
    presets: {
      book: "书中的原题",
      unsolvable: "各四个：无解",
      three: "三人船",
      five: "各五个，三人船",
      crowd: "五十人的大队伍",
    },
  },
};

export default zh;
