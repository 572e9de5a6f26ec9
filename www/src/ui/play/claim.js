// The contest asks only for a number, so that is what many people have to check.

const BARE_NUMBER =
  /^(?:(?:answer|output|答案|输出|最少)\s*(?:is|是|为)?\s*[:=]?\s*)?(-1|\d{1,9})\s*(?:(?:move|jump|crossing|step)s?|步|次\p{Script=Han}{0,2})?\s*[.。]?$/iu;

/**
 * The number of moves that a text claims, if that is all it says. -1 claims that there is no solution.
 * @param {string} text
 */
export function readClaim(text) {
  const match = text.normalize("NFKC").replace(/\s+/g, " ").trim().match(BARE_NUMBER);
  return match ? Number(match[1]) : undefined;
}

/** @type {(claim: number, answer?: import("../../types.js").Answer) => "right" | "wrong" | "open"} */
export function judgeClaim(claim, answer) {
  if (!answer) return "open";
  const { status, moves, lowerBound } = answer;
  if (status !== "bounded") return claim === (moves ?? -1) ? "right" : "wrong";
  const isPossible = claim < 0 ? moves === null : claim >= (lowerBound ?? 0) && claim <= (moves ?? Infinity);
  return isPossible ? "open" : "wrong";
}
