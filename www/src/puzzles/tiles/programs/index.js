import breadthFirst from "./breadth-first.py?raw";
import manhattan from "./manhattan.py?raw";

/** @type {import("../../../session/puzzle.js").Programs} */
export default {
  hasCases: true,
  program: {
    brief: {
      en: "Read the start and the goal, each a line of nine such as `12345678.` with a dot for the gap. Print the fewest slides, or -1.",
      zh: "读入两行：初态和终态，每行九个字符，如 `12345678.`，句点是空格。输出最少步数，无解输出 -1。",
    },
    examples: [{ id: "breadth-first", source: breadthFirst, names: { en: "Breadth-first", zh: "广度优先" } }],
  },
  heuristic: {
    brief: {
      en: "`state` and `goal` are tuples of rows, such as `((2, 8, 3), (1, 6, 4), (7, 0, 5))`, with 0 for the gap.",
      zh: "`state` 和 `goal` 是各行组成的元组，如 `((2, 8, 3), (1, 6, 4), (7, 0, 5))`，0 是空格。",
    },
    examples: [{ id: "manhattan", source: manhattan, names: { en: "Manhattan distance", zh: "曼哈顿距离" } }],
  },
};
