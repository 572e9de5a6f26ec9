/** @type {(title: string, columns: string[]) => void} the first column is text and the rest are figures */
export function heading(title, columns) {
  console.log(`\n### ${title}\n\n| ${columns.join(" | ")} |\n|---|${"--:|".repeat(columns.length - 1)}`);
}

/** @param {(string | number)[]} cells */
export const row = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {number[]} figures */
export const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];
