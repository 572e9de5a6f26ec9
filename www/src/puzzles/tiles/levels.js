/** @type {(id: string, en: string, zh: string, start: string) => import("../../session/puzzle.js").Level} */
const level = (id, en, zh, start) => ({ id, names: { en, zh }, fields: { start } });

export const levels = [
  level("tiny", "A tiny board", "小棋盘", "0,1/3,2"),
  level("two-rows", "Round the corner", "转个弯", "4,1,2/5,0,3"),
  level("easy", "Nearly there", "就差一点", "4,1,3/7,2,6/0,5,8"),
  level("stirred", "Stirred", "搅一搅", "1,6,2/5,7,3/0,4,8"),
  level("large", "A bigger board", "大棋盘", "5,1,3,4/2,10,6,8/13,9,7,12/14,0,11,15"),
  level("shaken", "Shaken", "摇一摇", "4,3,1/7,5,2/8,0,6"),
  level("mixed", "Well mixed", "彻底打乱", "7,2,4/5,0,6/8,3,1"),
  level("hardest", "As hard as it gets", "最难的一局", "8,6,7/2,5,4/3,0,1"),
];
