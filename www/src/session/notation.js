// How states and moves are written for the reader. The core's own text never changes.

/** @typedef {"short" | "book"} NotationName */
/** @typedef {{ name: NotationName, state(state: string): string, move(state: string, move: string): string }} Notation */

/**
 * A puzzle that has no notation from the book keeps the short one.
 * @param {Pick<import("./parts.js").Basis, "definition" | "kind" | "puzzle">} basis
 * @param {NotationName} [name]
 * @returns {Notation}
 */
export function notationOf({ definition, kind: { book }, puzzle }, name) {
  if (book && name === "book") return { name, state: (state) => book.state(puzzle, state), move: book.move };
  // Without brackets, 0,2 looks like a decimal.
  const isList = definition.moveSeparator === ",";
  return { name: "short", state: (state) => state, move: (_, move) => (isList ? `(${move})` : move) };
}
