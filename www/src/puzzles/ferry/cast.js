// The stories' passengers. One of the reader's own with such a name, in either language, is drawn alike.

/** @type {[english: string, chinese: string, role?: string][]} */
const CAST = [
  ["farmer", "农夫"],
  ["wolf", "狼"],
  ["goat", "羊"],
  ["cabbage", "白菜"],
  ["police officer", "警察", "police"],
  ["thief", "小偷"],
  ["father", "爸爸", "man"],
  ["mother", "妈妈", "woman"],
  ["son", "儿子", "boy"],
  ["daughter", "女儿", "girl"],
  ["husband", "丈夫"],
  ["wife", "妻子"],
  ["man", "男人"],
  ["woman", "女人"],
  ["boy", "男孩"],
  ["girl", "女孩"],
];

/** The roles in the well-known variants, by the names that people give them. */
const LOOKALIKES = {
  fox: ["fox", "狐狸"],
  goat: ["sheep", "lamb", "山羊", "绵羊"],
  hen: ["hen", "chicken", "鸡", "母鸡"],
  goose: ["goose", "duck", "鹅", "鸭", "鸭子"],
  corn: ["corn", "grain", "玉米", "谷物"],
  cabbage: ["菜", "卷心菜"],
};

/** @param {string} name such as "wife 2" */
function castAs(name) {
  const [, word = "", number] = name.toLowerCase().match(/^(.*?) ?([1-8])?$/) ?? [];
  return { known: CAST.find(([english, chinese]) => word === english || word === chinese), number };
}

/** @param {string} word in lower case */
export const isCastInEnglish = (word) => CAST.some(([english]) => english === word);

/** @param {string} name of a story's passenger */
export function inChinese(name) {
  const { known, number = "" } = castAs(name);
  return known ? known[1] + number : name;
}

/** @type {(name: string, index: number) => import("./scene/figures/index.js").Look} */
export function lookOf(name, index) {
  const { known, number = "1" } = castAs(name);
  if (known) return { role: known[2] ?? known[0], variant: Number(number) - 1 };
  const [role = "token"] =
    Object.entries(LOOKALIKES).find(([, names]) => names.includes(name.toLowerCase())) ?? [];
  return { role, variant: index };
}
