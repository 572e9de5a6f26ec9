import { grouped } from "../format.js";

/** @type {import("./en.js").Strings} */
const zh = {
  pair: (one, other) => `${one}：${other}`,
  badState: (text, why) => `画不出状态“${text}”。${why}`,
  breaksRules: "不合规则",
  deadEnd: (why) => `从这里到不了目标。${why}。`,
  moves: (tried, legal) =>
    tried === 0
      ? "这里无路可走"
      : `共 ${grouped(tried)} 种走法${legal === tried ? "" : legal ? `，${grouped(legal)} 种可行` : "，都不可行"}`,
  actions: (count) => `${grouped(count)} 个动作`,
  notShown: (count) => `另有 ${grouped(count)} 个未画出`,
  subjects: {
    game: "你的对局",
    best: "目前最好的解",
    shortest: (number) => `第 ${number} 个解`,
    "loop-free": (number) => `第 ${number} 个无环解`,
  },
  line: (name, length) => `${name}（${length}）`,
  ownRoute: (start, goal) => `从 ${start} 到 ${goal}`,
  ownPuzzle: (states) => `一道有 ${grouped(states)} 个状态的题`,
  paths: (count, moves) => `${count} 个最短解（${moves}）`,
  onlyOne: "地图画不下，只画出一个解",
  ribbons: (states) => `共 ${grouped(states)} 个状态，按距起点的步数排列。线越粗，经过的解越多。`,
  tooLong: "图太大，这里画不下",
  opening: (steps) => `这是前 ${grouped(steps)} 次操作：`,
  tooLarge: "图太大，画不全。",
  onMap: "已到达的状态：",
  withCosts: {
    line: (name, length) => `${name}，${length}`,
    paths: (count, cost) => `${count} 个最优解（${cost}）`,
    ribbons: (states) => `共 ${grouped(states)} 个状态，起点在左。线越粗，经过的解越多。`,
  },
};

export default zh;
