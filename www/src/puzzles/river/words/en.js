import { counted, grouped } from "../../../i18n/format.js";
import { headsOf } from "../scene/notation.js";

const PLACES = { left: "on the left bank", right: "on the right bank", boat: "in the boat" };
const SHORT_PLACES = { left: "left bank", right: "right bank", boat: "in the boat" };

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
    book: "The book’s puzzle",
    unsolvable: "Four of each: unsolvable",
    three: "A boat for three",
    five: "Five of each, boat for three",
    crowd: "A crowd of fifty",
  },
};

/** @typedef {import("../../../session/puzzle.js").Words<import("../definition.js").Puzzle> & { form: typeof form }} Words */

/** @type {Words} */
const en = {
  rules: ({ boat, checkBoat }) =>
    `Bring everyone across, ${boat === 1 ? "one" : `1 ${boat === 2 ? "or" : "to"} ${boat}`} at a time. Wherever there are monks, ${checkBoat ? "on a bank or in the boat" : "except in the boat"}, monsters must not outnumber them.`,
  source: "This puzzle is from chapter 6 of 《算法的乐趣》.",
  howToPlay: "Tap passengers to put them aboard, then row.",
  brief: ({ boat }) => `The boat holds ${boat}, and monsters must never outnumber monks.`,
  whyUnsolvable: (_, reachable = 0n) =>
    reachable === 1n
      ? "no crossing is possible from the start"
      : `all ${grouped(reachable)} reachable states were tried`,
  moves: (count) => counted(count, "crossing"),
  between: (low, high) => `between ${grouped(low)} and ${grouped(high)} crossings`,
  state(puzzle, state) {
    const [monks, monsters] = headsOf(state);
    return `Left bank: ${party(monks, monsters)}. Right bank: ${party(puzzle.monks - monks, puzzle.monsters - monsters)}. The boat is on the ${state.endsWith("L") ? "left" : "right"}.`;
  },
  move(_, state, move) {
    const [monks, monsters] = headsOf(move);
    const alone = monks + monsters === 1;
    return `${party(monks, monsters)} ${state.endsWith("L") ? (alone ? "crosses" : "cross") : alone ? "returns" : "return"}`;
  },
  target: ({ role, detail: { who, count } }) =>
    role === "row"
      ? "Row across"
      : role === "board"
        ? `Put a ${who} aboard (${count} ashore)`
        : `Put a ${who} ashore (${count} aboard)`,
  notation:
    "The book’s notation. A state is [left monks, left monsters, right monks, right monsters, boat: 0 left, 1 right]. An action is [change in left monks, change in left monsters, 0 crossing or 1 returning].",
  noLoopFree:
    "Loop-free solutions are listed for up to 60 passengers. Beyond that they are countless, and wander for thousands of crossings.",
  captions: { goal: "Goal", row: "Row" },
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
      `${counted(monsters, "monster")} would outnumber ${counted(monks, "monk")} ${PLACES[place]}.`,
  },
  wrongDirection: (outward) =>
    `That goes the wrong way: the boat is at the ${outward ? "left" : "right"} bank.`,
  search: {
    estimates: { simple: "the crossings left, ignoring safety" },
    notation: (state) => `${state}: monks and monsters on the left, boat’s side.`,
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
