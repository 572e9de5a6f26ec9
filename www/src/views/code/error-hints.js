// What to tell a reader about an error that Python words only in English, or only for experts.

/** @typedef {keyof import("./strings/en.js").Strings["errorHints"]} Hint */

/** @type {[Hint, RegExp][]} */
const PATTERNS = [
  ["full-width", /^SyntaxError: invalid character .*\(U\+(FF..|30..|201.)\)/m],
  ["python-2", /Missing parentheses in call to 'print'|'(raw_input|xrange)' is not defined|named 'Queue'/],
  ["indentation", /^(Tab|Indentation)Error/m],
  ["no-more-input", /^EOFError/m],
  ["split", /^ValueError: invalid literal for int\(\) with base 10: '\d+ /m],
  ["recursion", /^RecursionError/m],
  ["unhashable", /^TypeError: .*unhashable type/m],
];
/** @type {Hint[]} those that an input in another format can cause */
const OF_READING = ["no-more-input", "split"];

/** @type {(traceback: string) => Hint | undefined} */
export const hintFor = (traceback) => PATTERNS.find(([, pattern]) => pattern.test(traceback))?.[0];

/** @type {(execution?: import("../../python/python.js").Execution) => boolean} whether it failed for a known reason, which is not how it reads its input */
export function hasOwnCause(execution) {
  const failure = execution?.failure;
  const hint = failure && "traceback" in failure && hintFor(failure.traceback ?? "");
  return hint ? !OF_READING.includes(hint) : false;
}
