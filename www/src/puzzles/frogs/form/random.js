/**
 * Two different rows, with one empty cup and nearly as many white frogs as black. They come with the
 * usual rules, under which any such pair can be solved.
 * @param {number} cups at least 3
 * @returns {import("../../../session/puzzle.js").Fields}
 */
export function randomRows(cups) {
  const shuffled = () => {
    const left = [..."*".padEnd(cups, "WB")];
    return Array.from({ length: cups }, () => left.splice(Math.random() * left.length, 1)).join("");
  };
  const [start, goal] = [shuffled(), shuffled()];
  return start === goal ? randomRows(cups) : { start, goal, reach: "3", "one-way": "" };
}
