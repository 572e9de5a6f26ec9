// Whatever the page writes about a solution can be pasted into "Check my answer".
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { checkAnswer, initSync, Pool, Workbench } from "../../generated/hopcross_wasm.js";
import { strings } from "../../src/i18n/index.js";
import { kindOf } from "../../src/puzzles/index.js";

// Through Vite, because the exports share modules with the page, which use its kinds of import.
const { json, markdown } = (
  await runnerImport(fileURLToPath(new URL("../../src/share/export/text.js", import.meta.url)))
).module;

initSync({ module: readFileSync(new URL("../../generated/hopcross_wasm_bg.wasm", import.meta.url)) });

const river = (monks, monsters, boat) => ({ kind: "river", monks, monsters, boat, checkBoat: true });
const frogs = (start, goal, reach = 3) => ({ kind: "frogs", start, goal, reach });
const PUZZLES = [
  river(3, 3, 2),
  river(1, 0, 1),
  river(30, 20, 3),
  river(300, 300, 4),
  frogs("*WWBB", "WWBB*"),
  frogs("*WB", "*BW"),
  frogs("**WB", "BW**"),
  frogs("GBRPY*W", "GYRPBW*", 5),
  frogs("WWWWWWW*BBBBBBB", "BBBBBBB*WWWWWWW"),
];

/** What the exports read from the page, with the first shortest solution chosen. */
function panelFor(puzzle, language) {
  const bench = new Workbench(puzzle, new Pool(64));
  const [solver, shortest] = [bench.solverFrom(bench.start()), bench.solutions("shortest")];
  solver.advance(Infinity);
  const lines = shortest
    .page(1, 2, Infinity)
    .paths.map((states) => ({ states, moves: bench.movesAlong(states) }));
  const parts = {
    table: { puzzle, connection: { run: async () => ({ lines }) } },
    solving: { answer: solver.best() },
    catalogue: {
      set: "shortest",
      chosen: { set: "shortest", number: 1n },
      line: lines[0],
      counts: { shortest: shortest.count() },
    },
  };
  const kind = kindOf(puzzle);
  return { parts, session: { parts }, kind, language, words: kind.words[language], t: strings[language] };
}

/** The move list as a browser copies it. */
function moveList({ parts, kind, words, t }) {
  const { states, moves } = parts.catalogue.line;
  const rows = states.map((state, step) => {
    const [before, move, after] = [
      states[step - 1],
      moves[step - 1],
      kind.stateNotation(parts.table.puzzle, state),
    ];
    return step
      ? [step, words.move(before, move), `${kind.moveNotation(before, move)} → ${after}`]
      : [0, t.moves.start, after];
  });
  return new Blob([rows.flat().join("\n")]);
}

for (const [name, write] of Object.entries({ json, markdown, moveList })) {
  test(`${name} is read back as its first solution`, async () => {
    for (const puzzle of PUZZLES) {
      for (const language of Object.keys(strings)) {
        const panel = panelFor(puzzle, language);
        const text = await (await write(panel, {})).text();
        const { states, solved, flaw } = checkAnswer(puzzle, text);
        const where = `${JSON.stringify(flaw)} in\n${text.slice(0, 600)}`;
        assert.ok(solved, where);
        assert.deepEqual(states, panel.parts.catalogue.line.states);
      }
    }
  });
}
