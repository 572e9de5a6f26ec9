// What the author chose to embed, and the parameters that show it.
import { FIGURES, isSearchFigure } from "../figure-link.js";
import { sliceLine } from "../line.js";
import { writeLink } from "../link.js";

/** @import { FigureName, FigureRequest } from "../figure-link.js" */
/** @import { LinkState, SearchState } from "../link.js" */

/** @typedef {import("../session.js").Session & import("../figure/sources.js").Shown} Page a session that shows a puzzle */
/**
 * @typedef {object} Choices
 * @property {FigureName | "actions" | "whole"} figure the book's actions are `moves` with no state
 * @property {string} at the state of "state" and "moves"
 * @property {SearchState["algorithm"]} algorithm
 * @property {SearchState["estimate"]} estimate
 * @property {boolean} stopsAtStep at the page's step, and not at the search's end
 * @property {boolean} marksSolution in "paths"
 * @property {boolean} autoplay
 * @property {boolean} challenge
 * @property {"Markdown" | "HTML"} markup of the linked picture
 * @property {"auto" | import("../../canvas/scene.js").Theme} theme
 */

/** @param {LinkState["view"]} view a widget runs no code, so it shows the solutions instead */
const embeddable = (view) => (view === "code" ? "solutions" : view);

/** @type {(context: import("../parts.js").PuzzleContext) => Exclude<Choices["figure"], "whole">[]} */
export const figuresOf = ({ kind, fields }) =>
  FIGURES.flatMap((name) => (name === "moves" && kind.book && !fields.from ? [name, "actions"] : name));

/**
 * The line that is shared: the player's game if that is on show, else the chosen solution.
 * @type {(page: Page) => { line: import("../../types.js").Line, named: import("../../diagram/figures/data.js").LineName }}
 */
export function sharedLine({ view, parts: { browser, game } }) {
  const moves = view === "play" && (game.playhead.playing ? game.line.moves.length : game.step);
  return moves
    ? { line: sliceLine(game.line, 0, moves), named: "game" }
    : { line: browser.line, named: browser.chosen ?? "best" };
}

/** @type {(page: Page) => "state" | "solution"} the figure that shows the answer */
export const answerFigure = ({ parts }) =>
  parts.solving.answer?.status === "unsolvable" ? "state" : "solution";

/**
 * The choices that match the view on show.
 * @type {(page: Page) => Omit<Choices, "autoplay" | "markup" | "theme">}
 */
export function choicesOnShow(page) {
  const { search, isChallenge } = page;
  const { browser, game, context } = page.parts;
  const view = embeddable(page.view);
  const { line, playhead, chosen } = browser;
  // A solution that plays by itself was at no state in particular.
  const states = {
    solutions: line.states[playhead.unprompted ? 0 : playhead.step],
    play: game.state,
    search: context.start,
  };
  /** @type {Record<typeof view, Choices["figure"]>} */
  const figures = {
    solutions: answerFigure(page),
    play: "state",
    search: search.picture === "compare" ? "whole" : search.picture,
  };
  return {
    figure: isChallenge ? "whole" : figures[view],
    at: states[view],
    // Outside the book's puzzle, a depth-first tree is mostly too large to draw.
    algorithm:
      view === "search" || context.kind.book || search.algorithm !== "dfs" ? search.algorithm : "bfs",
    estimate: search.estimate,
    stopsAtStep: view === "search" && search.step > 1 && !search.isOwn,
    marksSolution: chosen?.set === "shortest" && chosen.number > 1n,
    challenge: isChallenge,
  };
}

/** @type {(search: SearchState, choices: Choices) => boolean} whether the chosen search is the page's, whose step then applies */
export const isPageSearch = (search, { algorithm, estimate }) =>
  algorithm === search.algorithm && estimate === search.estimate && !search.isOwn;

/** @type {(page: Page, choices: Choices) => FigureRequest} for any figure but "whole" */
export function requestFor({ search, parts }, choices) {
  const { figure, algorithm, estimate } = choices;
  const name = figure === "actions" || figure === "whole" ? "moves" : figure;
  const at = figure === "state" || figure === "moves" ? choices.at.trim() || parts.context.start : undefined;
  const stopsAtStep = isSearchFigure(name) && choices.stopsAtStep && isPageSearch(search, choices);
  return { name, at, step: stopsAtStep ? search.step : undefined, method: { algorithm, estimate } };
}

/** @type {(page: Page, choices: Choices, plays: boolean) => LinkState} what the full page should open at */
function linkFor(page, choices, plays) {
  const { figure, algorithm, estimate, challenge } = choices;
  const link = /** @type {LinkState} */ (page.link);
  const { definition, fields, source, notation, choice, view } = link;
  const puzzle = { definition, fields, source, notation };
  const step = plays ? undefined : link.step || undefined;
  if (figure === "whole") {
    // The author's own moves go into a post only if they are what is on show.
    return challenge
      ? { ...puzzle, challenge, view: "play" }
      : { ...link, view: embeddable(view), step, moves: view === "play" ? link.moves : [] };
  }
  if (figure === "tree" || figure === "graph")
    return {
      ...puzzle,
      view: "search",
      picture: figure,
      algorithm,
      estimate,
      step: requestFor(page, choices).step,
    };
  if (figure === "paths" && choices.marksSolution) return { ...puzzle, view: "solutions", choice };
  if (figure !== "solution") return { ...puzzle, view: "solutions" };
  const { named, line } = sharedLine(page);
  if (named === "game") return { ...puzzle, view: "play", moves: line.moves };
  return { ...puzzle, view: "solutions", choice, ...(view === "solutions" && { step, speed: link.speed }) };
}

/** @type {(page: Page, choices: Choices) => boolean} */
export const canAutoplay = ({ view }, { figure, challenge }) =>
  figure === "solution" || (figure === "whole" && !challenge && embeddable(view) === "solutions");

/**
 * @param {Page} page
 * @param {Choices} choices
 * @param {number} [stop] the step at which the author has left the preview
 * @returns {{ onPage: Record<string, string>, inWidget: Record<string, string> }}
 */
export function parametersFor(page, choices, stop) {
  const { figure, theme, marksSolution } = choices;
  const lang = page.look.language;
  const plays = choices.autoplay && stop === undefined && canAutoplay(page, choices);
  /** @type {Record<string, string>} */
  const onPage = { ...writeLink(linkFor(page, choices, plays)), lang };
  if (stop) onPage.step = `${stop}`;
  else if (stop === 0) delete onPage.step;
  const options = { ...(plays && { autoplay: "1" }), ...(theme !== "auto" && { theme }) };
  if (figure === "whole") return { onPage, inWidget: { ...onPage, ...options } };
  // The figure decides these.
  const { view, picture, ...rest } = onPage;
  // A link leaves the first solution's number out, and that would mark none.
  if (figure === "paths" && marksSolution) rest.solution ??= "1";
  const { name, at } = requestFor(page, choices);
  const inWidget = { figure: name, ...rest, ...(at && { at }), ...options };
  if (!at || page.view === "code" || at !== choicesOnShow(page).at) return { onPage, inWidget };
  // A state that the page is showing links to that very place.
  return { onPage: { ...writeLink(/** @type {LinkState} */ (page.link)), lang }, inWidget };
}
