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
];

/** @type {(traceback: string) => Hint | undefined} */
export const hintFor = (traceback) => PATTERNS.find(([, pattern]) => pattern.test(traceback))?.[0];
