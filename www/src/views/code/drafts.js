// The reader's changes to each example. docs/links.md fixes the format.
import { SavedTables } from "../../session/saved-tables.js";

export const KEY = "hopcross.code";

/** @type {SavedTables<"drafts" | "open">} */
const saved = new SavedTables(KEY);

/** @param {unknown} value */
const asText = (value) => (typeof value === "string" ? value : undefined);

/** @param {string} file such as "puzzle/program/id" */
export const draftOf = (file) => asText(saved.get("drafts", file));

/** @param {string} file */
export const isUnsaved = (file) => saved.isUnsaved("drafts", file) && draftOf(file) !== undefined;

/** @type {(file: string, text: string | undefined) => void} with no text, the example is back as it was */
export const saveDraft = (file, text) => saved.set("drafts", file, text);

/** @param {string} puzzle */
export const lastOpened = (puzzle) => asText(saved.get("open", puzzle));

/** @type {(puzzle: string, file: string) => void} */
export const saveOpened = (puzzle, file) => saved.set("open", puzzle, file);
