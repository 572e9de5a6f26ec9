// What to tell a reader about an error that Python words only in English, or only for experts.

/** @typedef {keyof import("./strings/en.js").Strings["remedies"]} Remedy */

/** @type {[Remedy, RegExp][]} */
const SIGNS = [
  ["full-width", /^SyntaxError: invalid character .*\(U\+(FF..|30..|201.)\)/m],
  ["python-2", /Missing parentheses in call to 'print'|'(raw_input|xrange)' is not defined|named 'Queue'/],
  ["indentation", /^(Tab|Indentation)Error/m],
  ["no-more-input", /^EOFError/m],
  ["split", /^ValueError: invalid literal for int\(\) with base 10: '\d+ /m],
  ["recursion", /^RecursionError/m],
  ["no-package", /^ModuleNotFoundError/m],
];

/** @type {(traceback: string) => Remedy | undefined} */
export const remedyFor = (traceback) => SIGNS.find(([, sign]) => sign.test(traceback))?.[0];
