import { colourNames } from "../puzzles/frogs/words.js";
import { byCode, clipped, grouped, ordinal } from "./format.js";

/** @typedef {typeof import("./en.js").en} Strings */

/** @param {number} row */
const rowName = (row) => (row === 1 ? "初始局面" : "目标局面");
const PLACES = { left: "左岸", right: "右岸", boat: "船上" };
/** @type {Record<string, string>} */
const FIELDS = { monks: "和尚人数", monsters: "妖怪人数", boat: "船的载客数", reach: "最远跳跃距离" };

/** @type {Strings["fault"]} */
const fault = byCode({
  "missing-row": ({ row }) => `请输入${rowName(row)}，例如 ${row === 1 ? "*WWBB" : "WWBB*"}。`,
  "extra-row": () => "这里不止两行。初始局面和目标局面各写一行即可。",
  "unknown-symbol": ({ row, cup, symbol }) =>
    `${rowName(row)}的第 ${cup} 个杯子里是“${symbol}”。青蛙请用 W、B、R、G、Y、P 表示，空杯用 *。`,
  "too-many-cups": ({ row, cups, limit }) =>
    `${rowName(row)}有 ${grouped(cups)} 个杯子，最多只能有 ${limit} 个。`,
  "no-empty-cup": ({ row }) =>
    `${rowName(row)}里没有空杯。请用 * 表示空杯；如果是粘贴来的，星号可能被 Markdown 吞掉了。`,
  "length-mismatch": ({ start, goal }) => `初始局面有 ${start} 个杯子，目标局面却有 ${goal} 个。`,
  "frog-mismatch": ({ symbol, start, goal }) =>
    symbol === "*"
      ? `初始局面有 ${start} 个空杯，目标局面却有 ${goal} 个。`
      : `初始局面有 ${start} 只${colourNames.zh[symbol]}青蛙，目标局面却有 ${goal} 只。`,
  "too-much-text": ({ limit }) => `文字太长，最多 ${grouped(limit)} 字节。`,
  "too-many-moves": ({ limit }) => `答案太长，最多 ${grouped(limit)} 步。`,
  "out-of-range": ({ field, min, max }) =>
    `${FIELDS[field] ?? field}必须是 ${min} 到 ${grouped(max)} 之间的整数。`,
  "nobody-to-carry": () => "没有人要过河。请至少加一个和尚或妖怪。",
  "outnumbered-at-start": ({ monks, monsters }) =>
    `还没过河，${grouped(monsters)} 个妖怪就已经多于 ${grouped(monks)} 个和尚了。`,
  "bad-state": ({ example }) => `这不是本题的状态。状态的写法如 ${example}。`,
  "bad-move": ({ example }) => `这不是一步走法。走法的写法如 ${example}。`,
  "bad-argument": ({ field }) => `“${field}”的值无效。`,
  "out-of-memory": () => "所需内存超出了求解器的上限。",
  unavailable: () => "求解器无法启动。它需要 WebAssembly 和 Web Worker，其中之一被禁用或加载失败。",
});

/** @type {Strings["refusal"]} */
const refusal = byCode({
  "empty-boat": () => "空船过不了河，总得有人划船。",
  "boat-overloaded": ({ limit }) => `小船最多只能载 ${limit} 人。`,
  "not-enough-passengers": ({ place, monks, monsters }) =>
    `${PLACES[place]}只有 ${monks} 个和尚和 ${monsters} 个妖怪。`,
  "monks-outnumbered": ({ place, monks, monsters }) =>
    `这样${PLACES[place]}的 ${monsters} 个妖怪就会多于 ${monks} 个和尚。`,
  "no-such-cup": ({ cup }) => `没有 ${cup} 号杯，杯子从 1 开始编号。`,
  "no-frog": ({ cup }) => `${cup} 号杯里没有青蛙。`,
  "cup-taken": ({ cup }) => `${cup} 号杯里已经有青蛙了。`,
  "over-empty-cup": ({ cup }) => `青蛙只能越过青蛙，而 ${cup} 号杯是空的。`,
  "too-far": ({ reach }) => `太远了，青蛙一次最多跳 ${reach} 格。`,
});

/** @type {Strings} */
export const zh = {
  fault,
  refusal,
  notice: byCode({
    "bad-parameter": ({ name, value }) => `参数“${name}”不能是“${clipped(value)}”，已忽略。`,
    "illegal-move": ({ step }) => `保存的对局中第 ${grouped(step)} 步不合规则，对局停在这一步之前。`,
    "step-past-end": ({ step }) => `没有第 ${grouped(step)} 步，已显示最后一步。`,
    "game-too-long": ({ limit }) => `一局最多 ${grouped(limit)} 步，其余的已略去。`,
  }),
  miss: byCode({
    "no-such-solution": ({ number }) => `没有第 ${ordinal(number)} 个解。`,
    "solution-out-of-reach": ({ number }) => `在允许的时间和内存之内没能找到第 ${ordinal(number)} 个解。`,
  }),
  problem: byCode({
    refused: ({ reason }) => refusal(reason),
    "not-one-move": () => "一步走不到这个状态。",
    "wrong-start": ({ start }) => `本题从 ${start} 开始，请按从起点到目标的顺序列出状态。`,
    "wrong-direction": ({ boat }) => `方向反了，船现在在${PLACES[boat]}。`,
    "wrong-result": ({ move, expected }) => `走 ${move} 之后应当是 ${expected}。`,
    "not-a-state": () => "这不是本题的状态。",
    unreadable: () => "这既不是状态，也不是走法。",
    "another-solution": () => "粘贴了多个解，只检查了第一个。",
  }),
  betweenSentences: "",
  dismiss: "知道了",
  retry: "重试",
  loadFailed: "这部分内容加载失败。请检查网络后重试，或刷新页面。",
  fullPage: "在 Hopcross 中打开",
  captions: { goal: "目标", row: "开船" },
  view: "视图",
  views: { solutions: "解法", play: "试玩", search: "搜索" },
  answer: {
    solving: "正在求解…",
    waiting: "暂无答案",
    lastGood: "图中是另一道题。",
    shortest: "已证明最少",
    already: "初始局面就是目标",
    unsolvable: "无解",
    atLeast: (moves) => `至少 ${moves}`,
    searching: "正在验证是否最少",
    unproven: "尚未证明最少",
    noneYet: "还没有找到解",
    outOfMemory: "内存额度已用完",
    progress: "已用时间",
    cancel: "取消",
    keepSearching: "继续搜索",
  },
  transport: {
    name: "播放控制",
    play: "播放",
    pause: "暂停",
    back: "上一步",
    forward: "下一步",
    position: "进度",
    stepOf: (step, length) => `第 ${grouped(step)} 步，共 ${grouped(length)} 步`,
    speed: "速度",
  },
  moves: { name: "步骤", start: "起点", notation: "记法" },
  plane: {
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示全图",
    keys: "方向键在状态之间移动，回车键选择。Shift 加方向键平移，+ 和 − 缩放，0 显示全图。",
  },
  solutions: {
    tryIt: "自己试试",
    resume: "继续我的对局",
    takeOver: "从这里开始玩",
    paths: "全部最短路径",
    pathsHint: "点击分支可切换路线",
    pathsPart: (shown, all) => `共 ${grouped(all)} 个状态，只画出此解附近的 ${grouped(shown)} 个`,
    node: (step, state) => `第 ${step} 步。${state}`,
    none: "没有任何路径通向目标。",
    seeWhy: "看看搜索如何走到尽头",
    needsProof: "证明了最少步数之后，才会统计解的个数。",
    counting: "正在统计解的个数…",
    countingFor: (number) => `正在统计解的个数，数完就打开第 ${number} 个。现在显示的是另一个解。`,
    tooMany: "状态太多，在允许的时间和内存之内数不完，也画不出。",
    unfinished: "解的个数还没有统计完。",
    keepCounting: "继续统计",
    set: "解的范围",
    sets: { shortest: "最短解", "loop-free": "无环解" },
    count: (count, exact) => `${exact ? "共" : "至少"} ${count} 个解`,
    showInFull: "显示完整数字",
    one: (number) => `第 ${number} 个解`,
    previousPage: "上一页",
    nextPage: "下一页",
    previous: "上一个解",
    next: "下一个解",
    last: "最后",
    goTo: "跳到第几个",
    go: "跳转",
    badNumber: "请输入解的序号，例如 2。",
  },
  play: {
    undo: "撤销",
    redo: "重做",
    restart: "重来",
    hint: "提示",
    solve: "自动走完",
    made: "已走步数",
    remaining: "最少还需",
    moved: (move) => `${move}。`,
    kept: "这一步仍在最短路径上。",
    strayed: "这一步偏离了最短路径。",
    hopeless: "本题无解，怎么走都到不了目标。",
    thinking: "正在想下一步…",
    noHint: "没能及时找到通向目标的走法。",
    hinted: (move, proven) => `提示：${move}。${proven ? "" : "这是目前找到的最好走法，尚未证明最优。"}`,
    full: (limit) => `一局最多 ${grouped(limit)} 步。请撤销或重来。`,
    won: (moves) => `成功！共 ${moves}。`,
    reached: (moves) => `到达目标，共 ${moves}。`,
    finishedBySolver: (moves) => `求解器替你走完了，一共 ${moves}。`,
    undoRestores: "点“撤销”可以找回你的对局。",
    optimal: "这就是最少的步数。",
    beatable: (fewest) => `其实 ${fewest}就够了。`,
    unproven: "求解器没有找到更短的解，但尚未证明。",
    rank: (number, count) =>
      count === "1" ? "这是唯一的最短解。" : `这是 ${count} 个最短解中的第 ${number} 个。`,
    check: "检查我的答案",
    checkLabel: "状态序列、走法或步数都行",
    checkGo: "检查",
    checkEmpty: "请先粘贴你的状态序列或走法。",
    correct: (moves) => `你的答案合乎规则，用 ${moves}到达目标。`,
    fixFirst: "请先改正上面的题目。",
    noMoves: "这段文字里没有找到任何一步。",
    claims: { right: "答案正确。", wrong: "答案不对。", open: "求解器还不能证明这个答案是对是错。" },
    unfinished: "你的答案每一步都合乎规则，但最后没有停在目标上。",
    flawAt: (step, text) => `第 ${grouped(step)} 步${text && `“${text}”`}：`,
  },
};
