// What the author chose to embed, and the parameters that show it.
import { isSearchFigure } from "../../session/figure-link.js";
import { writeLink } from "../../session/link.js";
import { subjectOf } from "./export/subject.js";

/** @import { Panel } from "../../components/panel.js" */
/** @import { FigureName, FigureRequest } from "../../session/figure-link.js" */
/** @import { LinkState, SearchState } from "../../session/link.js" */

/**
 * @typedef {object} Choices
 * @property {FigureName | "whole"} figure
 * @property {string} state what the "state" figure shows
 * @property {string} moves the state that the "moves" figure starts from
 * @property {SearchState["algorithm"]} algorithm
 * @property {SearchState["estimate"]} estimate
 * @property {boolean} stopsAtStep at the page's step, and not at the search's end
 * @property {number} [stop] where the author has left the preview's slider, which overrules the other choices
 * @property {boolean} autoplay
 * @property {boolean} challenge
 * @property {string} theme
 * @property {string} imageUrl of a picture that the author has uploaded
 */

/** @param {LinkState["view"]} view a widget runs no code, so it shows the solutions instead */
const embeddable = (view) => (view === "code" ? "solutions" : view);

/**
 * The choices that match the view on show.
 * @type {(panel: Panel) => Omit<Choices, "autoplay" | "theme" | "imageUrl">}
 */
export function choicesOnShow({ session, kind, parts: { browser, game, context, solving } }) {
  const { search, isChallenge } = session;
  const view = embeddable(session.view);
  const { line, playhead } = browser;
  // A solution that plays by itself was at no state in particular.
  const states = {
    solutions: line.states[playhead.unprompted ? 0 : playhead.step],
    play: game.state,
    search: context.start,
  };
  const state = states[view];
  /** @type {Record<typeof view, Choices["figure"]>} */
  const figures = {
    solutions: solving.answer?.status === "unsolvable" ? "state" : "solution",
    play: "state",
    search: search.picture === "compare" ? "whole" : search.picture,
  };
  return {
    figure: isChallenge ? "whole" : figures[view],
    state,
    moves: kind.book && state === context.start ? "" : state,
    // Outside the book's puzzle, a depth-first tree is mostly too large to draw.
    algorithm: view === "search" || kind.book || search.algorithm !== "dfs" ? search.algorithm : "bfs",
    estimate: search.estimate,
    stopsAtStep: view === "search" && search.step > 1 && !search.isOwn,
    challenge: isChallenge,
  };
}

/** @type {(search: SearchState, choices: Choices) => boolean} whether the chosen search is the page's, whose step then applies */
export const isPageSearch = (search, { algorithm, estimate }) =>
  algorithm === search.algorithm && estimate === search.estimate && !search.isOwn;

/** @type {(panel: Panel, choices: Choices, name: FigureName) => FigureRequest} */
export function requestFor({ session: { search } }, choices, name) {
  const at = name === "state" || name === "moves" ? choices[name].trim() || undefined : undefined;
  const stopsAtStep = isSearchFigure(name) && choices.stopsAtStep && isPageSearch(search, choices);
  return { name, at, step: stopsAtStep ? search.step : undefined };
}

/** @type {(panel: Panel, choices: Choices, plays: boolean) => LinkState} what the full page should open at */
function linkFor(panel, choices, plays) {
  const { figure, algorithm, estimate, challenge } = choices;
  const link = /** @type {LinkState} */ (panel.session.link);
  const { definition, fields, notation, choice, view } = link;
  const puzzle = { definition, fields, notation };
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
      step: requestFor(panel, choices, figure).step,
    };
  if (figure === "paths") return { ...puzzle, view: "solutions", choice };
  if (figure !== "solution") return { ...puzzle, view: "solutions" };
  const { isGame, line } = subjectOf(panel);
  if (isGame) return { ...puzzle, view: "play", moves: line.moves };
  return { ...puzzle, view: "solutions", choice, ...(view === "solutions" && { step, speed: link.speed }) };
}

/** @type {(panel: Panel, choices: Choices) => boolean} */
export const canAutoplay = ({ session }, { figure, challenge }) =>
  figure === "solution" || (figure === "whole" && !challenge && embeddable(session.view) === "solutions");

/**
 * @param {Panel} panel
 * @param {Choices} choices
 * @returns {{ onPage: Record<string, string>, inWidget: Record<string, string> }}
 */
export function parametersFor(panel, choices) {
  const { figure, theme, stop } = choices;
  const plays = choices.autoplay && stop === undefined && canAutoplay(panel, choices);
  /** @type {Record<string, string>} */
  const onPage = { ...writeLink(linkFor(panel, choices, plays)), lang: panel.language };
  if (stop) onPage.step = `${stop}`;
  else if (stop === 0) delete onPage.step;
  const options = { ...(plays && { autoplay: "1" }), ...(theme !== "auto" && { theme }) };
  if (figure === "whole") return { onPage, inWidget: { ...onPage, ...options } };
  // The figure decides these.
  const { view, picture, ...rest } = onPage;
  const { at } = requestFor(panel, choices, figure);
  const inWidget = { figure, ...rest, ...(at && { at }), ...options };
  if (!at || panel.session.view === "code" || at !== choicesOnShow(panel).state) return { onPage, inWidget };
  // A state that the page is showing links to that very place.
  const link = /** @type {LinkState} */ (panel.session.link);
  return { onPage: { ...writeLink(link), lang: panel.language }, inWidget };
}
