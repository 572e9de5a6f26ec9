// Where each view of a puzzle opens: as the link says, and otherwise as the reader left it.
import { SEARCH_START } from "./link.js";
import { FIRST } from "./solution-browser.js";

/** @import { Bookmark } from "./solution-browser.js" */
/** @import { GameHistory } from "./game-history.js" */
/** @import { LinkState, SearchState } from "./link.js" */

/**
 * @typedef {object} Visit
 * @property {Bookmark} bookmark
 * @property {SearchState} search
 * @property {GameHistory} [history]
 * @property {boolean} [hidesAnswer]
 * @property {import("./solving.js").Progress} [progress]
 * @property {import("./parts.js").Parts["heuristic"]} [heuristic]
 */

/** @type {(one: Bookmark, other: Bookmark) => boolean} */
const isSameSolution = ({ choice: one = FIRST }, { choice: other = FIRST }) =>
  one.set === other.set && one.number === other.number;

/** @type {(search: SearchState, left?: SearchState) => SearchState} */
function resumed(search, left) {
  const isSame = search.algorithm === left?.algorithm && search.estimate === left.estimate;
  return { ...search, isOwn: isSame && left.isOwn, step: isSame ? left.step : 0 };
}

/**
 * A link holds the step and the speed of its open view only.
 * @type {(link: LinkState, left?: Visit) => Visit}
 */
export function openingOfLink({ view, choice, step, speed, algorithm, estimate, picture, unshared }, left) {
  const ownStep = left?.heuristic && unshared?.ownStep;
  const search = {
    algorithm: algorithm ?? SEARCH_START.algorithm,
    estimate: estimate ?? SEARCH_START.estimate,
    picture: picture ?? SEARCH_START.picture,
    isOwn: ownStep !== undefined,
    step: ownStep ?? step ?? 0,
    speed: (view === "search" ? speed : left?.search.speed) ?? SEARCH_START.speed,
  };
  const remembered = left && isSameSolution(left.bookmark, { choice }) ? left.bookmark : { choice };
  return {
    bookmark: view === "solutions" ? { choice, step, speed } : remembered,
    search: view === "search" ? search : resumed(search, left?.search),
    history: left?.history,
  };
}

/**
 * An edit changes the puzzle alone, so the algorithm and the speeds carry over from the last one.
 * @type {(last: Visit, left?: Visit) => Visit}
 */
export const openingOfEdit = (last, left) => ({
  bookmark: { ...left?.bookmark, speed: last.bookmark.speed },
  search: resumed(last.search, left?.search),
  history: left?.history,
});

/**
 * Whether a link's moves need no replay, because the game that the reader left stands for them.
 * Outside the play view it is the newer of the two.
 * @type {(link: LinkState, history?: GameHistory) => boolean}
 */
export function holdsMoves({ view, moves = [] }, history) {
  const played = history?.current.line.moves ?? [];
  return (view !== "play" && played.length > 0) || moves.every((move, step) => move === played[step]);
}
