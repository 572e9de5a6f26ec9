// Whatever the page writes about a solution can be pasted into "Check my answer".
import assert from "node:assert/strict";
import test from "node:test";
import { wordStep } from "../../src/i18n/wording.js";
import { json, markdown } from "../../src/views/share/files/text.js";
import { shareStrings } from "../../src/views/share/strings/index.js";
import { openPage } from "./page.js";

await shareStrings.load();

const CASES = [
  "puzzle=river",
  "monks=1&monsters=0&boat=1",
  "monks=30&monsters=20&boat=3",
  "monks=300&monsters=300&boat=4",
  "puzzle=frogs&start=*WWBB&goal=WWBB*",
  "puzzle=frogs&start=*WB&goal=*BW",
  "puzzle=frogs&start=**WB&goal=BW**",
  "puzzle=frogs&start=GBRPY*W&goal=GYRPBW*&reach=5",
  "puzzle=frogs&start=WWWWWWW*BBBBBBB&goal=BBBBBBB*WWWWWWW",
  "sizes=8,5,3&goal=4,4,0",
  "sizes=4,3&goal=2,?&tap",
  "sizes=997,1000&goal=9&tap",
  "sizes=24,13,11,5&goal=8,8,8,0",
  "puzzle=tiles&start=283164705&goal=123804765",
  "puzzle=tiles&start=1,2,4,7/5,0,6,3/9,10,11,8/13,14,15,12",
  "story=wolf-goat-cabbage",
  "story=family",
];

/** The move list as a browser copies it. */
function moveList({ parts, setting }) {
  const { line } = parts.browser;
  const { notation } = setting;
  const rows = line.states.map((state, step) => {
    const move = step ? `${notation.move(line.states[step - 1], line.moves[step - 1])} → ` : "";
    return [step, wordStep(line, step, setting), move + notation.state(state)];
  });
  return new Blob([rows.flat().join("\n")]);
}

for (const query of CASES) {
  test(`JSON, Markdown and the list of moves are read back as the first solution: ${query}`, async () => {
    const { session } = await openPage(`${query}&step=0`);
    const { context, browser } = session.parts;
    // The last two, so that the files are short.
    const last = BigInt(browser.counts.shortest.count);
    if (last > 100n) await browser.choose(last - 1n);
    for (const language of ["en", "zh"]) {
      await session.setLanguage(language);
      for (const notation of context.kind.book ? ["short", "book"] : ["short"]) {
        session.setNotation(notation);
        for (const file of [json(session), markdown(session, session.setting), moveList(session)]) {
          const text = await (await file).text();
          const { path, conclusion, doubts } = await context.connection.run("checkAnswer", [text]);
          assert.equal(conclusion, "correct", `${JSON.stringify(doubts[0])} in\n${text.slice(0, 600)}`);
          assert.deepEqual(path, browser.line);
        }
      }
    }
    session.close();
  });
}
