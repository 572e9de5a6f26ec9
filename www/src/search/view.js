import { html } from "lit";
import { define, Panel } from "../ui/shared/panel.js";
import { ALGORITHMS } from "./algorithms.js";
import "./compare.js";
import { methodPicker, onStepKey, transport } from "./controls.js";
import { sentence } from "./narration.js";
import { Pacer } from "./pacer.js";
import "./pictures/frame.js";
import { lessonFor } from "./puzzles.js";
import { counters, frontier, pseudocode } from "./readouts.js";
import { Run } from "./run.js";
import "./scene.js";
import { PICTURES } from "../session/link.js";
import { choices, problemRow } from "../ui/shared/controls.js";
import readoutsCss from "./readouts.css?inline";
import { STRINGS } from "./strings/index.js";
import css from "./view.css?inline";
import widthsCss from "./widths.css?inline";

/** @import { SearchPlace } from "../session/link.js" */
/** @import { Moment } from "./jobs.js" */
/** @import { Glimpse } from "./scene.js" */

const LINKED_STEP_MS = 500;

/** One search, step by step. It keeps the run and the session's link in step, and lays out the rest. */
export class SearchView extends Panel {
  static properties = { glimpse: { state: true } };
  static css = css + readoutsCss + widthsCss;
  /** @type {Run | undefined} */
  #run;
  /** @type {SearchPlace | undefined} to tell a link that was opened from our own changes to it */
  #place;
  pacer = new Pacer(
    () => this.run,
    () => this.parts.table.isVisible(),
    () => this.#onProgress(),
  );

  constructor() {
    super();
    /** @type {Glimpse | undefined} the state being pointed at */
    this.glimpse = undefined;
  }

  get run() {
    return /** @type {Run} */ (this.#run);
  }

  get strings() {
    return STRINGS[this.language];
  }

  get lesson() {
    return lessonFor(this.parts.table.puzzle);
  }

  get presentation() {
    return ALGORITHMS[this.run.method.algorithm];
  }

  connectedCallback() {
    super.connectedCallback();
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      // On the page the keys also work before anything in the view has focus.
      const [target] = event.composedPath();
      const isIdle = target instanceof Element && target.matches("body, .bar button");
      const isOurs = event.composedPath().includes(this) || isIdle;
      if (isOurs && this.#run && !(target instanceof HTMLSelectElement)) onStepKey(this, event);
    };
    (this.compact ? this : document.body).addEventListener("keydown", onKey, { signal: this.whileConnected });
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#end();
  }

  shouldUpdate() {
    return this.isConnected && super.shouldUpdate();
  }

  willUpdate() {
    const { search } = this.session;
    const { connection } = this.parts.table;
    const { algorithm, estimate, step } = search;
    const run = this.#run;
    if (
      run?.connection !== connection ||
      run.method.algorithm !== algorithm ||
      run.method.estimate !== estimate
    ) {
      this.#end();
      this.#run = new Run(connection, { algorithm, estimate }, step, () => this.#onProgress(), run);
    } else if (search !== this.#place && step !== this.#place?.step) {
      this.pacer.pause();
      run.seek(step);
    }
    this.#place = search;
  }

  #end() {
    this.#run?.close();
    this.#run = this.glimpse = undefined;
    this.pacer.pause();
  }

  #onProgress() {
    const run = this.#run;
    const step = run && run.step > 1 ? run.step : 0;
    // A new link redraws the whole page, which is too much for every step of a race.
    const isResting = run && !run.busy && this.pacer.stepMs >= LINKED_STEP_MS;
    if (isResting && this.session.search === this.#place && step !== this.#place.step) {
      this.session.setSearch({ step });
      this.#place = this.session.search;
    }
    this.requestUpdate();
  }

  /** @param {Partial<SearchPlace>} method begun from its first step */
  choose(method) {
    this.session.setSearch({ ...method, step: 0 });
  }

  render() {
    const { run, strings, t } = this;
    const { moment } = run;
    return html`${methodPicker(this)}
      <div class="console card" data-step=${moment?.counters.steps ?? 0}>
        ${transport(this)}
        <p class="sentence" aria-live=${this.pacer.playing ? "off" : "polite"} aria-busy=${run.busy}>${moment && sentence(this, moment)}</p>
      </div>
      ${run.failed ? problemRow(strings.failed, { label: t.retry, act: () => this.#retry() }) : undefined}
      ${this.#workings(moment)}`;
  }

  #retry() {
    this.#end();
    this.requestUpdate();
  }

  /** @param {Moment | undefined} moment */
  #workings(moment) {
    const { session, run, strings } = this;
    const { picture } = session.search;
    const tabs = choices(
      strings.pictures,
      PICTURES.map((name) => [name, strings.tabs[name]]),
      picture,
      (name) => session.setSearch({ picture: name }),
    );
    /** @param {Glimpse | undefined} glimpse */
    const onPreview = (glimpse) => {
      this.glimpse = glimpse;
    };
    /** @param {Partial<SearchPlace>} method */
    const onChoose = (method) => this.choose({ ...method, picture: "tree" });
    return html`<div class="workings ${picture}">
      <hop-search-scene class="card" .session=${session} .moment=${moment} .glimpse=${this.glimpse}
        .atlas=${run.atlas} .longestMs=${this.pacer.stepMs}></hop-search-scene>
      <section class="exhibit card" aria-label=${strings.pictures}>
        ${tabs}
        ${
          picture === "compare"
            ? html`<hop-search-compare .session=${session} .onChoose=${onChoose}></hop-search-compare>`
            : html`<hop-search-picture .session=${session} .run=${run} .news=${run.news} .onPreview=${onPreview}></hop-search-picture>`
        }
      </section>
      ${pseudocode(this, moment)}
      ${picture === "compare" ? undefined : html`<div class="ledger">${frontier(this, moment, onPreview)}${counters(this, moment)}</div>`}
    </div>`;
  }
}

define("hop-search", SearchView);
