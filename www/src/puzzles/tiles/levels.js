/** @type {import("../../session/puzzle.js").Level[]} */
export const levels = [
  { id: "tiny", names: { en: "A tiny board", zh: "小棋盘" }, fields: { start: "0,1/3,2" } },
  { id: "two-rows", names: { en: "Round the corner", zh: "转个弯" }, fields: { start: "4,1,2/5,0,3" } },
  { id: "easy", names: { en: "Nearly there", zh: "就差一点" }, fields: { start: "4,1,3/7,2,6/0,5,8" } },
  { id: "stirred", names: { en: "Stirred", zh: "搅一搅" }, fields: { start: "1,6,2/5,7,3/0,4,8" } },
  {
    id: "large",
    names: { en: "A bigger board", zh: "大棋盘" },
    fields: { start: "5,1,3,4/2,10,6,8/13,9,7,12/14,0,11,15" },
  },
  { id: "shaken", names: { en: "Shaken", zh: "摇一摇" }, fields: { start: "4,3,1/7,5,2/8,0,6" } },
  { id: "mixed", names: { en: "Well mixed", zh: "彻底打乱" }, fields: { start: "7,2,4/5,0,6/8,3,1" } },
  {
    id: "hardest",
    names: { en: "As hard as it gets", zh: "最难的一局" },
    fields: { start: "8,6,7/2,5,4/3,0,1" },
  },
];
