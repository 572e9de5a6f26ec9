import { clipped, counted, grouped } from "../../../i18n/format.js";
import plain from "../../plain/words/en.js";
import { moveOf } from "../table.js";

/** @import { Puzzle, Table } from "../definition.js" */

/** @type {Record<string, string>} */
const FIELDS = { edges: "edges", start: "start", goal: "goal", h: "estimates", show: "drawings" };

/** @type {(fault: { field: string, line: number, text: string, isJson?: boolean }) => string} */
const place = ({ field, line, text, isJson }) =>
  `${isJson ? "Item" : "Line"} ${grouped(line)} of the ${FIELDS[field]}, “${text}”,`;

/** @param {Table} table */
const goalOf = ({ names, goals }) =>
  goals.length === 0 || goals.length > 3
    ? "a goal"
    : new Intl.ListFormat("en-GB", { type: "disjunction" }).format(goals.map((goal) => clipped(names[goal])));

/** @param {Table} table */
const sizeOf = ({ names }) => counted(names.length, "state");

/** @param {Puzzle} puzzle */
const aim = ({ start, table }) =>
  table.drawings
    ? "Get from the start to a goal."
    : `Get from ${clipped(start)} to ${goalOf(table)}.${table.estimates ? " h is an estimate of the cost still to go." : ""}`;

const form = {
  edges: "Edges",
  edgesHelp: "typed or pasted",
  edgesPlaceholder: "S - A 3  # both ways\nA -> G 2 # one way",
  start: "Start",
  goal: "Goal",
  goalPlaceholder: "G, or G, H",
  h: "Estimates",
  hPlaceholder: "Optional\nS 7",
  directed: "“S A” and “S,A” go one way",
  python: "Write it in Python",
  /** @type {(states: number, moves: number) => string} */
  table: (states, moves) => `A table of ${counted(states, "state")} and ${counted(moves, "move")}.`,
  unread: "A table, too long to show here.",
  typeInstead: "Type a graph instead",
  showText: "Edit its text",
  /** @param {string} text */
  header: (text) => `The first row, “${clipped(text)}”, was taken for a header and skipped.`,
  /** @param {string[]} names */
  twins: ([one, other]) => `“${clipped(one)}” and “${clipped(other)}” are two states. Is one a typo?`,
  ends: "Check the start and the goal, which were taken from your edges.",
  estimatesCleared: "The last graph’s estimates were cleared.",
  /** @param {string} name */
  use: (name) => `Use “${clipped(name)}”`,
  clearEstimates: "Clear the estimates",
  clearDrawings: "Clear the drawings",
  showLine: "Go to that line",
  credit: {
    title: "About this map",
    text: "The roads, and the straight-line distances to Bucharest, are from chapter 3 of Russell and Norvig’s Artificial Intelligence: A Modern Approach.",
  },
  saved: { prompt: "Examples and your graphs", title: "Your graphs" },
  /** @type {(ends: string, rows: number, first: string) => string} */
  savedName: (ends, rows, first) => `${ends}, ${counted(rows, "row")}: ${first}${rows > 1 ? " …" : ""}`,
  presets: {
    six: "Six nodes: the algorithms all differ",
    misleading: "A bad estimate misleads A*",
    romania: "Romania (Russell and Norvig)",
  },
};

/** @typedef {import("../../../session/puzzle.js").Words<Puzzle> & { form: typeof form }} Words */

/** @type {Words} */
const en = {
  ...plain,
  rules: aim,
  brief: aim,
  summary: ({ start, table }) =>
    table.drawings
      ? `Your puzzle, of ${sizeOf(table)}`
      : `${clipped(start)} → ${goalOf(table)}, ${sizeOf(table)}`,
  source: "The last six graphs that you typed are in the Examples menu.",
  whyUnsolvable: (puzzle, ...rest) =>
    puzzle.table.goals.length ? plain.whyUnsolvable(puzzle, ...rest) : "no state is a goal",
  move({ table }, state, move) {
    const made = moveOf(table, state, move);
    return made && table.names[made.to] === move ? `Go to ${move}` : move;
  },
  target: ({ detail: { name } }) => `Node ${name}`,
  captions: { start: "Start", goal: "Goal", more: "and # more" },
  notations: {
    short: "States go by their names. A move goes by its label or, if it has none, by where it leads.",
  },
  noLoopFree:
    "Loop-free solutions are listed for up to 60 states. Beyond that they are too many, and too long to watch.",
  faults: {
    "missing-field": ({ field }) =>
      field === "edges"
        ? "Type some edges, one a line, such as S - A 3."
        : `Which state is the ${FIELDS[field]}? Type its name.`,
    "bad-line": (fault) =>
      `${place(fault)} is not ${
        fault.field === "show"
          ? "a drawing, which is a list of lines"
          : fault.field === "h"
            ? `an estimate. Write a name and a number, such as ${fault.isJson ? '"S": 7' : "S 7"}`
            : `an edge. Write two names and perhaps a cost, such as ${fault.isJson ? '{"from": "S", "to": "A", "cost": 3}' : "S - A 3"}`
      }.`,
    "bad-cost": ({ field, line, text, isJson }) =>
      `${isJson ? "Item" : "Line"} ${grouped(line)} of the ${FIELDS[field]} has “${text}”. ${field === "h" ? "An estimate is a number, 0 or more" : "A cost is above 0 and up to 1,000,000, with at most three decimals"}.`,
    "unclear-cost": (fault) =>
      `${place({ ...fault, field: "edges" })} does not show where its names end. Write it as S - A 3, with quotes around a name that has a space.`,
    "unclear-header": (fault) =>
      `${place({ ...fault, field: "edges" })} may be an edge, or a contest’s counts of states and edges. Put a - between its names, or delete it and any line of a start and a goal.`,
    "two-values": (fault) =>
      `${place(fault)} gives ${fault.field === "h" ? "a state a second estimate" : "an earlier edge another cost"}. Keep one of the two.`,
    "unknown-state": ({ field, name, nearest }) =>
      `No edge has “${clipped(name)}”, which is ${field === "h" || field === "show" ? "in " : ""}the ${FIELDS[field] ?? field}.${nearest ? ` The nearest name is “${clipped(nearest)}”.` : ""}`,
    "table-too-large": ({ field, limit }) =>
      `That is too large. A puzzle may have up to ${grouped(limit)} ${field}.`,
    "bad-json": ({ field, line, column }) =>
      `The JSON of the ${FIELDS[field] ?? field} goes wrong at line ${grouped(line)}, column ${grouped(column)}.`,
    "bad-name": ({ name, limit }) =>
      name
        ? `“${clipped(name)}” is not a name of up to ${grouped(limit)} characters on one line.`
        : "A name or a label cannot be empty.",
    "bad-state": ({ example }) => `No state has that name. One of them is “${clipped(example)}”.`,
  },
  refusals: { "no-such-move": () => "No such move leads from here." },
  search: {
    estimates: { simple: { ...plain.search.estimates.simple, name: "Your estimates" } },
    whyNotReversible: "Searching backwards needs exactly one goal.",
  },
  form,
};

export default en;
