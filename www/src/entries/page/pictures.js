// The picker's pictures. Compressed together, they are half the size of their files.

/** @type {Record<string, string>} */
const PICTURES = import.meta.glob("../../puzzles/*/picture.svg", {
  eager: true,
  import: "default",
  query: "?inline",
});

/** @param {string} puzzle */
export const pictureOf = (puzzle) => PICTURES[`../../puzzles/${puzzle}/picture.svg`];
