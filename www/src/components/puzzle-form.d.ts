import type { Editor } from "../session/editor.js";
import type { Fields } from "../session/puzzle.js";
import type { Session } from "../session/session.js";
import type { Fault } from "../types.js";

export interface Preset {
  /** As the core writes them; those left out are the example's. */
  fields: Fields;
  name: string;
}

export interface TextOptions {
  placeholder?: string;
  /** A phone does not turn what is typed into capitals. */
  keepsCase?: boolean;
  /** Is given pasted text with its line breaks, which a field drops, and typed text once it is finished. */
  onWholeText?: (text: string, before: Fields, isPaste: boolean) => void;
}

/** What the page's form offers a puzzle. */
export interface FormHost {
  session: Session;
  editor: Editor;
  t: import("../i18n/en.js").Strings;
  pageText: import("../i18n/en.js").Strings["page"];
  /** What is wrong with the form's text. */
  fault: Fault | undefined;
  requestUpdate(): void;
  /** Opens pasted text as a whole puzzle, if it is the JSON of one. */
  takePaste(text: string, before: Fields): Promise<void>;
  textField(name: string, label: string, options?: TextOptions): unknown;
  numberField(name: string, label: string): unknown;
  switchField(name: string, label: string): unknown;
}

/** What the page needs to edit one kind of puzzle. `W` is its words. */
export interface PuzzleForm<W = object> {
  css: string;
  presets(words: W): Preset[];
  /** The user's own, listed under a title after the examples. The prompt names the whole menu. */
  saved?(form: FormHost, words: W): { prompt: string; title: string; presets: Preset[] };
  inputs(form: FormHost, words: W): unknown;
  /** A button of its own, beside the examples. */
  extra?(form: FormHost, words: W): unknown;
  /** Puts a random puzzle in the form, like the one that it holds. */
  random?(form: FormHost): unknown;
  /** A remark for someone who has entered this puzzle, rather than chosen it from the examples. */
  noteOn?(fields: Fields, words: W): { title: string; text: string } | undefined;
  /** What is under the "more" fold, if there is one. */
  more?(form: FormHost, words: W): unknown;
  /** Defines the elements that `more` uses. It is called when the fold is first opened. */
  loadMore?(): Promise<unknown>;
  /** The fold's name, where "More" would say too little. */
  moreLabel?(words: W): string;
  /** Follows the rules or the fault, while the fold is shut: a setting under it that changes the answer, say. */
  reminder?(form: FormHost, words: W): unknown;
  /** The fields to mark for a fault that names none. */
  blame(fault: Fault, fields: Fields): string[];
  /** The characters of a field that a fault is about. */
  locate?(fault: Fault, fields: Fields): { name: string; start: number; end: number } | undefined;
}
