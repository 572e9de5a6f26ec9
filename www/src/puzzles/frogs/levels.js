/** @type {import("../../session/puzzle.js").Level[]} */
export const levels = [
  { id: "gap", names: { en: "Move the gap", zh: "挪动空杯" }, fields: { start: "*WWBB", goal: "WWBB*" } },
  { id: "swap-1", names: { en: "After you", zh: "你先请" }, fields: { start: "W*B", goal: "B*W" } },
  { id: "swap-2", names: { en: "Two pairs", zh: "两两对调" }, fields: { start: "WW*BB", goal: "BB*WW" } },
  {
    id: "one-way-2",
    names: { en: "No way back", zh: "不许后退" },
    fields: { start: "WW*BB", goal: "BB*WW", reach: "2", "one-way": "1" },
  },
  { id: "colours", names: { en: "In the mirror", zh: "照镜子" }, fields: { start: "RG*YP", goal: "PY*GR" } },
  {
    id: "swap-3",
    names: { en: "The classic", zh: "经典难题" },
    fields: { start: "WWW*BBB", goal: "BBB*WWW" },
  },
  {
    id: "one-way-3",
    names: { en: "Do not get stuck", zh: "别卡住" },
    fields: { start: "WWW*BBB", goal: "BBB*WWW", reach: "2", "one-way": "1" },
  },
  {
    id: "swap-4",
    names: { en: "A long table", zh: "长桌茶会" },
    fields: { start: "WWWW*BBBB", goal: "BBBB*WWWW" },
  },
];
