/** @type {(id: string, en: string, zh: string, fields: Record<string, string>) => import("../../session/puzzle.js").Level} */
const level = (id, en, zh, fields) => ({ id, names: { en, zh }, fields });

const ONE_WAY = { reach: "2", "one-way": "1" };

export const levels = [
  level("gap", "Move the gap", "挪动空杯", { start: "*WWBB", goal: "WWBB*" }),
  level("swap-1", "After you", "你先请", { start: "W*B", goal: "B*W" }),
  level("swap-2", "Two pairs", "两两对调", { start: "WW*BB", goal: "BB*WW" }),
  level("one-way-2", "No way back", "不许后退", { start: "WW*BB", goal: "BB*WW", ...ONE_WAY }),
  level("colours", "In the mirror", "照镜子", { start: "RG*YP", goal: "PY*GR" }),
  level("swap-3", "The classic", "经典难题", { start: "WWW*BBB", goal: "BBB*WWW" }),
  level("one-way-3", "Do not get stuck", "别卡住", { start: "WWW*BBB", goal: "BBB*WWW", ...ONE_WAY }),
  level("swap-4", "A long table", "长桌茶会", { start: "WWWW*BBBB", goal: "BBBB*WWWW" }),
];
