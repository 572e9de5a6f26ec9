// What a session shows, as URL parameters or widget attributes. docs/links.md fixes the format.
import { fieldsFrom, hasTable, readSwitch, readWhole } from "./fields.js";
import { fieldNames } from "./parameters.js";

/** @import { Definition, Fields } from "./puzzle.js" */
/** @import { View } from "../types.js" */
/** @import { Choice } from "./solution-browser.js" */

/** @type {View[]} those of a widget */
export const VIEWS = ["solutions", "play", "search"];
/** @type {View[]} */
export const PAGE_VIEWS = [...VIEWS, "code"];
export const ALGORITHMS = /** @type {const} */ ([
  "dfs",
  "bfs",
  "bidirectional",
  "iddfs",
  "ucs",
  "greedy",
  "astar",
]);
/** @param {{ costsDiffer: boolean }} puzzle where they do not, uniform-cost search is breadth-first search */
export const offeredAlgorithms = ({ costsDiffer }) =>
  ALGORITHMS.filter((name) => costsDiffer || name !== "ucs");
/** @param {string} algorithm */
export const isGuided = (algorithm) => algorithm === "greedy" || algorithm === "astar";
const ESTIMATES = /** @type {const} */ (["simple", "strong"]);
export const PICTURES = /** @type {const} */ (["tree", "graph", "compare"]);
/** For a solution, times the usual pace. For a search, steps a second: the last ends the 15-cup swap in about 15 s. */
export const SPEEDS = {
  solutions: [0.5, 1, 2, 4, 8],
  play: [],
  search: [1, 2, 5, 20, 200, 20_000],
  code: [],
};
const NOTATIONS = /** @type {const} */ (["short", "book"]);
const SETS = /** @type {const} */ (["shortest", "loop-free"]);
const MAX_SOLUTION_DIGITS = 10_000;
/** Servers refuse long addresses, but never see the fragment. */
const MAX_QUERY_VALUE = 1500;
/** How the `src` begins of a puzzle that only this browser has. */
export const KEPT = "kept:";
/** Stands for a field that was emptied, since an empty parameter means the default. */
const BLANK = " ";

/**
 * @typedef {object} SearchState
 * @property {typeof ALGORITHMS[number]} algorithm
 * @property {typeof ESTIMATES[number]} estimate
 * @property {boolean} [isOwn] the reader's heuristic takes the estimate's place; no link holds that
 * @property {typeof PICTURES[number]} picture
 * @property {number} step
 * @property {number} speed
 */
/** @type {SearchState} */
export const SEARCH_START = { algorithm: "dfs", estimate: "simple", picture: "tree", step: 0, speed: 1 };

/**
 * @typedef {object} LinkState
 * @property {Definition} definition
 * @property {Fields} fields
 * @property {Source} [source] the file that holds the puzzle. Until that is read, `fields` are not the puzzle's
 * @property {View} view
 * @property {boolean} [challenge] in the play view, with the answer hidden
 * @property {import("./notation.js").NotationName} [notation]
 * @property {Choice} [choice]
 * @property {number} [step] in the open view
 * @property {number} [speed] likewise
 * @property {string[]} [moves] the player's own
 * @property {Unshared} [unshared]
 * @property {import("./figure-link.js").FigureRequest} [figure] one picture, in place of the views
 * @property {SearchState["algorithm"]} [algorithm]
 * @property {SearchState["estimate"]} [estimate]
 * @property {SearchState["picture"]} [picture]
 */
/**
 * @typedef {object} Source
 * @property {string} src
 * @property {Fields} given the parameters that replace the file's
 * @property {Definition[]} [puzzles] those that the file may hold; only until it is read
 */
/**
 * What a reload or Back must restore, but a friend must not be given.
 * @typedef {object} Unshared
 * @property {import("./game-history.js").HintUse} [hintUse] in the link's moves
 * @property {boolean} [isOwnWin] the player's own move has won the game
 * @property {number} [ownStep] of a search that the user's heuristic guides
 */
/**
 * @typedef {{ code: "bad-parameter", name: string, value: string, allowed?: readonly (string | number)[] }
 *   | { code: "unknown-parameter" | "repeated-parameter" | "foreign-parameter", name: string }
 *   | { code: "goal-cleared" | "heuristic-gone" | "same-costs" | "stars-not-saved" | "puzzle-not-saved" }
 *   | { code: "illegal-move", step: number }
 *   | { code: "step-past-end", step: number }
 *   | { code: "language-not-loaded" }
 *   | { code: "game-too-long", limit: number }} Notice
 */

/**
 * A solution's number as people write it, with or without thousands separators.
 * @param {string} text
 */
export function readSolutionNumber(text) {
  const typed = text.normalize("NFKC").trim().replace(/^#/, "");
  const digits = /^\d{1,3}([,\s_']\d{3})+$/.test(typed) ? typed.replace(/\D/g, "") : typed;
  return digits.length <= MAX_SOLUTION_DIGITS && /^0*[1-9]\d*$/.test(digits) ? BigInt(digits) : undefined;
}

/** @type {(move: string, definition: Definition) => string} a user's own label may hold anything */
const writeMove = (move, { moveSeparator }) =>
  moveSeparator
    ? move.replaceAll(moveSeparator, "-")
    : move.replace(/[.~]|^\s|\s$/g, (mark) => `~${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @type {(text: string, definition: Definition) => string} */
const readMove = (text, { moveSeparator }) =>
  moveSeparator
    ? text.replaceAll("-", moveSeparator)
    : text.replace(/~([\da-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/**
 * Reads all that it can, and lists what it cannot.
 * @param {import("./parameters.js").Parameters} parameters
 * @param {Definition[]} puzzles
 * @returns {{ link: LinkState, notices: Notice[] }}
 */
export function readLink({ parameter, notices: unused }, puzzles, views = VIEWS) {
  const notices = [...unused];
  /** @type {<T>(name: string, read: (text: string) => T | undefined, allowed?: readonly (string | number)[]) => T | undefined} */
  const optional = (name, read, allowed) => {
    const text = parameter(name);
    if (!text) return undefined;
    const value = read(text);
    if (value === undefined) notices.push({ code: "bad-parameter", name, value: text, allowed });
    return value;
  };
  /** @type {<T extends string>(name: string, values: readonly T[]) => T | undefined} */
  const oneOf = (name, values) =>
    optional(name, (text) => values.find((value) => value === text.trim().toLowerCase()), values);

  const given = fieldNames(puzzles).filter((name) => parameter(name) != null);
  const named = oneOf(
    "puzzle",
    puzzles.map(({ name }) => name),
  );
  const chosen = puzzles.find(({ name }) => name === named);
  // Trackers add such words as `src=twitter`.
  const src = optional("src", (text) =>
    (!chosen || hasTable(chosen) ? /[./:]/ : /\.json\b/).test(text) ? text.trim() : undefined,
  );
  const definition =
    chosen ??
    puzzles.find((one) => src && hasTable(one)) ??
    puzzles.find(({ fields }) => given.every((name) => name in fields)) ??
    /** @type {Definition} */ (puzzles.find(({ fields }) => given.some((name) => name in fields)));
  /** @param {string} name */
  const checkSwitch = (name) => optional(name, (text) => readSwitch(text, name));
  for (const name of src ? [] : given) {
    const isSwitch = puzzles.some(({ fields }) => fields[name]?.type === "switch");
    const isSet = isSwitch ? readSwitch(parameter(name), name) !== false : parameter(name);
    if (isSet && !(name in definition.fields)) notices.push({ code: "foreign-parameter", name });
    else if (isSwitch) checkSwitch(name);
  }
  checkSwitch("challenge");
  const set = oneOf("set", SETS);
  const number = optional("solution", readSolutionNumber);
  const asked = oneOf("view", views) ?? "solutions";
  const challenge = Boolean(readSwitch(parameter("challenge"), "challenge"));
  const view = challenge ? "play" : asked;
  const fields = Object.entries(
    fieldsFrom(
      definition,
      (name) =>
        parameter(name) || (src && definition.fields[name].type !== "switch" ? BLANK : parameter(name)),
    ),
  );
  /** @type {LinkState} */
  const link = {
    definition,
    fields: Object.fromEntries(fields.map(([name, text]) => [name, text === BLANK ? "" : text])),
    ...(src && {
      source: {
        src,
        given: Object.fromEntries(given.map((name) => [name, parameter(name) || BLANK])),
        puzzles,
      },
    }),
    view,
    challenge,
    notation: oneOf("notation", NOTATIONS),
    choice: set || number ? { set: set ?? "shortest", number: number ?? 1n } : undefined,
    step: optional("step", (text) => (Number.isNaN(readWhole(text)) ? undefined : readWhole(text))),
    speed: optional(
      "speed",
      (text) => SPEEDS[view].find((speed) => speed === Number(text.normalize("NFKC"))),
      SPEEDS[view],
    ),
    moves: optional("moves", (text) =>
      text
        .split(".")
        .filter((move) => move.trim())
        .map((move) => readMove(move.trim(), definition)),
    ),
    algorithm:
      parameter("algorithm")?.trim().toUpperCase() === "A*" ? "astar" : oneOf("algorithm", ALGORITHMS),
    estimate: oneOf("estimate", ESTIMATES),
    picture: oneOf("picture", PICTURES),
  };
  return { link, notices };
}

/**
 * Leaves out whatever is the default.
 * @param {LinkState} link
 * @returns {Record<string, string>}
 */
export function writeLink(link) {
  const { definition, fields, source, view, choice, step, speed = 1, moves = [] } = link;
  const defaultStep = { solutions: undefined, play: moves.length, search: 0, code: step }[view];
  const optional = {
    view: view !== "solutions" && !link.challenge && view,
    challenge: link.challenge && "1",
    notation: link.notation,
    set: choice?.set === "loop-free" && choice.set,
    solution: choice && choice.number > 1n && `${choice.number}`,
    algorithm: link.algorithm !== SEARCH_START.algorithm && link.algorithm,
    estimate: link.estimate !== SEARCH_START.estimate && link.estimate,
    picture: link.picture !== SEARCH_START.picture && link.picture,
    step: step !== undefined && step !== defaultStep && `${step}`,
    speed: speed !== 1 && `${speed}`,
    moves: moves.map((move) => writeMove(move, definition)).join("."),
  };
  const typed = Object.entries(fields).map(([name, text]) => [
    name,
    text || (definition.fields[name].example && BLANK),
  ]);
  const all = [
    ["puzzle", definition.name],
    ...(source ? Object.entries({ src: source.src, ...source.given }) : typed),
    ...Object.entries(optional),
  ];
  return Object.fromEntries(/** @type {[string, string][]} */ (all.filter(([, value]) => value)));
}

/**
 * @param {string | URL} page
 * @param {Record<string, string>} parameters
 */
export function linkTo(page, parameters) {
  const [query, fragment] = [new URLSearchParams(), new URLSearchParams()];
  for (const [name, value] of Object.entries(parameters))
    (`${new URLSearchParams({ [name]: value })}`.length > MAX_QUERY_VALUE ? fragment : query).append(
      name,
      value,
    );
  // Chat and Markdown take these for emphasis.
  const [search, hash] = [query, fragment].map((part) =>
    `${part}`.replaceAll("*", "%2A").replaceAll("_", "%5F"),
  );
  return Object.assign(new URL(page), { search, hash }).href;
}
