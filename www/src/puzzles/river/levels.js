/** @type {(id: string, en: string, zh: string) => import("../../session/puzzle.js").Level} an id is the monks, monsters and seats */
function level(id, en, zh) {
  const [monks, monsters, boat] = id.split("-");
  return { id, names: { en, zh }, fields: { monks, monsters, boat } };
}

export const levels = [
  level("1-1-2", "All aboard", "一起上船"),
  level("2-1-2", "Someone rows back", "得有人划回来"),
  level("2-2-2", "Evenly matched", "势均力敌"),
  level("3-3-3", "A roomy boat", "宽敞的船"),
  level("3-2-2", "A monk to spare", "多一个和尚"),
  level("4-4-3", "A full bank", "岸上挤满了"),
  level("3-3-2", "The classic", "经典难题"),
  level("5-5-3", "The long day", "漫长的一天"),
];
