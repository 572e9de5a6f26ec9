import { grouped } from "../../i18n/format.js";
import { BUDGET_MS } from "../../session/catalogue.js";
import { wordAnswer } from "../../ui/answer.js";
import { shareStrings } from "../strings.js";

/** @import { Parts } from "../../session/session.js" */
/** @import { Maker } from "./index.js" */

const MAX_SOLUTIONS = 100;
const MAX_MOVES_IN_ALL = 20_000;

/**
 * The first solutions of the listed set or, if they have not been numbered, the best one found.
 * @param {Parts} parts
 * @param {AbortSignal} signal
 */
async function gather({ table, solving, catalogue }, signal) {
  const { set, chosen, line } = catalogue;
  if (!chosen) return { lines: solving.line ? [solving.line] : [] };
  const size = Math.min(MAX_SOLUTIONS, Math.ceil(MAX_MOVES_IN_ALL / line.states.length));
  const { lines } = await table.connection.run("page", [set, "1", size, BUDGET_MS], { signal });
  return { lines, set, count: catalogue.counts[set] };
}

/** @type {Maker} */
export async function json({ parts }, { signal }) {
  const { lines, set, count } = await gather(parts, signal);
  const { status, moves, lowerBound } = parts.solving.answer ?? {};
  const solutions = lines.map((line) => ({ path: line.states, moves: line.moves }));
  const data = {
    puzzle: parts.table.puzzle,
    status,
    moves,
    lowerBound,
    set,
    count: count?.count,
    exact: count?.exact,
    solutions,
  };
  return new Blob([`${JSON.stringify(data, null, 2)}\n`], { type: "application/json" });
}

/** @type {Maker} */
export async function markdown(panel, { signal }) {
  const { parts, kind, words, t } = panel;
  const { puzzle } = parts.table;
  const { lines, set, count } = await gather(parts, signal);
  const { columns, firstOnly } = shareStrings[panel.language];
  const { result, remark } = wordAnswer(panel);
  const isAll = count?.exact && BigInt(count.count) === BigInt(lines.length);
  const tables = lines.map(({ states, moves }, index) => {
    const rows = states.map((state, step) => [
      step,
      step ? words.move(states[step - 1], moves[step - 1]) : t.moves.start,
      `\`${kind.stateNotation(puzzle, state)}\``,
    ]);
    return `## ${t.solutions.one(`${index + 1}`)}\n\n${[columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`;
  });
  const paragraphs = [
    `# ${words.title}`,
    words.rules(puzzle),
    `**${result}** (${remark})`,
    count && `${t.solutions.sets[set]}: ${t.solutions.count(grouped(BigInt(count.count)), count.exact)}`,
    count && !isAll && firstOnly(lines.length),
    ...tables,
  ];
  return new Blob([`${paragraphs.filter(Boolean).join("\n\n")}\n`], { type: "text/markdown" });
}
