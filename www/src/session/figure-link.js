// The parameters that ask for one picture alone. docs/figures.md fixes the format.
import { readLink } from "./link.js";

/** @import { LinkState, Notice } from "./link.js" */

export const FIGURES = /** @type {const} */ (["state", "moves", "solution", "paths", "tree", "graph"]);

/** @typedef {typeof FIGURES[number]} FigureName */
/**
 * @typedef {object} FigureRequest
 * @property {FigureName} name
 * @property {string} [at]
 * @property {number} [step]
 * @property {boolean} [isSolutionNamed]
 * @property {import("../worker/search-jobs.js").Method} [method] by default, the session's
 * @property {number} [position] where a search's slider begins, if not at its last step
 */

/** @param {string} [name] */
export const isSearchFigure = (name) => name === "tree" || name === "graph";

/** @param {string} name of a figure, which then has a slider and can be a GIF */
export const isAnimated = (name) => name === "solution" || isSearchFigure(name);

/**
 * As {@link readLink}. A figure decides the view, so that `step` counts what the figure shows.
 * @param {import("./parameters.js").Parameters} parameters
 * @param {import("./puzzle.js").Definition[]} puzzles
 * @returns {{ link: LinkState, notices: Notice[] }}
 */
export function readFigureLink({ parameter, notices }, puzzles) {
  const value = parameter("figure") ?? "";
  const name = FIGURES.find((known) => known === value.normalize("NFKC").trim().toLowerCase());
  if (!name) {
    const read = readLink({ parameter, notices }, puzzles);
    if (value) read.notices.push({ code: "bad-parameter", name: "figure", value, allowed: FIGURES });
    return read;
  }
  const isGame = parameter("moves") && name !== "paths";
  /** @type {Record<string, string | null>} */
  const decided = {
    view: isSearchFigure(name) ? "search" : isGame ? "play" : "solutions",
    picture: isSearchFigure(name) ? name : null,
    challenge: null,
  };
  /** @param {string} key */
  const asDecided = (key) => (key in decided ? decided[key] : parameter(key));
  const read = readLink({ parameter: asDecided, notices }, puzzles);
  const { step, choice } = read.link;
  const at = parameter("at")?.trim() || undefined;
  return { ...read, link: { ...read.link, figure: { name, at, step, isSolutionNamed: Boolean(choice) } } };
}
