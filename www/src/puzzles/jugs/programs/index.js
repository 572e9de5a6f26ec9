import breadthFirst from "./breadth-first.py?raw";
import wrongJugs from "./wrong-jugs.py?raw";

/** @type {import("../../../session/puzzle.js").Programs} */
export default {
  program: {
    brief: {
      en: "Read the puzzle, which is one line of JSON. Print a solution or the fewest moves.",
      zh: "读入题目（一行 JSON）。输出一个解，或最少步数。",
    },
    examples: [{ id: "breadth-first", source: breadthFirst, names: { en: "Breadth-first", zh: "广度优先" } }],
  },
  heuristic: {
    brief: {
      en: "`state` is the amounts, such as `(8, 0, 0)`. So is `goal`, with `None` for any amount; or it is one number that some jug must hold.",
      zh: "`state` 是各桶的水量，如 `(8, 0, 0)`。`goal` 写法相同，`None` 表示不限；也可能是一个数，某个桶里有这么多即可。",
    },
    examples: [
      { id: "wrong-jugs", source: wrongJugs, names: { en: "Half the wrong jugs", zh: "不对的桶数除以 2" } },
    ],
  },
};
