// After an upload, a blog's editor gives the file's address inside some markup, and people paste all of it.

/** @typedef {{ address: string, isPath: boolean }} Pasted a path is on the author's computer, where no reader can get it */

/** The `(address "title")` of Markdown. The address may be in `<>`, or hold brackets, as `river(1).gif` does. */
const TARGET = /\]\(\s*(?:<([^>]*)>|((?:[^()]|\([^()]*\))*?))(?:\s+["'=].*?)?\s*\)/;
const VALUE = `\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`;
/** Pictures come first, because one may be inside a link. */
const WRAPPERS = [
  new RegExp(`<img\\b[^>]*?\\ssrc${VALUE}`, "i"),
  /\[img\b[^\]]*\](.*?)\[\/img\]/i,
  TARGET,
  new RegExp(`<a\\b[^>]*?\\shref${VALUE}`, "i"),
  // Windows' "Copy as path" adds quotes.
  /^(?:"(.*)"|'(.*)'|<(.*)>)$/,
];
/** `C:\Users\me\river.gif`, `\\server\river.gif`, `file:///…`, `~/river.gif`, `/Users/me/river.gif` */
const PATH = /^([a-z]:[\\/]|\\\\|file:|blob:|~[\\/]|\/(Users|home)\/[^/]+\/)/i;

/** @type {(text: string) => Pasted} */
export function readAddress(text) {
  const whole = text.trim();
  const match = WRAPPERS.map((wrapper) => wrapper.exec(whole)).find(Boolean);
  // Only one of a wrapper's groups matches.
  const address = match ? match.slice(1).join("").trim().replaceAll("&amp;", "&") : whole;
  return { address, isPath: PATH.test(address) };
}
