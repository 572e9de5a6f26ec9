import { counted, grouped } from "../../i18n/format.js";

/** @typedef {import("../kind.js").KindWords<import("../../types.js").RiverPuzzle>} Words */

/** @param {string} text a state or a move */
const heads = (text) => text.split(",").slice(0, 2).map(Number);

/** @type {(monks: number, monsters: number) => string} */
const partyEn = (monks, monsters) =>
  [monks && counted(monks, "monk"), monsters && counted(monsters, "monster")].filter(Boolean).join(" and ") ||
  "nobody";

/** @type {(monks: number, monsters: number) => string} */
const partyZh = (monks, monsters) =>
  [monks && `${monks} 个和尚`, monsters && `${monsters} 个妖怪`].filter(Boolean).join("和 ") || "没有人";

/** @type {Words} */
const en = {
  title: "Monks and monsters",
  rules: ({ boat, checkBoat }) =>
    `Bring everyone across, ${boat === 1 ? "one" : `1 ${boat === 2 ? "or" : "to"} ${boat}`} at a time. Wherever there are monks, ${checkBoat ? "on a bank or in the boat" : "except in the boat"}, monsters must not outnumber them.`,
  howToPlay: "Tap passengers to put them aboard, then row.",
  brief: ({ boat }) => `The boat holds ${boat}, and monsters must never outnumber monks.`,
  whyUnsolvable: (_, reachable) =>
    reachable === 1n
      ? "no crossing is possible from the start"
      : `all ${grouped(reachable)} reachable states were tried`,
  moves: (count) => counted(count, "crossing"),
  between: (low, high) => `between ${grouped(low)} and ${grouped(high)} crossings`,
  state(puzzle, state) {
    const [monks, monsters] = heads(state);
    return `Left bank: ${partyEn(monks, monsters)}. Right bank: ${partyEn(puzzle.monks - monks, puzzle.monsters - monsters)}. The boat is on the ${state.endsWith("L") ? "left" : "right"}.`;
  },
  move(state, move) {
    const [monks, monsters] = heads(move);
    const alone = monks + monsters === 1;
    return `${partyEn(monks, monsters)} ${state.endsWith("L") ? (alone ? "crosses" : "cross") : alone ? "returns" : "return"}`;
  },
  target: ({ role, detail: { who, count } }) =>
    role === "row"
      ? "Row across"
      : role === "board"
        ? `Put a ${who} aboard (${count} ashore)`
        : `Put a ${who} ashore (${count} aboard)`,
  notation:
    "The book’s notation. A state is [left monks, left monsters, right monks, right monsters, boat: 0 left, 1 right]. An action is [change in left monks, change in left monsters, 0 crossing or 1 returning].",
  noLoopFree:
    "Loop-free solutions are listed for up to 60 passengers. Beyond that they are countless, and wander for thousands of crossings.",
};

/** @type {Words} */
const zh = {
  title: "妖怪和和尚过河",
  rules: ({ boat, checkBoat }) =>
    `把所有人送到右岸。小船每次载 ${boat === 1 ? 1 : `1 至 ${boat}`} 人，不能空船过河。${checkBoat ? "无论在两岸还是船上" : "无论在哪一岸"}，只要有和尚，妖怪就不能比和尚多。`,
  howToPlay: "点和尚或妖怪让他们上船，再点“开船”。",
  brief: ({ boat }) => `小船可载 ${boat} 人，妖怪不能比和尚多。`,
  whyUnsolvable: (_, reachable) =>
    reachable === 1n ? "从起点一步也走不了" : `全部 ${grouped(reachable)} 个可达状态都已试过`,
  moves: (count) => `${grouped(count)} 次渡河`,
  between: (low, high) => `${grouped(low)} 至 ${grouped(high)} 次渡河`,
  state(puzzle, state) {
    const [monks, monsters] = heads(state);
    return `左岸：${partyZh(monks, monsters)}。右岸：${partyZh(puzzle.monks - monks, puzzle.monsters - monsters)}。船在${state.endsWith("L") ? "左" : "右"}岸。`;
  },
  move(state, move) {
    const [monks, monsters] = heads(move);
    return `${partyZh(monks, monsters)}${state.endsWith("L") ? "过河" : "返回"}`;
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
};

export const words = { en, zh };
