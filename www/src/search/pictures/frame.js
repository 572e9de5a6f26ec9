import { html } from "lit";
import { prefersStillness } from "../../session/playhead.js";
import { define, Panel, REQUIRED } from "../../ui/shared/panel.js";
import "../../ui/shared/plane.js";
import { thumbnail } from "../../ui/shared/thumbnail.js";
import { ALGORITHMS } from "../algorithms.js";
import { lessonFor } from "../puzzles.js";
import { OPENING_STEPS } from "../run.js";
import { STRINGS } from "../strings/index.js";
import { inColumns } from "./columns.js";
import css from "./frame.css?inline";
import { extentOf, StateGraph, wayTo } from "./graph.js";
import { grow } from "./growth.js";
import { Painter } from "./paint.js";
import { MOST_BARS, merged, totalsChart } from "./totals.js";
import { drawTree } from "./tree.js";

/** @import { Picture } from "../../ui/shared/picture.js" */
/** @import { Moment } from "../jobs.js" */
/** @import { Run } from "../run.js" */
/** @import { Glimpse } from "../scene.js" */
/** @import { Strings } from "../strings/en.js" */
/** @import { Card, Drawing, Setting } from "./drawing.js" */

/**
 * What the frame holds at one step: a drawing, charts, or neither while the worker is busy.
 * @typedef {object} Exhibit
 * @property {Drawing} [drawing]
 * @property {unknown} [subject] what it is a drawing of
 * @property {number} [readable] the least scale at which it is shown unasked
 * @property {unknown} [charts]
 * @property {(keyof Strings["marks"])[]} legend
 * @property {string} [note]
 */

/** Captions must be legible from the back of a room, until the end, when the whole shape matters more. */
const TREE_SCALE = { growing: 0.95, grown: 0.6 };
/** @type {string[]} */
const NO_STATES = [];

/** The search tree or the state graph, with its legend and what it leaves out. */
export class PictureFrame extends Panel {
  static properties = {
    run: { attribute: false },
    news: { attribute: false },
    onPreview: { attribute: false },
    tapped: { state: true },
  };
  static css = css;
  /** @type {unknown[]} what the exhibit was made from */
  #sources = [];
  /** @type {Exhibit} */
  #exhibit = { legend: [] };
  /** @type {StateGraph | undefined} */
  #graph;
  /** @type {Painter | undefined} */
  #painter;
  /** @type {Picture<Card> | undefined} */
  #picture;
  #byTouch = false;

  constructor() {
    super();
    /** @type {Run} */
    this.run = REQUIRED;
    /** @type {(glimpse: Glimpse | undefined) => void} */
    this.onPreview = REQUIRED;
    /** @type {Card | undefined} a finger cannot hover, so its first tap only previews */
    this.tapped = undefined;
  }

  get #strings() {
    return STRINGS[this.language];
  }

  /** @returns {Setting} */
  get #setting() {
    const { puzzle, scene, start, goal } = this.parts.table;
    return { puzzle, scene, start, goal, theme: this.theme, strings: this.#strings };
  }

  shouldUpdate() {
    return this.run.connection === this.session.connection;
  }

  willUpdate() {
    const { run, theme, language } = this;
    const { picture } = this.session.search;
    const sources = [run, run.moment, run.opening, run.atlas, picture, theme, language];
    if (sources.every((source, index) => source === this.#sources[index])) return;
    this.#sources = sources;
    if (this.tapped) this.#preview(undefined);

    const before = this.#exhibit;
    const exhibit =
      run.moment && (picture === "graph" ? this.#stateGraph(run.moment) : this.#tree(run.moment));
    const { drawing, subject, readable } = exhibit ?? {};
    this.#exhibit = exhibit ?? { legend: [] };
    if (!drawing) return;
    const glides = subject === before.subject && !prefersStillness();
    const painter = new Painter(drawing, this.#setting, glides ? this.#painter : undefined);
    this.#painter = painter;
    this.#picture = {
      bounds: drawing.bounds,
      readable,
      spots: drawing.cards.filter(({ state }) => state),
      describe: (card) => this.#describe(card),
      draw: (context, visible, scale) => {
        if (painter.paint(context, visible, scale)) this.#plane?.repaint();
      },
    };
  }

  get #plane() {
    return /** @type {import("../../ui/shared/plane.js").Plane | null} */ (this.querySelector("hop-plane"));
  }

  /** @type {(moment: Moment) => Exhibit | undefined} */
  #tree(moment) {
    const { run } = this;
    const { opening, atlas } = run;
    const presentation = ALGORITHMS[run.method.algorithm];
    run.watch(NO_STATES);
    if (moment.counters.steps > OPENING_STEPS) return this.#treeTotals(moment);
    if (!opening) return undefined;
    const growth = grow(opening.slice(0, moment.counters.steps), presentation.frontier === "stack");
    return {
      drawing: drawTree(growth, presentation, this.#setting, (state) => atlas && wayTo(atlas, state)),
      subject: run,
      readable: moment.finished ? TREE_SCALE.grown : TREE_SCALE.growing,
      legend: ["current", "waiting", "order", "solution"],
    };
  }

  /** @type {(moment: Moment) => Exhibit} */
  #treeTotals({ trees }) {
    const strings = this.#strings;
    const { atlas, method } = this.run;
    const { frontier, shortest } = ALGORITHMS[method.algorithm];
    // Only where depth in the tree is distance from the start can the two be laid over each other.
    const isComparable =
      shortest && frontier !== "stack" && atlas?.complete && atlas.totals.length <= MOST_BARS;
    const all = isComparable && trees.length === 1 && trees[0].span === 1 ? atlas.totals : undefined;
    return {
      charts: trees.map((tree, side) =>
        totalsChart({ ...tree, all, axis: side ? strings.depthFromGoal : strings.depth }, strings),
      ),
      legend: all ? ["done", "waiting", "everyState"] : ["done", "waiting"],
      note: strings.treeTooLarge(OPENING_STEPS),
    };
  }

  /** @type {(moment: Moment) => Exhibit | undefined} */
  #stateGraph(moment) {
    const { run } = this;
    const { atlas } = run;
    const setting = this.#setting;
    const { strings } = setting;
    if (!atlas) return undefined;
    const note = extentOf(atlas, strings);
    if (atlas.states.length === 0)
      return {
        charts: totalsChart({ ...merged(atlas.totals), axis: strings.distance }, strings),
        legend: [],
        note,
      };

    if (this.#graph?.atlas !== atlas || this.#graph.setting.strings !== strings) {
      const layout = lessonFor(setting.puzzle).layOut?.(atlas, setting) ?? inColumns(atlas, setting);
      this.#graph = new StateGraph(atlas, layout, setting);
    }
    const graph = this.#graph;
    run.watch(graph.watched);
    if (run.marked !== graph.watched) return undefined;
    const { candidates, key } = graph.layout;
    return {
      drawing: graph.draw(moment),
      subject: atlas,
      legend: [
        "current",
        "waiting",
        "unseen",
        ...(atlas.shortest ? /** @type {const} */ (["shortest"]) : []),
        ...(candidates.length ? /** @type {const} */ (["unsafe"]) : []),
      ],
      note: key ? `${note} ${key}` : note,
    };
  }

  /** @param {Card} card */
  #describe({ state = "", look, caption }) {
    const { marks } = this.#strings;
    const status = look === "pruned" ? undefined : marks[look];
    return [this.words.state(this.parts.table.puzzle, state), caption, status].filter(Boolean).join(" ");
  }

  /** @param {Card | undefined} card */
  #preview(card) {
    this.tapped = undefined;
    this.onPreview(card?.state ? { state: card.state, unreachable: !card.way?.() } : undefined);
  }

  /** @param {Card} card */
  #pick(card) {
    const way = card.way?.();
    if (way && (!this.#byTouch || this.tapped === card)) return this.session.playFrom(way);
    this.#preview(card);
    this.tapped = card;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.onPreview(undefined);
  }

  render() {
    const strings = this.#strings;
    const { drawing, subject, charts, legend, note } = this.#exhibit;
    return html`<ul class="key soft">${legend.map((mark) => html`<li><span class="swatch mark-${mark}"></span>${strings.marks[mark]}</li>`)}</ul>
      <div class="canvas">
        ${
          drawing
            ? html`<hop-plane
                .session=${this.session}
                .picture=${this.#picture}
                .subject=${subject}
                .follow=${drawing.current}
                .label=${strings.tabs[this.session.search.picture]}
                .onPick=${(/** @type {Card} */ card) => this.#pick(card)}
                .onPreview=${(/** @type {Card | undefined} */ card) => this.#preview(card)}
                @pointerdown=${(/** @type {PointerEvent} */ event) => {
                  this.#byTouch = event.pointerType !== "mouse";
                }}
              ></hop-plane>`
            : (charts ?? html`<p class="soft waiting-for">${strings.working}</p>`)
        }
        ${this.tapped && this.#offer(this.tapped)}
      </div>
      <p class="soft footnote">${note ?? (drawing && strings.pickHint)}</p>`;
  }

  /** @param {Card} card */
  #offer(card) {
    const strings = this.#strings;
    return html`<div class="offer card row">
      ${thumbnail(this.session, card.state ?? "")}
      ${card.way?.() ? html`<button class="primary" @click=${() => this.#pick(card)}>${strings.playFromHere}</button>` : html`<span class="soft">${strings.noWay}</span>`}
    </div>`;
  }
}

define("hop-search-picture", PictureFrame);
