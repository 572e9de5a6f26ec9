import { grouped } from "../format.js";

export const PLACES = { left: "左岸", right: "右岸", boat: "船上" };

/** @type {typeof import("./en.js").crossing} */
export const crossing = {
  whyUnsolvable: (_, reachable = 0n) =>
    reachable === 1n ? "从起点一步也走不了" : `能走到的 ${grouped(reachable)} 个局面都已试过`,
  moves: (count) => `渡河 ${grouped(count)} 次`,
  fewest: (count) => `最少需要 ${grouped(count)} 次渡河`,
  between: (low, high) => `渡河 ${grouped(low)} 至 ${grouped(high)} 次`,
  success: (count) => `渡河 ${grouped(count)} 次，全部过河`,
  captions: { goal: "目标", row: "开船" },
};
