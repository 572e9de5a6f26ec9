/** @type {(id: string, en: string, zh: string, fields: Record<string, string>) => import("../../session/puzzle.js").Level} */
const level = (id, en, zh, fields) => ({ id, names: { en, zh }, fields });

export const levels = [
  level("left-over", "What is left over", "剩下的水", { sizes: "3,5", goal: "2", tap: "1" }),
  level("halve-4", "Fair shares", "一人一半", { sizes: "4,3,1", goal: "2,2,0" }),
  level("one-litre", "The last drop", "最后一点", { sizes: "3,5", goal: "1", tap: "1" }),
  level("four-litres", "At the fountain", "喷泉边上", { sizes: "3,5", goal: "4", tap: "1" }),
  level("halve-8", "The classic", "经典难题", { sizes: "8,5,3", goal: "4,4,0" }),
  level("six-litres", "Big and small", "一大一小", { sizes: "4,9", goal: "6", tap: "1" }),
  level("halve-10", "The oil seller", "韩信分油", { sizes: "10,7,3", goal: "5,5,0" }),
  level("halve-16", "The big barrel", "大酒桶", { sizes: "16,9,7", goal: "8,8,0" }),
];
