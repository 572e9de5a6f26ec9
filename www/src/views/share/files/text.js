import { titleOf, wordLineName } from "../../../diagram/figures/common.js";
import { costOf } from "../../../i18n/costs.js";
import { grouped } from "../../../i18n/format.js";
import { wordAnswer, wordLength, wordStep } from "../../../i18n/wording.js";
import { sharedLine } from "../../../session/share/choices.js";
import { BUDGET_MS } from "../../../session/solution-browser.js";
import { escapedForMarkdown } from "../snippets.js";
import { shareStrings } from "../strings/index.js";

/** @import { Parts } from "../../../session/parts.js" */
/** @import { Page } from "../../../session/share/choices.js" */

const MAX_SOLUTIONS = 100;
const MAX_MOVES_IN_ALL = 20_000;

/** @param {string} text as code in a table's cell, where a bar would end the cell and a backtick the code */
const codeCell = (text) => (/[`|]/.test(text) ? escapedForMarkdown(text) : `\`${text}\``);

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

/** @type {(page: Page, signal: AbortSignal) => Promise<Blob>} */
export async function json(page, signal) {
  const { parts } = page;
  const { line: played, named } = sharedLine(page);
  const { lines, first, chosen, count } = await solutionsToExport(parts, signal);
  const { status, moves, cost, lowerBound } = parts.solving.answer ?? {};
  /** @param {import("../../../types.js").Line} line */
  const written = (line) => ({
    path: line.states,
    moves: line.moves,
    ...(parts.context.hasCosts && { costs: line.costs ?? [], cost: costOf(line) }),
  });
  const solutions = lines.map((line, index) => ({
    number: chosen && `${first + BigInt(index)}`,
    ...written(line),
  }));
  const data = {
    puzzle: parts.context.puzzle,
    status,
    moves,
    cost,
    lowerBound,
    game: named === "game" ? written(played) : undefined,
    set: chosen?.set,
    chosen: chosen && `${chosen.number}`,
    count: count?.count,
    exact: count?.exact,
    solutions,
  };
  return new Blob([`${JSON.stringify(data, null, 2)}\n`], { type: "application/json" });
}

/** @type {(page: Page, setting: import("../../../session/setting.js").Setting, signal: AbortSignal) => Promise<Blob>} */
export async function markdown(page, setting, signal) {
  const [{ parts }, { puzzle, notation, words, t }] = [page, setting];
  const { line: played, named } = sharedLine(page);
  const { lines, first, chosen, count } = await solutionsToExport(parts, signal);
  const { columns, firstOnly, rangeOnly, chosenMark } = shareStrings.in(setting.language);
  const { result, remark } = wordAnswer(parts.solving, setting);
  const isAll = count?.exact && BigInt(count.count) === BigInt(lines.length);
  /** @type {(heading: string, line: import("../../../types.js").Line) => string} */
  const table = (heading, line) => {
    const rows = line.states.map((state, step) => [
      step,
      escapedForMarkdown(wordStep(line, step, setting, (whole) => whole)),
      codeCell(notation.state(state)),
    ]);
    const total = setting.hasCosts ? `${wordLength(line, setting)}\n\n` : "";
    return `## ${heading}\n\n${total}${[columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`;
  };
  const tables = lines.map((line, index) => {
    const number = first + BigInt(index);
    const mark = lines.length > 1 && number === chosen?.number ? chosenMark : "";
    return table(chosen ? t.solutions.one(grouped(number)) + mark : wordLineName("best", setting), line);
  });
  const extent = first > 1n ? rangeOnly(first, first + BigInt(lines.length - 1)) : firstOnly(lines.length);
  const paragraphs = [
    `# ${escapedForMarkdown(titleOf(setting))}`,
    escapedForMarkdown(words.rules(puzzle)),
    `**${result}** (${remark})`,
    count &&
      `${t.solutions.sets[chosen.set]}: ${t.solutions.count(grouped(BigInt(count.count)), count.exact)}`,
    count && !isAll && extent,
    named === "game" && table(wordLineName(named, setting), played),
    ...tables,
  ];
  return new Blob([`${paragraphs.filter(Boolean).join("\n\n")}\n`], { type: "text/markdown" });
}
