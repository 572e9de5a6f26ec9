import { html } from "lit";
import { singleTap } from "../../components/controls.js";
import { iconButton } from "../../components/icons.js";
import "../../components/moves.js";
import { define, Panel } from "../../components/panel.js";
import { abbreviated, ordinal } from "../../i18n/format.js";
import { sliceLine } from "../../session/line.js";
import "./list.js";
import "./paths.js";
import "./player.js";
import { remedyOffer } from "./remedy.js";
import css from "./view.css?inline";

/** @import { View } from "../../types.js" */

/** If no proof has come by then, the scene gets the room that was kept for the paths. */
const SOON_MS = 1500;

/** One solution playing, among all the others. */
class SolutionsView extends Panel {
  static properties = { views: { attribute: false } };
  static css = css;

  constructor() {
    super();
    /** @type {View[]} those that its buttons may open */
    this.views = [];
  }

  render() {
    const { session, compact } = this;
    const { browser, solving } = this.parts;
    const { line, playhead } = browser;
    const isLongSearch =
      solving.answer?.status === "bounded" && (solving.spentMs > SOON_MS || !solving.running);
    const isUnsolvable = solving.answer?.status === "unsolvable";
    const onTap = this.views.includes("play") ? () => this.#playIt() : undefined;
    const player = html`<hop-player class="card ${isUnsolvable ? "idle" : ""}" .session=${session} .onTap=${onTap} .extra=${compact ? undefined : this.#playItButton()}></hop-player>`;
    if (compact)
      return html`${player}<section class="paths card ${this.#isMapped ? "mapped" : ""}">${this.#paths()}</section>`;
    const moves = html`<hop-moves class="card" .session=${session} .line=${line} .step=${playhead.step} .onChoose=${(/** @type {number} */ step) => playhead.glideTo(step)}></hop-moves>`;
    return html`${player}
      <p class="rules">${this.words.rules(this.parts.context.puzzle)}</p>
      ${moves}
      <section class="paths card ${browser.chosen ? "" : "alone"} ${isLongSearch ? "slim" : ""} ${this.#isMapped ? "mapped" : ""}">${this.#paths()}</section>
      ${browser.chosen ? html`<hop-list class="card" .session=${session}></hop-list>` : undefined}`;
  }

  get #isMapped() {
    const { browser, maps } = this.parts;
    return Boolean(browser.paths && !browser.paths.listed && maps.paths !== null);
  }

  /** While the solution plays by itself, the reader wants their own game, not wherever it has got to. */
  get #isMidway() {
    const { step, length, unprompted } = this.parts.browser.playhead;
    return step > 0 && step < length && !unprompted;
  }

  #playIt() {
    const { browser, game } = this.parts;
    if (this.#isMidway) game.takeOver(sliceLine(browser.line, 0, browser.playhead.step));
    this.session.show("play");
  }

  #playItButton() {
    const offer = this.#isMidway ? "takeOver" : this.parts.game.line.moves.length ? "resume" : "tryIt";
    return html`<button class="take-over" @click=${() => this.#playIt()}>${this.t.solutions[offer]}</button>`;
  }

  #paths() {
    const { paths, line } = this.parts.browser;
    const t = this.t.solutions;
    const isPart = paths && !paths.listed && !this.#isMapped;
    const hint = paths && paths.states > (this.parts.solving.line ?? line).states.length ? t.pathsHint : "";
    return html`<div class="heading row">
        <h2>${t.paths}</h2>
        <span class=${isPart ? "soft part" : "unseen"}>${isPart ? t.tooManyToMap(paths.states) : hint}</span>
        ${this.compact ? this.#pager() : undefined}
      </div>
      ${paths ? html`<hop-paths .session=${this.session}></hop-paths>` : html`<div class="absent soft">${this.#whyNoPaths()}</div>`}`;
  }

  #whyNoPaths() {
    const { session } = this;
    const { solving, browser } = this.parts;
    const t = this.t.solutions;
    const count = browser.counts.shortest;
    if (solving.answer?.status === "unsolvable") {
      const watch = () => {
        this.parts.search.set({ algorithm: "bfs", isOwn: false, step: 0 });
        session.show("search");
      };
      return html`<p>${t.none}</p>
        ${remedyOffer(this)}
        ${this.views.includes("search") ? html`<button @click=${watch}>${t.seeWhy}</button>` : undefined}`;
    }
    if (!count) return solving.answer && html`<p>${t.needsProof}</p>`;
    if (count.exact) return undefined;
    if (count.running)
      return html`<p>${browser.awaited ? t.countingFor(ordinal(browser.awaited.number)) : t.counting}</p><button @click=${singleTap(() => browser.cancel())}>${this.t.answer.cancel}</button>`;
    if (count.done) return html`<p>${t.tooMany}</p>`;
    return html`<p>${t.unfinished}</p><button @click=${singleTap(() => browser.keepCounting())}>${t.keepCounting}</button>`;
  }

  /** The widget has no room for the list. */
  #pager() {
    const { browser } = this.parts;
    const { chosen } = browser;
    const count = chosen && browser.counts[chosen.set];
    if (!count) return undefined;
    const { number } = chosen;
    const t = this.t.solutions;
    return html`<span class="pager row">
      ${iconButton("left", t.previous, () => browser.choose(number - 1n), number === 1n)}
      <span class="soft">${ordinal(number)} / ${count.exact ? "" : "≥ "}${abbreviated(BigInt(count.count))}</span>
      ${iconButton("right", t.next, () => browser.choose(number + 1n), count.exact && number === BigInt(count.count))}
    </span>`;
  }
}

define("hop-solutions", SolutionsView);
