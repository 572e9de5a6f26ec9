import { grouped } from "../../../i18n/format.js";
import { amountPoured, amountsOf, OUTSIDE, readPour, writeGoal } from "../notation.js";

/** @type {Record<string, string>} */
const FIELDS = { sizes: "容量", start: "初始水量", goal: "目标水量", at: "状态" };

/** @param {import("../definition.js").Puzzle} puzzle */
function aim({ goal }) {
  if (!Array.isArray(goal)) return `让任意一个桶里恰好有 ${goal} 升水。`;
  const amounts = goal.flatMap((amount, jug) => (amount === null ? [] : [` ${jug + 1} 号桶有 ${amount} 升`]));
  return amounts.length ? `让${amounts.join("、").replaceAll("、 ", "、")}。` : "任何水量都算达成目标。";
}

const brief = "每次都要倒到一个桶空了或另一个桶满了为止。";

/** @type {import("./en.js").Words} */
const zh = {
  rules: (puzzle) => `${aim(puzzle)}${brief}${puzzle.tap ? "也可以在水龙头把一个桶接满，或把它倒空。" : ""}`,
  summary: ({ sizes, goal, tap }) =>
    `${sizes.join("、")} 升的桶${tap ? "和水龙头" : ""} → ${writeGoal(goal)} 升`,
  source: "本题出自《算法的乐趣》第 5 章。",
  howToPlay: ({ tap }) => `先点一个桶，再点${tap ? "水龙头接满，或点" : ""}要倒进哪里。`,
  brief: (puzzle) => aim(puzzle) + brief,
  whyUnsolvable(_, reachable, argument) {
    if (!argument) return `能走到的 ${grouped(reachable ?? 0n)} 个局面都已试过`;
    if (argument.code === "total") return `总水量始终是 ${argument.figure} 升，与目标对不上`;
    return argument.code === "multiples"
      ? `每个桶的水量始终是 ${argument.figure} 的倍数`
      : "每倒一次，总有一个桶是空的或满的";
  },
  moves: (count) => `倒水 ${grouped(count)} 次`,
  fewest: (count) => `最少倒水 ${grouped(count)} 次`,
  success: (count) => `倒水 ${grouped(count)} 次，正好量出`,
  between: (low, high) => `倒水 ${grouped(low)} 至 ${grouped(high)} 次`,
  state: ({ sizes }, state) =>
    `${amountsOf(state)
      .map((amount, jug) => `${sizes[jug]} 升的桶里有 ${amount} 升`)
      .join("，")}。`,
  move({ sizes }, state, move) {
    const { from, to } = readPour(move);
    if (from === OUTSIDE) return `接满 ${to + 1} 号桶`;
    if (to === OUTSIDE) return `倒空 ${from + 1} 号桶`;
    const amount = amountPoured(sizes, amountsOf(state), { from, to });
    return `从 ${from + 1} 号桶往 ${to + 1} 号桶倒${amount ? ` ${amount} 升` : "水"}`;
  },
  target: ({ role, detail: { cell, amount, size } }) =>
    role === "jug"
      ? `${Number(cell) + 1} 号桶：容量 ${size} 升，现有 ${amount} 升`
      : role === "tap"
        ? "在水龙头接满"
        : "倒空浇花",
  notations: {
    short: "3,5,0 是各桶的水量。1>2 表示从 1 号桶倒进 2 号桶。有水龙头时，0>1 是接满 1 号桶，1>0 是倒空它。",
  },
  noLoopFree:
    "只为两个桶（或没有水龙头时的三个桶）、容量约 30 升以内的题目列出无环解。再大，解就太多、太长了。",
  captions: {
    jug: "# 号桶",
    unit: " 升",
    tap: "接满",
    drain: "倒空",
    goal: "目标：#",
    goalInAny: "目标：任一桶有 # 升",
  },
  parameters: { sizes: "每个桶的容量", at: "每个水量" },
  faults: {
    "jug-count": ({ jugs, min, max }) =>
      `请写出 ${min} 至 ${max} 个桶的容量，例如 8,5,3。${jugs > max ? `现在有 ${grouped(jugs)} 个。` : ""}`,
    "amount-count": ({ field, amounts, jugs }) =>
      `有 ${jugs} 个桶，${FIELDS[field]}却写了 ${grouped(amounts)} 个。${field === "goal" ? "请每桶写一个，不限的写 ?；或只写一个数，表示任一桶。" : "请每桶写一个，或者留空。"}`,
    "bad-amount": ({ field, text }) =>
      text ? `${FIELDS[field]}里的“${text}”不是整数。` : `${FIELDS[field]}里多了一个逗号，或少了一个数。`,
    "mixed-units": ({ field }) => `${FIELDS[field]}里混用了两种单位，请统一成一种。`,
    "does-not-fit": ({ field, jug, amount, size }) =>
      `${FIELDS[field]}是 ${amount} 升，可${jug ? ` ${jug} 号桶` : "最大的桶也"}只能装 ${size} 升。`,
  },
  refusals: {
    "no-such-jug": ({ jug }) => `没有 ${jug} 号桶，桶从 1 开始编号。`,
    "no-tap": () => "这道题没有水龙头，水也不能倒掉。",
    "same-jug": () => "水只能从一处倒到另一处。",
    "jug-empty": ({ jug }) => `${jug} 号桶是空的，没有水可倒。`,
    "jug-full": ({ jug }) => `${jug} 号桶已经满了。`,
  },
  search: {
    estimates: { simple: { name: "水量不对的桶", meaning: "水量还不对的桶数除以 2，向上取整" } },
    whyNotReversible: "倒过去的水多半倒不回来，所以无法从目标往回搜。",
    graph: { key: "越往右 {0} 号桶的水越多，越往上 {1} 号桶的水越多。" },
  },
  form: {
    sizes: "容量",
    start: "初始",
    goal: "目标",
    tap: "有水龙头",
    firstFull: "第一桶装满",
    allEmpty: "全空",
    goalPlaceholder: "4,?,0 或只写 4",
    presets: {
      book: "三个桶等分 8 升水",
      tap: "用 3 升和 5 升的桶量出 4 升",
      textbook: "让 4 升的桶里有 2 升",
      oil: "韩信分油：等分 10 升",
      wine: "泊松分酒：等分 12 升",
      four: "四个桶：24 升分三份",
      unsolvable: "用 6 升和 4 升量 3 升：无解",
    },
  },
};

export default zh;
