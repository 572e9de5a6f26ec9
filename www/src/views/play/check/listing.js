// The pasted text again, with a mark on each line that was read.
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { resultOf, SIGNS } from "./report.js";

/** @import { Replay } from "../../../../generated/hopcross_wasm.js" */
/** @import { Strings } from "../strings/en.js" */

const MAX_LINES = 300;
const MAX_LINE_CHARS = 400;

/** @type {(t: Strings, text: string, replay: Replay, shown: number) => unknown} */
export const listing = (t, text, replay, shown) =>
  guard([t, replay, shown], () => {
    const lines = text.trimEnd().split(/\r\n|\r|\n/);
    /** @type {Map<number | null | undefined, keyof Strings["marks"]>} */
    const marks = new Map(replay.lines.map((line) => [line, "read"]));
    for (const solution of replay.solutions.filter(({ flaw }) => flaw))
      marks.set(solution.flaw?.line, resultOf(solution) === "wrong" ? "wrong" : "unread");
    const { flaw, line: start } = replay.solutions[shown];
    const focus = flaw?.line ?? start;
    const first = Math.max(0, Math.min(focus - MAX_LINES / 2, lines.length - MAX_LINES));
    const after = lines.length - first - MAX_LINES;
    /** @type {(line: string, offset: number) => unknown} */
    const item = (line, offset) => {
      const index = first + offset;
      const mark = marks.get(index);
      const sign = mark && (mark === "read" ? "•" : SIGNS[mark]);
      return html`<li class=${mark ?? ""}><span class="number" aria-hidden="true">${index + 1}</span><span class="sign" aria-hidden="true">${sign}</span><span class="unseen">${mark && t.marks[mark]}</span><span class="text">${line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS)}…` : line}</span></li>`;
    };
    /** @param {number} count */
    const more = (count) => (count > 0 ? html`<li class="more">${t.moreLines(count)}</li>` : undefined);
    /** @param {Element} [list] */
    const showFocus = (list) =>
      queueMicrotask(() => {
        // Any lines left out above take one item.
        const line = list?.querySelectorAll("li")[focus - first + (first > 0 ? 1 : 0)];
        if (list && line)
          list.scrollTop = line.offsetTop - (flaw ? list.clientHeight / 2 : 2 * line.offsetHeight);
      });
    const caption = t.linesRead(replay.lines.length, lines.length);
    return html`<p class="soft">${caption}</p>
      <ol class="listing" tabindex="0" aria-label=${caption} ${ref(showFocus)}>${more(first)}${lines.slice(first, first + MAX_LINES).map(item)}${more(after)}</ol>`;
  });
