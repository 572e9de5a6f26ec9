// The contest asks only for a number, so that is what many people have to check.

const BARE_NUMBER =
  /^(?:(?:answer|output|答案|输出|最少)\s*(?:is|是|为)?\s*[:=]?\s*)?(-1|\d{1,9})\s*(?:[a-z]{3,12}|步|次\p{Script=Han}{0,2})?\s*[.。]?$/iu;

/**
 * The number of moves that a text claims, if that is all it says. -1 claims that there is no solution.
 * @param {string} text
 */
export function readClaim(text) {
  const match = text.normalize("NFKC").replace(/\s+/g, " ").trim().match(BARE_NUMBER);
  return match ? Number(match[1]) : undefined;
}
