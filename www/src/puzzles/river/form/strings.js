const en = {
  monks: "Monks",
  monsters: "Monsters",
  boat: "Boat seats",
  banksOnly: "Monsters may outnumber monks inside the boat",
  map: "Fewest crossings, with as many monks as monsters",
  mapKey: "× is unsolvable. Choose a cell to open that puzzle.",
  heads: "Monks, and as many monsters",
  seats: "Seats",
  /** @type {(heads: number, boat: number, result: string) => string} */
  cell: (heads, boat, result) => `${heads} of each, boat for ${boat}: ${result}`,
};

/** @type {typeof en} */
const zh = {
  monks: "和尚",
  monsters: "妖怪",
  boat: "载客数",
  banksOnly: "允许船上的妖怪多于和尚",
  map: "和尚与妖怪一样多时，最少渡河几次",
  mapKey: "× 表示无解。点任意一格就打开那道题。",
  heads: "和尚、妖怪各几个",
  seats: "载客",
  cell: (heads, boat, result) => `各 ${heads} 个，船载 ${boat} 人：${result}`,
};

export const formStrings = { en, zh };
