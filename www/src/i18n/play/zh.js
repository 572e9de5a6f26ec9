import { grouped } from "../format.js";

/** @type {import("./en.js").Strings} */
const zh = {
  undo: "撤销",
  redo: "恢复",
  restart: "重来",
  hint: "提示",
  solve: "自动走完",
  options: "下一步怎么走",
  findMove: "查找走法",
  moreMoves: (count) => `还有 ${grouped(count)} 种`,
  noSuchMove: "这里没有名字相符的走法。",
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
  stars: { solved: "过关", unaided: "未用提示", fewest: "步数最少" },
  star: (star, isEarned) => `${star}：${isEarned ? "得一颗星" : "没得星"}`,
  finishedBySolver: (moves) => `电脑替你走完了，一共${moves}。`,
  undoRestores: "点“撤销”可以找回你的对局。",
  optimal: "这就是最少的步数。",
  beatable: (fewest) => `其实${fewest}就够了。`,
  unproven: "求解器没有找到更短的解，但尚未证明。",
  rank: (number, count) =>
    count === "1" ? "这是唯一的最短解。" : `这是 ${count} 个最短解中的第 ${number} 个。`,
  withCosts: {
    made: "已花代价",
    kept: "这一步走在最省的路上。",
    strayed: "刚才有更省的走法。",
    stars: { fewest: "代价最小" },
    optimal: "这就是最小的代价。",
    beatable: (cost) => `其实${cost} 就够了。`,
    unproven: "求解器没有找到代价更小的解，但尚未证明。",
    rank: (number, count) =>
      count === "1" ? "这是唯一的最优解。" : `这是 ${count} 个最优解中的第 ${number} 个。`,
  },
};

export default zh;
