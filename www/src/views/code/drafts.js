// The reader's changes to each example. docs/links.md fixes the format.

/** @typedef {"drafts" | "open"} Part */

export const KEY = "hopcross.code";
const VERSION = 1;

/** @type {Map<string, string | undefined>} storage may be blocked or full, and then they last as long as the page */
const unsaved = new Map();

/** @returns {{ version?: unknown } & Partial<Record<Part, Record<string, unknown>>>} read each time, since another tab may have written */
function saved() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @type {(part: Part, name: string) => string | undefined} */
function read(part, name) {
  const all = saved();
  const text = all.version === VERSION && all[part]?.[name];
  return typeof text === "string" ? text : undefined;
}

/** @type {(part: Part, name: string, text: string | undefined) => boolean} whether it was stored */
function write(part, name, text) {
  const all = saved();
  // What a later release wrote is not ours to replace.
  if (typeof all.version === "number" && all.version > VERSION) return false;
  const kept = all.version === VERSION ? all : { version: VERSION };
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...kept, [part]: { ...kept[part], [name]: text } }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} file such as "puzzle/program/id" */
export const draftOf = (file) => (unsaved.has(file) ? unsaved.get(file) : read("drafts", file));

/** @param {string} file */
export const isUnsaved = (file) => unsaved.get(file) !== undefined;

/** @type {(file: string, text: string | undefined) => void} with no text, the example is back as it was */
export function saveDraft(file, text) {
  if (write("drafts", file, text)) unsaved.delete(file);
  else unsaved.set(file, text);
}

/** @param {string} puzzle */
export const lastOpened = (puzzle) => read("open", puzzle);

/** @type {(puzzle: string, file: string) => void} */
export const saveOpened = (puzzle, file) => void write("open", puzzle, file);
