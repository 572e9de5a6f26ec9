import { grouped } from "../../../i18n/format.js";
import { BUDGET_MS } from "../../../session/solution-browser.js";
import { wordAnswer } from "../../answer.js";
import { stringsOf } from "../../figure/common.js";
import { escapedForMarkdown } from "../snippets.js";
import { shareStrings } from "../strings/index.js";
import { subjectOf } from "./subject.js";

/** @import { Parts } from "../../../session/parts.js" */
/** @import { Maker } from "./index.js" */

const MAX_SOLUTIONS = 100;
const MAX_MOVES_IN_ALL = 20_000;

/**
 * Solutions that include the chosen one or, if they have not been numbered, the best one found.
 * @param {Parts} parts
 * @param {AbortSignal} signal
 */
async function solutionsToExport({ context, solving, browser }, signal) {
  const { chosen, line } = browser;
  if (!chosen) return { lines: solving.line ? [line] : [], first: 1n };
  const { set, number } = chosen;
  const size = Math.min(MAX_SOLUTIONS, Math.ceil(MAX_MOVES_IN_ALL / line.states.length));
  const first = number <= size ? 1n : number;
  const { lines } = await context.connection.run("page", [set, `${first}`, size, BUDGET_MS], { signal });
  return { lines, first, chosen, count: browser.counts[set] };
}

/** @type {Maker} */
export async function json(panel, { signal }) {
  const { parts } = panel;
  const { line: played, isGame } = subjectOf(panel);
  const { lines, first, chosen, count } = await solutionsToExport(parts, signal);
  const { status, moves, lowerBound } = parts.solving.answer ?? {};
  const solutions = lines.map((line, index) => ({
    number: chosen && `${first + BigInt(index)}`,
    path: line.states,
    moves: line.moves,
  }));
  const data = {
    puzzle: parts.context.puzzle,
    status,
    moves,
    lowerBound,
    game: isGame ? { path: played.states, moves: played.moves } : undefined,
    set: chosen?.set,
    chosen: chosen && `${chosen.number}`,
    count: count?.count,
    exact: count?.exact,
    solutions,
  };
  return new Blob([`${JSON.stringify(data, null, 2)}\n`], { type: "application/json" });
}

/** @type {Maker} */
export async function markdown(panel, { signal }) {
  const { parts, notation, words, t } = panel;
  const { puzzle } = parts.context;
  const { line: played, isGame, title } = subjectOf(panel);
  const { lines, first, chosen, count } = await solutionsToExport(parts, signal);
  const { columns, firstOnly, rangeOnly, chosenMark } = shareStrings.in(panel.language);
  const { result, remark } = wordAnswer(panel);
  const isAll = count?.exact && BigInt(count.count) === BigInt(lines.length);
  /** @type {(heading: string, line: import("../../../types.js").Line) => string} */
  const table = (heading, line) => {
    const rows = line.states.map((state, step) => [
      step,
      escapedForMarkdown(panel.wordStep(line, step)),
      `\`${notation.state(state)}\``,
    ]);
    return `## ${heading}\n\n${[columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`;
  };
  const tables = lines.map((line, index) => {
    const number = first + BigInt(index);
    const mark = lines.length > 1 && number === chosen?.number ? chosenMark : "";
    return table(chosen ? t.solutions.one(grouped(number)) + mark : stringsOf(panel).subjects.best, line);
  });
  const extent = first > 1n ? rangeOnly(first, first + BigInt(lines.length - 1)) : firstOnly(lines.length);
  const paragraphs = [
    `# ${panel.puzzleTitle}`,
    escapedForMarkdown(words.rules(puzzle)),
    `**${result}** (${remark})`,
    count &&
      `${t.solutions.sets[chosen.set]}: ${t.solutions.count(grouped(BigInt(count.count)), count.exact)}`,
    count && !isAll && extent,
    isGame && table(title, played),
    ...tables,
  ];
  return new Blob([`${paragraphs.filter(Boolean).join("\n\n")}\n`], { type: "text/markdown" });
}
