/** @type {import("../../session/puzzle.js").Level[]} */
export const levels = [
  {
    id: "left-over",
    names: { en: "What is left over", zh: "剩下的水" },
    fields: { sizes: "3,5", goal: "2", tap: "1" },
  },
  { id: "halve-4", names: { en: "Fair shares", zh: "一人一半" }, fields: { sizes: "4,3,1", goal: "2,2,0" } },
  {
    id: "one-litre",
    names: { en: "The last drop", zh: "最后一点" },
    fields: { sizes: "3,5", goal: "1", tap: "1" },
  },
  {
    id: "four-litres",
    names: { en: "At the fountain", zh: "喷泉边上" },
    fields: { sizes: "3,5", goal: "4", tap: "1" },
  },
  { id: "halve-8", names: { en: "The classic", zh: "经典难题" }, fields: { sizes: "8,5,3", goal: "4,4,0" } },
  {
    id: "six-litres",
    names: { en: "Big and small", zh: "一大一小" },
    fields: { sizes: "4,9", goal: "6", tap: "1" },
  },
  {
    id: "halve-10",
    names: { en: "The oil seller", zh: "韩信分油" },
    fields: { sizes: "10,7,3", goal: "5,5,0" },
  },
  {
    id: "halve-16",
    names: { en: "The big barrel", zh: "大酒桶" },
    fields: { sizes: "16,9,7", goal: "8,8,0" },
  },
];
