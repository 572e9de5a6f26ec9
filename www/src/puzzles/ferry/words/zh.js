import { crossing, PLACES } from "../../../i18n/crossing/zh.js";
import { grouped } from "../../../i18n/format.js";
import { inChinese } from "../cast.js";
import { byWeight, harmsAllOthers, isJealous, tooHeavyToCross } from "../conditions.js";
import { namesByBank, readLoad } from "../notation.js";

/** @import { Puzzle } from "../definition.js" */

/** @type {(puzzle: { story?: string }, name: string) => string} the reader's own names stay as they were typed */
const called = ({ story }, name) => (story ? inChinese(name) : name);

/** @type {(puzzle: Puzzle, names: string[], joiner?: string) => string} */
const listed = (puzzle, names, joiner = "和") =>
  names
    .map((name, at) => (at === 0 ? "" : at === names.length - 1 ? joiner : "、") + called(puzzle, name))
    .join("") || "没有人";

/** @param {Puzzle} puzzle */
const verbOf = ({ story }) => (story === "wolf-goat-cabbage" ? "吃掉" : "伤害");

/** @param {Puzzle} puzzle */
function conditions(puzzle) {
  const { passengers, rowers, rules, load } = puzzle;
  /** @param {import("../definition.js").Rule} rule */
  const wordRule = ({ who, harms, unless }) => {
    const victims = harmsAllOthers(puzzle, { who, harms, unless }) ? "其他人" : listed(puzzle, harms);
    const guard = unless.length ? `${listed(puzzle, unless)}${unless.length > 1 ? "都" : ""}不在时，` : "";
    return harms.length ? `${guard}${called(puzzle, who)}会${verbOf(puzzle)}${victims}。` : "";
  };
  /** @param {[number, string[]]} group */
  const wordWeight = ([weight, names]) =>
    `${listed(puzzle, names)}${names.length > 1 ? "各" : ""}重 ${grouped(weight)}`;
  return [
    rowers.length < passengers.length ? `只有${listed(puzzle, rowers)}会划船。` : "",
    load ? `小船的载重是 ${grouped(load)}；${byWeight(puzzle).map(wordWeight).join("，")}。` : "",
    ...(isJealous(puzzle) ? ["丈夫不在时，妻子不能和别的男人待在一起。"] : rules.map(wordRule)),
  ].join("");
}

/** @type {import("./en.js").Words} */
const zh = {
  ...crossing,
  called,
  rules: (puzzle) => `把大家都送到右岸，小船每次最多载 ${puzzle.boat} 位。${conditions(puzzle)}`,
  summary: ({ story, passengers, from }) =>
    (from ? "从中途开始：" : "") + (story ? zh.form.presets[story] : passengers.join("、")),
  source: "这类过河问题最早见于公元 800 年前后阿尔昆的题集。",
  howToPlay: () => "点要过河的乘客，再点“开船”。",
  brief: (puzzle) => `把大家都送到右岸。小船可载 ${puzzle.boat} 位。${conditions(puzzle)}`,
  whyUnsolvable(puzzle, reachable) {
    const heavy = tooHeavyToCross(puzzle);
    return heavy ? `${called(puzzle, heavy)}太重，小船载不动` : crossing.whyUnsolvable(puzzle, reachable);
  },
  state(puzzle, state) {
    const [left, right] = namesByBank(puzzle, state).map((names) => listed(puzzle, names));
    return `左岸：${left}。右岸：${right}。船在${state.endsWith("L") ? "左" : "右"}岸。`;
  },
  move(puzzle, state, move) {
    const names = readLoad(move).map((passenger) => puzzle.passengers[passenger]);
    return `${listed(puzzle, names)}${state.endsWith("L") ? "过河" : "返回"}`;
  },
  target: ({ role, detail: { name, story } }) =>
    role === "row"
      ? "开船"
      : `让${called({ story: `${story}` }, `${name}`)}${role === "board" ? "上船" : "下船"}`,
  notations: {
    short:
      "RLRL,R 依次是每位乘客和船所在的岸（L 左、R 右）。(1,3) 表示这一趟载 1 号和 3 号乘客，按站位逐行数起。",
  },
  noLoopFree: "只为 8 位乘客以内的题目列出无环解。再多，解就数不清了。",
  parameters: { boat: "船载人数", weights: "每位乘客的体重", load: "载重" },
  faults: {
    "list-length": ({ field, count, min, max }) =>
      ({
        passengers: `乘客须有 ${min} 至 ${max} 位，现在是 ${count} 位。`,
        rowers: "总得有人会划船。",
        weights: `${max} 位乘客都要有体重，现在给了 ${count} 个。`,
      })[field] ?? `规则最多只能有 ${max} 条。`,
    "missing-load": () => "给了乘客的体重，却没有给小船的载重。",
    "bad-name": ({ name, limit }) =>
      name ? `“${name}”不能当名字：最多 ${limit} 个字，而且不能换行。` : "每位乘客都要有名字。",
    "repeated-name": ({ name }) => `有两位乘客都叫“${name}”。`,
    "unknown-passenger": ({ field, name }) =>
      `${field === "rules" ? "规则里" : "会划船的人里"}有“${name}”，可是没有这位乘客。`,
    "unsafe-start": ({ who, harms }) => `还没过河，“${who}”就会伤害“${harms}”。`,
  },
  refusals: {
    "empty-boat": () => "空船过不了河，总得有人划船。",
    "boat-overloaded": ({ limit }) => `小船最多只能载 ${limit} 位。`,
    "no-such-passenger": ({ passenger }) => `没有 ${passenger} 号乘客。`,
    "on-other-bank": ({ passenger }, puzzle) => `${called(puzzle, puzzle.passengers[passenger - 1])}在对岸。`,
    "no-rower": (_, puzzle) => `只有${listed(puzzle, puzzle.rowers)}会划船。`,
    "too-heavy": ({ weight, limit }) => `他们共重 ${grouped(weight)}，小船只能载 ${grouped(limit)}。`,
    harmed({ who, harms, place }, puzzle) {
      const [one, other] = [who, harms].map((number) => called(puzzle, puzzle.passengers[number - 1]));
      if (isJealous(puzzle)) return `${one}会和${other}一起待在${PLACES[place]}，而她的丈夫不在！`;
      return `${PLACES[place]}的${one}会${verbOf(puzzle)}${other}！`;
    },
  },
  search: {
    estimates: { simple: { name: "渡河次数", meaning: "假如谁也不会受伤害，还要渡河的次数" } },
    unsafe: (reason) => ("place" in reason ? PLACES[reason.place] : "超重"),
  },
  form: {
    edit: "自己出题",
    boat: "船载人数",
    passengers: "乘客",
    weighedPassengers: "乘客和体重",
    name: (number) => `${number} 号乘客的名字`,
    newName: (number) => `乘客${number}`,
    storyName: inChinese,
    removed: (name, rules) => `删掉${name}的同时，也删掉或改动了 ${rules} 条规则。`,
    undo: "撤销",
    rows: "会划船",
    canRow: (name) => `${name}会划船`,
    weight: (name) => `${name}的体重`,
    remove: (name) => `去掉${name}`,
    add: "加一位乘客",
    hasWeights: "小船有载重限制",
    load: "载重",
    rules: "规则",
    rule: (number) => `规则 ${number}`,
    who: "谁会伤害别人",
    harms: "会伤害",
    unless: "除非",
    isThere: "在场。",
    or: "或",
    addHarmed: "加一位会被伤害的乘客",
    addGuard: "加一位能阻止的乘客",
    addRule: "加一条规则",
    removeRule: "删除这条规则",
    rulesText: "规则（JSON）",
    presets: {
      "wolf-goat-cabbage": "狼、羊和白菜",
      "jealous-couples": "三对爱吃醋的夫妻",
      family: "一家六口、警察和小偷",
      "heavy-parents": "两个大人，两个孩子",
    },
  },
};

export default zh;
