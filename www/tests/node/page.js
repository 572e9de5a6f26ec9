// A page with no browser: the real session, worker service and wasm, with a list for a history.
import "./font.js";
import { readFileSync } from "node:fs";
import { setImmediate as turn } from "node:timers/promises";
import { figureStrings } from "../../src/i18n/figure/index.js";
import { mapStrings } from "../../src/i18n/map/index.js";
import { searchStrings } from "../../src/i18n/search/index.js";
import { PUZZLES } from "../../src/puzzles/index.js";
import { Address } from "../../src/session/address.js";
import { Editor } from "../../src/session/editor.js";
import { figureOf } from "../../src/session/figure/figure.js";
import { readFigureLink } from "../../src/session/figure-link.js";
import { linkTo } from "../../src/session/link.js";
import { parametersOf } from "../../src/session/parameters.js";
import { Session } from "../../src/session/session.js";
import { FULL, WHOLE } from "../../src/wasm/names.js";
import { Connection } from "../../src/worker/connection.js";
import { WorkerHost } from "../../src/worker/host.js";
import { service } from "../../src/worker/service.js";

const SITE = "https://example.org/hopcross/";

for (const [name, ending] of [
  [FULL, "_built_in"],
  [WHOLE, ""],
])
  await service.load(
    name,
    name,
    readFileSync(new URL(`../../generated/hopcross_wasm_bg${ending}.wasm`, import.meta.url)),
  );
// All at once, so that nothing but the worker and the frames is waited for later.
const words = [figureStrings, mapStrings, searchStrings, ...PUZZLES.map((puzzle) => puzzle.words)];
await Promise.all(words.map((part) => part.load()));
// Once a test has registered hooks, even a repeated import() waits for their thread, which `settled` cannot see.
for (const puzzle of PUZZLES) {
  const [usual, drawn] = [await puzzle.load(), await puzzle.load({ drawings: [] })];
  puzzle.load = async (table) => (table?.drawings ? drawn : usual);
}

let waiting = 0;
/** While this is set, the worker answers nothing. */
let stall;

async function later(act) {
  waiting += 1;
  await turn();
  try {
    return await act();
  } finally {
    waiting -= 1;
  }
}

const thread = {
  ended: false,
  end() {},
  load: async () => {},
  async call(ask) {
    await stall;
    return later(() => structuredClone(ask(service)));
  },
};
const host = new WorkerHost({
  startThread: () => thread,
  download: async () => {},
  moduleFor: (_, full) => full,
});
const DEVICE = {
  connect: (puzzle) => new Connection(host, puzzle),
  nextFrame: (draw) => later(() => draw(100)),
  prefersStillness: () => true,
  base: () => SITE,
};

/** Resolves once no job and no animation is under way. */
export async function settled() {
  for (let idle = 0; idle < 4; idle = waiting ? 0 : idle + 1) await turn();
}

/** Does something while the worker is too busy to answer. */
export async function whileStalled(act) {
  let resume;
  stall = new Promise((resolve) => (resume = resolve));
  await act();
  stall = resume();
  await settled();
}

export const puzzleNamed = (name) => PUZZLES.find((puzzle) => puzzle.name === name);

async function newSession(parameters) {
  const session = new Session(DEVICE);
  await session.setLanguage(parameters.parameter("lang") === "zh" ? "zh" : "en");
  session.setLook({ theme: parameters.parameter("theme") ?? "light" });
  return session;
}

const parametersIn = (link) => parametersOf(new URL(link, SITE), PUZZLES, ["lang", "theme", "figure", "at"]);

/** What a widget with these attributes would show. */
export async function openWidget(query) {
  const parameters = parametersIn(`?${query}`);
  const [session, { link, notices }] = [await newSession(parameters), readFigureLink(parameters, PUZZLES)];
  const figure = figureOf(session);
  await session.open(link, { notices });
  await settled();
  return { session, figure };
}

class Page {
  at = 0;

  constructor(query) {
    this.entries = [{ link: `${SITE}?${query}` }];
  }

  get link() {
    return this.entries[this.at].link;
  }

  get parameters() {
    return Object.fromEntries(new URL(this.link).searchParams);
  }

  get game() {
    return this.session.parts.game;
  }

  async reload() {
    this.session?.close();
    const session = await newSession(parametersIn(this.link));
    const editor = new Editor(session, PUZZLES);
    const address = new Address(session, editor, {
      read: () => ({ parameters: parametersIn(this.link), state: this.entries[this.at].state }),
      linkTo: (parameters) => linkTo(SITE, parameters),
      discard() {},
      write: ({ link, state, isNewEntry }) => {
        if (isNewEntry && link !== this.link) this.entries.length = ++this.at;
        this.entries[this.at] = { link, state: structuredClone(state) };
      },
    });
    Object.assign(this, { session, editor, address });
    return this.go(0);
  }

  /** -1 is Back, and 1 is Forward. */
  async go(way) {
    this.at += way;
    await this.address.open();
    await settled();
    return this;
  }

  async click(act) {
    this.address.noteAction({ type: "click", timeStamp: 0, isTyping: false });
    act(this);
    await settled();
  }

  async type(fields) {
    this.address.noteAction({ type: "input", timeStamp: 0, isTyping: true });
    this.editor.type(fields, false);
    await settled();
  }

  async play(...moves) {
    for (const move of moves) await this.click(({ game }) => game.make(move));
  }

  show(view) {
    return this.click(({ session }) => session.show(view));
  }

  switchTo(name) {
    return this.click(({ editor }) => editor.switchTo(puzzleNamed(name)));
  }
}

export const openPage = (query = "") => new Page(query).reload();
