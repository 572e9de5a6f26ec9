// A puzzle that a link names with `src`, because it is too large to be in the link.
import { wordSourceFault } from "../i18n/source.js";
import { JobError } from "../worker/connection.js";
import { KEPT, readLink, writeLink } from "./link.js";
import { loadKept } from "./load-kept.js";
import { readPastedJson } from "./pasted-json.js";

/** @import { SourceFault } from "../types.js" */
/** @import { LinkState, Notice, Source } from "./link.js" */
/** @import { Definition, Fields } from "./puzzle.js" */

/** @typedef {{ parameters: Record<string, string>, notices: Notice[] }} Contents */

/** A post's figures mostly share one file, and Back within a puzzle must not wait for it. */
const MOST_REMEMBERED = 4;
/** @type {Map<string, Promise<Contents>>} */
const fetched = new Map();

/** @type {(src: string, cause: SourceFault["cause"], status?: number) => JobError} */
function failure(src, cause, status) {
  const fault = /** @type {SourceFault} */ ({ code: "bad-source", src, cause, status });
  // Not enumerable, so that a widget's event leaves it out.
  return new JobError(Object.defineProperty(fault, "words", { value: wordSourceFault(fault) }));
}

/** @type {(src: string, form: Parameters<typeof readPastedJson>[1]) => Promise<Contents>} */
async function fetchFile(src, form) {
  const unreachable = () => Promise.reject(failure(src, "unreachable"));
  // Whoever wrote the link chose the address, so it gets no cookies and is not told of this page.
  const response = await fetch(src, { credentials: "omit", referrerPolicy: "no-referrer" }).catch(
    unreachable,
  );
  if (!response.ok) throw failure(src, "refused", response.status);
  const read = readPastedJson(await response.text().catch(unreachable), form);
  if (!read || read.notices.some((notice) => "value" in notice && notice.name === "puzzle"))
    throw failure(src, "no-puzzle");
  const { definition, fields } = read.link;
  return { parameters: writeLink({ definition, fields, view: "solutions" }), notices: read.notices };
}

/** @type {(src: string, form: Parameters<typeof readPastedJson>[1]) => Promise<Contents>} */
async function contentsOf(src, form) {
  if (src.startsWith(KEPT)) {
    const parameters = await loadKept().then(
      ({ keptPuzzle }) => keptPuzzle(src),
      () => undefined,
    );
    if (!parameters) throw failure(src, "not-kept");
    return { parameters, notices: [] };
  }
  if (!/^https?:/.test(src)) throw failure(src, "unreachable");
  const contents = fetched.get(src) ?? fetchFile(src, form);
  fetched.set(src, contents);
  contents.catch(() => fetched.delete(src));
  for (const oldest of [...fetched.keys()].slice(0, -MOST_REMEMBERED)) fetched.delete(oldest);
  return contents;
}

/** @type {(src: string, base?: string) => string} as it was, if it is no address */
function absolute(src, base) {
  try {
    return new URL(src, base).href;
  } catch {
    return src;
  }
}

/**
 * The link with its file's puzzle in it. Fields that the link gives replace the file's.
 * @param {LinkState} link
 * @param {string} [base] the address that a relative one is taken from
 * @returns {Promise<{ link: LinkState, notices: Notice[] }>}
 */
export async function readSource(link, base) {
  const { src: typed, given, puzzles = [] } = /** @type {Source} */ (link.source);
  const src = absolute(typed, base);
  const { parameters, notices } = await contentsOf(src, { puzzles, definition: link.definition });
  const read = readLink({ parameter: (name) => given[name] ?? parameters[name] ?? null, notices }, puzzles);
  const { definition, fields } = read.link;
  return { link: { ...link, definition, fields, source: { src, given } }, notices: read.notices };
}

/**
 * The file for `src`, which the command and the API take too.
 * @type {(definition: Definition, fields: Fields) => string}
 */
export function writeSource({ name: kind, fields: declared }, fields) {
  /** @param {string} text a list or a record is not put in quotes, but `[0, 1]` is a state's name */
  const asJson = (text) => {
    try {
      return /^\s*(\{|\[\s*["[{\]])/.test(text) ? JSON.parse(text) : text;
    } catch {
      return text;
    }
  };
  const entries = Object.entries(fields).flatMap(([name, text]) => {
    const field = declared[name];
    if (!text) return [];
    // The start is a name, even if it looks like a list.
    return [
      field.type === "switch"
        ? [field.parameter, field.value]
        : [name, name === "start" ? text : asJson(text)],
    ];
  });
  return `${JSON.stringify({ kind, ...Object.fromEntries(entries) })}\n`;
}
