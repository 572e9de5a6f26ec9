import type { Fields } from "../session/link.js";
import type { Fault, Lang } from "../types.js";
import type { PuzzleFormPanel } from "./form.js";

export interface Preset {
  fields: Fields;
  name: Record<Lang, string>;
  /** Shown while the form holds this preset. */
  note?: Record<Lang, { title: string; text: string }>;
}

/** What the page needs to edit one kind of puzzle. */
export interface PuzzleForm {
  presets: Preset[];
  inputs(form: PuzzleFormPanel): unknown;
  /** What is under the "more" fold. */
  more(form: PuzzleFormPanel): unknown;
  /** A setting under the fold that changes the answer, and so must be seen with the fold shut. */
  reminder?(form: PuzzleFormPanel): unknown;
  /** The fields to mark for a fault. */
  blame(fault: Fault): string[];
  /** The characters of a field that a fault is about. */
  locate?(fault: Fault, fields: Fields): { name: string; start: number; end: number } | undefined;
}
