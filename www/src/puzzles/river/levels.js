/** @type {import("../../session/puzzle.js").Level[]} */
export const levels = [
  {
    id: "1-1-2",
    names: { en: "All aboard", zh: "一起上船" },
    fields: { monks: "1", monsters: "1", boat: "2" },
  },
  {
    id: "2-1-2",
    names: { en: "Someone rows back", zh: "得有人划回来" },
    fields: { monks: "2", monsters: "1", boat: "2" },
  },
  {
    id: "2-2-2",
    names: { en: "Evenly matched", zh: "势均力敌" },
    fields: { monks: "2", monsters: "2", boat: "2" },
  },
  {
    id: "3-3-3",
    names: { en: "A roomy boat", zh: "宽敞的船" },
    fields: { monks: "3", monsters: "3", boat: "3" },
  },
  {
    id: "3-2-2",
    names: { en: "A monk to spare", zh: "多一个和尚" },
    fields: { monks: "3", monsters: "2", boat: "2" },
  },
  {
    id: "4-4-3",
    names: { en: "A full bank", zh: "岸上挤满了" },
    fields: { monks: "4", monsters: "4", boat: "3" },
  },
  {
    id: "3-3-2",
    names: { en: "The classic", zh: "经典难题" },
    fields: { monks: "3", monsters: "3", boat: "2" },
  },
  {
    id: "5-5-3",
    names: { en: "The long day", zh: "漫长的一天" },
    fields: { monks: "5", monsters: "5", boat: "3" },
  },
];
