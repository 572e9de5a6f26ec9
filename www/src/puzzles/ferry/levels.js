/** @type {import("../../session/puzzle.js").Level[]} */
export const levels = [
  {
    id: "farm-3",
    names: { en: "A roomy boat", zh: "宽敞的船" },
    fields: { story: "wolf-goat-cabbage", boat: "3" },
  },
  {
    id: "parents-3",
    names: { en: "Mind the weight", zh: "小心超重" },
    fields: { story: "heavy-parents", load: "3" },
  },
  {
    id: "couples-3",
    names: { en: "A day out", zh: "结伴出游" },
    fields: { story: "jealous-couples", boat: "3" },
  },
  { id: "farm", names: { en: "The classic", zh: "经典难题" }, fields: { story: "wolf-goat-cabbage" } },
  {
    id: "family-3",
    names: { en: "A thief aboard", zh: "船上有小偷" },
    fields: { story: "family", boat: "3" },
  },
  { id: "parents", names: { en: "A leaky boat", zh: "漏水的小船" }, fields: { story: "heavy-parents" } },
  { id: "couples", names: { en: "Jealousy", zh: "爱吃醋" }, fields: { story: "jealous-couples" } },
  { id: "family", names: { en: "The whole family", zh: "全家过河" }, fields: { story: "family" } },
];
