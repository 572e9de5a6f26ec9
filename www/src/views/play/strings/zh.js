import { byCode, grouped } from "../../../i18n/format.js";

/** @param {number} [number] of one solution among several */
const subject = (number) => (number ? `第 ${grouped(number)} 个解` : "答案");

/** @type {import("./en.js").Strings} */
const zh = {
  undo: "撤销",
  redo: "恢复",
  restart: "重来",
  hint: "提示",
  solve: "自动走完",
  made: "已走步数",
  remaining: "最少还需",
  statement: (text) => `${text}。`,
  exclamation: (text) => `${text}！`,
  kept: "这样走，仍能用最少的步数完成。",
  strayed: "这一步绕远了。",
  hopeless: "本题无解，怎么走都到不了目标。",
  deadEnd: "从这里已经到不了目标了。",
  stuck: "卡住了，一步也走不了。",
  undoToWinnable: "退到还能赢的那一步",
  thinking: "正在想下一步…",
  noHint: (canUndo) => `没找到从这里通向目标的走法。${canUndo ? "撤销几步试试。" : ""}`,
  hinted: (move, proven) => `提示：${move}。${proven ? "" : "这是目前找到的最好走法，尚未证明最优。"}`,
  full: (limit) => `一局最多 ${grouped(limit)} 步。请撤销或重来。`,
  stars: { solved: "过关", unaided: "没用提示", fewest: "步数最少" },
  star: (star, isEarned) => `${star}：${isEarned ? "得一颗星" : "没得星"}`,
  finishedBySolver: (moves) => `电脑替你走完了，一共${moves}。`,
  undoRestores: "点“撤销”可以找回你的对局。",
  optimal: "这就是最少的步数。",
  beatable: (fewest) => `其实${fewest}就够了。`,
  unproven: "求解器没有找到更短的解，但尚未证明。",
  rank: (number, count) =>
    count === "1" ? "这是唯一的最短解。" : `这是 ${count} 个最短解中的第 ${number} 个。`,
  check: "检查我的答案",
  checkLabel: "粘贴程序的输出，或写出每一步的局面、走法，只写步数也行",
  checkGo: "检查",
  checkEmpty: "请先粘贴你的状态序列或走法。",
  correct: (_, success, number) => `你的${subject(number)}合乎规则：${success}。`,
  fixFirst: "请先改正上面的题目。",
  noMoves: "这段文字里没有找到任何一步。",
  notRead: "没能读懂这段文字。",
  notJudged: "答案未必有错，可以照下面的例子改写。",
  example: "每行写一个局面，开头像这样：",
  claims: {
    right: "答案正确。",
    high: "答案不对：步数多了。",
    low: "答案不对：步数少了。",
    solvable: "答案不对：本题有解。",
    unsolvable: "答案不对：本题无解。",
    open: "求解器还不能证明这个答案是对是错。",
  },
  unfinished: (number) => `你的${subject(number)}每一步都合乎规则，但最后没有停在目标上。`,
  flawAt: (step, text, number) =>
    `${step ? `${number ? `${subject(number)}的` : ""}第 ${grouped(step)} 步` : ""}“${text}”：`,
  problem: byCode({
    "not-one-move": () => "一步走不到这个状态。",
    "wrong-start": ({ start }) => `本题从 ${start} 开始。`,
    "wrong-direction": ({ outward }) => `方向反了，船现在在${outward ? "左" : "右"}岸。`,
    "wrong-result": ({ move, expected }) => `走 ${move} 之后应当是 ${expected}。`,
    "no-such-move": () => "往这个方向走不了。",
    "not-a-state": () => "这不是本题的状态。",
    "after-goal": () => "在这一步之前就已经到达目标了。",
    "wrong-total": ({ said, moves }) =>
      `每一步都对，但一共是 ${grouped(moves)} 步，不是 ${grouped(said)} 步。`,
    unreadable: () => "没能把它读成局面或走法。",
  }),
  readAs: "读作",
  chooseReading: "选一种读法…",
  reading: (what, details) => (details.length ? `${what}：${details.join("、")}` : what),
  readings: {
    states: "局面",
    moves: "走法",
    monks: "和尚",
    monsters: "妖怪",
    boat: "船",
    direction: "方向",
    from: "起点",
    to: "终点",
    "both-banks": "两岸都写",
    "far-bank": "先写对岸",
    names: "各岸有谁",
    words: "文字描述",
    "right-to-left": "从右岸到左岸",
    backwards: "倒序",
    "last-first": "先写最后一个桶",
    "from-0": "从 0 数起",
    "by-size": "用容量称呼各桶",
    symbols: "符号以首行为准",
    slider: "滑动的方块",
    "slider-direction": "方块移动的方向",
    "gap-direction": "空格移动的方向",
    numbers: "乘客的编号",
  },
  linesRead: (read, all) => `共 ${grouped(all)} 行，读取了 ${grouped(read)} 行`,
  marks: { read: "已读取：", wrong: "有错：", unread: "没读懂：" },
  moreLines: (count) => `另有 ${grouped(count)} 行`,
  tally: (right, all) =>
    right === all
      ? `你的 ${grouped(all)} 个解都对。`
      : `你的 ${grouped(all)} 个解中有 ${grouped(right)} 个是对的。`,
  found(found, count, isExact) {
    if (isExact && count === "1") return `唯一的最短解你${found ? "找到了" : "没找到"}。`;
    return `最短解${isExact ? "共" : "至少"}有 ${count} 个，你找到了 ${grouped(found)} 个。`;
  },
  repeats: (count) => `有 ${grouped(count)} 个与前面的重复。`,
  replay: "回放其中一个解",
  solution: (number, result) => `第 ${grouped(number)} 个解：${result}`,
  results: { right: "正确", wrong: "有错", unfinished: "没走完", unread: "没读懂" },
  moreSolutions: (count) => `另有 ${grouped(count)} 个`,
};

export default zh;
