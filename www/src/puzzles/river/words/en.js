import { crossing, PLACES, SHORT_PLACES } from "../../../i18n/crossing/en.js";
import { counted } from "../../../i18n/format.js";
import { headsOf } from "../notation.js";

/** @type {(monks: number, monsters: number) => string} */
const party = (monks, monsters) =>
  [monks && counted(monks, "monk"), monsters && counted(monsters, "monster")].filter(Boolean).join(" and ") ||
  "nobody";

const form = {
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
  presets: {
    book: "Missionaries and cannibals",
    unsolvable: "Four of each: unsolvable",
    three: "A boat for three",
    five: "Five of each, boat for three",
    crowd: "A crowd of fifty",
  },
};

/** @typedef {import("../../../session/puzzle.js").Words<import("../definition.js").Puzzle> & { form: typeof form }} Words */

/** @type {Words} */
const en = {
  ...crossing,
  rules: ({ boat, checkBoat }) =>
    `Bring everyone across, ${boat === 1 ? "one" : `1 ${boat === 2 ? "or" : "to"} ${boat}`} at a time. Wherever monsters outnumber monks, ${checkBoat ? "on a bank or in the boat" : "on either bank"}, they eat them.`,
  summary: ({ monks, monsters, boat, from }) =>
    `${from ? "Part-way: " : ""}${counted(monks, "monk")}, ${counted(monsters, "monster")}, ${counted(boat, "seat")}`,
  source: "This is missionaries and cannibals, as told in chapter 6 of the book 《算法的乐趣》.",
  howToPlay: () => "Tap passengers to put them aboard, then row.",
  brief: ({ boat }) =>
    `Bring everyone across. The boat holds ${boat}, and monsters eat any monks that they outnumber.`,
  state(puzzle, state) {
    const [monks, monsters] = headsOf(state);
    return `Left bank: ${party(monks, monsters)}. Right bank: ${party(puzzle.monks - monks, puzzle.monsters - monsters)}. The boat is on the ${state.endsWith("L") ? "left" : "right"}.`;
  },
  move(_, state, move) {
    const [monks, monsters] = headsOf(move);
    const [one, several] = state.endsWith("L") ? ["crosses", "cross"] : ["returns", "return"];
    return `${party(monks, monsters)} ${monks + monsters === 1 ? one : several}`;
  },
  target: ({ role, detail: { who, count } }) =>
    role === "row"
      ? "Row across"
      : role === "board"
        ? `Put a ${who} aboard (${count} ashore)`
        : `Put a ${who} ashore (${count} aboard)`,
  notations: {
    short:
      "3,1,R is 3 monks and 1 monster on the left bank, with the boat on the right. (0,2) is a trip with no monk and 2 monsters.",
    book: "A state is [left monks, left monsters, right monks, right monsters, boat: 0 left, 1 right]. A move is [change in left monks, change in left monsters, 0 crossing or 1 returning].",
  },
  noLoopFree:
    "Loop-free solutions are listed for up to 60 passengers. Beyond that they are countless, and wander for thousands of crossings.",
  parameters: { monks: "The number of monks", monsters: "The number of monsters", boat: "The boat’s size" },
  faults: {
    "nobody-to-carry": () => "There is nobody to carry. Add a monk or a monster.",
    "outnumbered-at-start": ({ monks, monsters }) =>
      `${counted(monsters, "monster")} outnumber ${counted(monks, "monk")} before anyone has crossed.`,
  },
  refusals: {
    "empty-boat": () => "The boat cannot cross empty. Someone has to row.",
    "boat-overloaded": ({ limit }) => `The boat holds only ${counted(limit, "passenger")}.`,
    "not-enough-passengers": ({ place, monks, monsters }) =>
      `There are only ${counted(monks, "monk")} and ${counted(monsters, "monster")} ${PLACES[place]}.`,
    "monks-outnumbered": ({ place, monks, monsters }) =>
      `${counted(monsters, "monster")} would outnumber ${counted(monks, "monk")} ${PLACES[place]}, and eat ${monks === 1 ? "him" : "them"}!`,
  },
  remedy: {
    found: (boat) => `The smallest boat that works has ${boat} seats.`,
    take: (boat) => `Use ${boat} seats`,
    more: "Compare all boats",
  },
  search: {
    estimates: {
      simple: { name: "Safe crossings", meaning: "the crossings needed if nobody could be eaten" },
    },
    unsafe: (reason) => ("place" in reason ? SHORT_PLACES[reason.place] : ""),
    graph: {
      monks: "Monks on the left bank",
      monsters: "Monsters on the left bank",
      goal: "goal",
      key: "L and R mark the boat’s side.",
    },
  },
  form,
};

export default en;
