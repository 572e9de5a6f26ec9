/** @type {(id: string, en: string, zh: string, fields: Record<string, string>) => import("../../session/puzzle.js").Level} */
const level = (id, en, zh, fields) => ({ id, names: { en, zh }, fields });

export const levels = [
  level("farm-3", "A roomy boat", "宽敞的船", { story: "wolf-goat-cabbage", boat: "3" }),
  level("parents-3", "Mind the weight", "小心超重", { story: "heavy-parents", load: "3" }),
  level("couples-3", "A day out", "结伴出游", { story: "jealous-couples", boat: "3" }),
  level("farm", "The classic", "经典难题", { story: "wolf-goat-cabbage" }),
  level("family-3", "A thief aboard", "船上有小偷", { story: "family", boat: "3" }),
  level("parents", "A leaky boat", "漏水的小船", { story: "heavy-parents" }),
  level("couples", "Jealousy", "爱吃醋", { story: "jealous-couples" }),
  level("family", "The whole family", "全家过河", { story: "family" }),
];
