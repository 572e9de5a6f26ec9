import { html } from "lit";
import { define, Panel } from "../../components/panel.js";
import { ALGORITHMS } from "./algorithms.js";
import "./compare.js";
import { methodPicker, onStepKey, transport } from "./controls.js";
import { sentence } from "./narration.js";
import { Pacer } from "./pacer.js";
import "./pictures/frame.js";
import { counters, frontier, pseudocode } from "./readouts.js";
import { Run } from "./run.js";
import "./scene.js";
import { choices, problemRow } from "../../components/controls.js";
import { PICTURES } from "../../session/link.js";
import readoutsCss from "./readouts.css?inline";
import { searchStrings } from "./strings/index.js";
import css from "./view.css?inline";
import widthsCss from "./widths.css?inline";

/** @import { SearchState } from "../../session/link.js" */
/** @import { Moment } from "../../worker/search-jobs.js" */
/** @import { Preview } from "./scene.js" */

/** One search, step by step. It keeps the run and the session's link in step, and lays out the rest. */
export class SearchView extends Panel {
  static properties = { preview: { state: true } };
  static css = css + readoutsCss + widthsCss;
  /** @type {Run | undefined} */
  #run;
  /** The session's step as last seen, to tell a link that was opened from our own changes to it. */
  #linkedStep = 0;
  /** A link's step, until it is known whether the search is that long. */
  #askedStep = 0;
  /** @type {Moment | undefined} the one at which the preview began */
  #previewedAt;
  pacer = new Pacer(
    () => this.run,
    () => this.parts.context.isVisible(),
    () => this.#onProgress(),
  );

  constructor() {
    super();
    /** @type {Preview | undefined} the state being pointed at */
    this.preview = undefined;
  }

  get run() {
    return /** @type {Run} */ (this.#run);
  }

  get strings() {
    return searchStrings.in(this.language);
  }

  get traits() {
    return this.kind.search;
  }

  /** Why this algorithm cannot run on this puzzle, if it cannot. */
  get obstacle() {
    if (this.run.method.algorithm !== "bidirectional" || this.parts.context.isReversible) return undefined;
    return this.strings.sentences(
      this.strings.says.notReversible(),
      this.words.search.whyNotReversible ?? "",
    );
  }

  get presentation() {
    return ALGORITHMS[this.run.method.algorithm];
  }

  get isMoving() {
    return this.pacer.playing || this.run.isTravelling;
  }

  pause() {
    this.pacer.pause();
    this.run.stop();
  }

  connectedCallback() {
    super.connectedCallback();
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      // On the page the keys also work before anything in the view has focus.
      const [target] = event.composedPath();
      const isIdle = target instanceof Element && target.matches("body, .bar button");
      const isOurs = event.composedPath().includes(this) || isIdle;
      if (isOurs && this.#run) onStepKey(this, event);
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
    const { connection, isVisible } = this.parts.context;
    const { algorithm, estimate, step, speed } = this.session.search;
    const run = this.#run;
    this.pacer.speed = speed;
    if (!run || !this.#isCurrent(run)) {
      this.#end();
      this.#run = new Run(connection, { algorithm, estimate }, step, () => this.#onProgress(), run);
      this.#askedStep = step;
    } else if (step !== this.#linkedStep) {
      this.pacer.pause();
      run.seek(step);
      this.#askedStep = step;
    } else if (!isVisible() && (this.pacer.playing || run.isLeaping)) this.pause();
    this.#linkedStep = step;
    if (this.run.moment?.counters.steps !== this.#previewedAt?.counters.steps) this.preview = undefined;
  }

  /** @param {Run} run */
  #isCurrent({ connection, method }) {
    const { algorithm, estimate } = this.session.search;
    return (
      connection === this.session.connection && method.algorithm === algorithm && method.estimate === estimate
    );
  }

  #end() {
    this.#run?.close();
    this.#run = this.preview = undefined;
    this.pacer.pause();
  }

  #onProgress() {
    const { session } = this;
    const run = this.#run;
    this.requestUpdate();
    // Otherwise a link has been opened, and the next update follows it.
    if (!run || !this.#isCurrent(run) || session.search.step !== this.#linkedStep) return;
    if (!run.busy) {
      if (run.moment?.finished && this.#askedStep > run.step)
        this.parts.context.notify({ code: "step-past-end", step: this.#askedStep });
      this.#askedStep = 0;
    }
    this.#linkedStep = run.step > 1 ? run.step : 0;
    session.followSearch(this.#linkedStep, this.isMoving);
  }

  /** @param {Partial<SearchState>} method begun from its first step */
  choose(method) {
    this.session.setSearch({ ...method, step: 0 });
  }

  render() {
    const { run, strings } = this;
    const { moment } = run;
    return html`${methodPicker(this)}
      <div class="console card" data-step=${moment?.counters.steps ?? 0}>
        ${transport(this)}
        <p class="sentence" aria-live=${this.isMoving ? "off" : "polite"} aria-busy=${run.busy}>${moment && sentence(this, moment)}</p>
      </div>
      ${run.failed ? problemRow(strings.failed, { label: this.loadFailure.retry, act: () => this.#retry() }) : undefined}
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
    /** @param {Preview | undefined} preview */
    const onPreview = (preview) => {
      [this.preview, this.#previewedAt] = [preview, moment];
    };
    /** @param {Partial<SearchState>} method */
    const onChoose = (method) => this.choose({ ...method, picture: "tree" });
    return html`<div class="workings ${picture}">
      <hop-search-scene class="card" .session=${session} .moment=${moment} .preview=${this.preview}
        .graph=${run.graph} .longestMs=${this.pacer.stepMs}></hop-search-scene>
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
