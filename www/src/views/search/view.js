import { html } from "lit";
import { choices, problemRow, singleTap } from "../../components/controls.js";
import { iconButton, iconSwitch } from "../../components/icons.js";
import { define, Panel } from "../../components/panel.js";
import { watchStepKeys } from "../../components/step-keys.js";
import { PICTURES } from "../../session/link.js";
import { ALGORITHMS, nameOf, presentationOf } from "./algorithms.js";
import compactCss from "./compact.css?inline";
import { methodPicker, transport } from "./controls.js";
import fullScreenCss from "./full-screen.css?inline";
import { fullScreen } from "./full-screen.js";
import { sentence } from "./narration.js";
import { Pacer } from "./pacer.js";
import readoutsCss from "./readouts.css?inline";
import { counters, frontier, pseudocode } from "./readouts.js";
import { Run } from "./run.js";
import { searchStrings } from "./strings/index.js";
import css from "./view.css?inline";
import widthsCss from "./widths.css?inline";
import "../../components/stage.js";
import "./compare.js";
import "./pictures/frame.js";
import "./scene.js";

/** @import { SearchState } from "../../session/link.js" */
/** @import { Preview } from "./scene.js" */

/** One search, step by step. It keeps the run and the session's link in step, and lays out the rest. */
export class SearchView extends Panel {
  static properties = {
    preview: { state: true },
    isFullScreen: { state: true },
    showsDetails: { state: true },
  };
  static css = css + readoutsCss + widthsCss + compactCss + fullScreenCss;
  /** @type {Run | undefined} */
  #run;
  /** The session's step as last seen, to tell a link that was opened from our own changes to it. */
  #linkedStep = 0;
  /** A link's step, until it is known whether the search is that long. */
  #askedStep = 0;
  /** @type {number | undefined} a preview ends with the step at which it began */
  #previewedStep;
  pacer = new Pacer(
    () => this.run,
    () => this.parts.context.isVisible(),
    () => this.#onProgress(),
  );

  constructor() {
    super();
    /** @type {Preview | undefined} the state being pointed at */
    this.preview = undefined;
    this.isFullScreen = false;
    /** A widget has room for the picture or for the pseudocode and the queue, but not for both. */
    this.showsDetails = false;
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

  get presentation() {
    return presentationOf(this.run.method);
  }

  get #isComparing() {
    return this.session.search.picture === "compare";
  }

  get isMoving() {
    return this.pacer.playing || this.run.isSeekingFar;
  }

  pause() {
    this.pacer.pause();
    this.run.stop();
  }

  connectedCallback() {
    super.connectedCallback();
    watchStepKeys(this, this, (way) => {
      if (!this.#run || this.#isComparing) return false;
      this.pacer.pause();
      this.#run.skip(way);
      return true;
    });
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#closeRun();
  }

  willUpdate() {
    const { connection, isVisible } = this.parts.context;
    const { step, speed } = this.session.search;
    const run = this.#run;
    this.pacer.speed = speed;
    if (!run || !this.#isCurrent(run)) {
      this.#closeRun();
      this.#run = new Run(connection, this.#method, step, () => this.#onProgress(), run);
      this.#askedStep = step;
    } else if (step !== this.#linkedStep) {
      this.pacer.pause();
      run.seek(step);
      this.#askedStep = step;
    } else if ((!isVisible() || this.#isComparing) && (this.pacer.playing || run.isSeekingOpenEnded))
      this.pause();
    this.#linkedStep = step;
    if (this.run.moment?.counters.steps !== this.#previewedStep) this.preview = undefined;
  }

  /** @returns {Run["method"]} */
  get #method() {
    const { algorithm, estimate, isOwn } = this.session.search;
    return { algorithm, estimate, own: isOwn ? this.session.parts?.heuristic : undefined };
  }

  /** @param {Run} run */
  #isCurrent({ connection, method }) {
    const { algorithm, estimate, own } = this.#method;
    const isSame = method.algorithm === algorithm && method.estimate === estimate && method.own === own;
    return isSame && connection === this.session.connection;
  }

  #closeRun() {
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
    const { algorithm, isOwn } = { ...this.session.search, ...method };
    this.session.setSearch({ ...method, isOwn: isOwn && Boolean(ALGORITHMS[algorithm].priority), step: 0 });
  }

  render() {
    const { session, run, strings } = this;
    const { moment } = run;
    if (this.isFullScreen) {
      const running = html`<div class="running card"><h2>${nameOf(run.method, strings, this)}</h2>${counters(this, moment)}</div>`;
      const content = html`${this.#pictureCard()}${this.#isComparing ? undefined : [running, this.#console()]}`;
      return fullScreen(strings.fullScreen, content, () => this.#setFullScreen(false));
    }
    if (this.#isComparing)
      return html`<div class="comparing">
        ${this.#pictureCard()}
        <hop-stage class="card" .session=${session} .moment=${{ state: this.parts.context.start }}></hop-stage>
      </div>`;
    return html`<div class="stepping ${this.showsDetails ? "details" : ""}">
      ${methodPicker(this)} ${this.#pictureCard()} ${this.#console()}
      <hop-search-scene class="card" .session=${session} .moment=${moment} .preview=${this.preview}
        .graph=${run.graph} .stepMs=${this.pacer.stepMs}></hop-search-scene>
      ${pseudocode(this, moment)}
      <div class="ledger">${frontier(this, moment, this.#onPreview)}${counters(this, moment)}</div>
    </div>`;
  }

  /** @param {Preview | undefined} preview */
  #onPreview = (preview) => {
    this.preview = preview;
    this.#previewedStep = this.#run?.moment?.counters.steps;
  };

  #console() {
    const { run, strings } = this;
    const { moment } = run;
    return html`<div class="console card" data-step=${moment?.counters.steps ?? 0}>
      <p class="sentence" aria-live=${this.isMoving ? "off" : "polite"} aria-busy=${run.busy}>${moment && sentence(this, moment)}</p>
      ${run.failed ? problemRow(strings.failed, { label: this.loadFailure.retry, act: () => this.#retry() }) : undefined}
      ${transport(this)}
    </div>`;
  }

  #retry() {
    this.#closeRun();
    this.requestUpdate();
  }

  /** @param {boolean} isFullScreen */
  async #setFullScreen(isFullScreen) {
    this.isFullScreen = isFullScreen;
    await this.updateComplete;
    if (!isFullScreen)
      /** @type {HTMLElement | null} */ (this.querySelector(".tools > :last-child"))?.focus();
  }

  #pictureCard() {
    const { session, strings } = this;
    /** @type {[SearchState["picture"], string][]} */
    const tabs = PICTURES.map((name) => [name, strings.tabs[name]]);
    /** @param {SearchState["picture"]} name */
    const onChoose = (name) => {
      this.showsDetails = false;
      session.setSearch({ picture: name });
    };
    return html`<section class="picture-card card" aria-label=${strings.pictures}>
      ${choices(strings.pictures, tabs, session.search.picture, onChoose)}
      <div class="tools">${this.#tools()}</div>
      ${this.#picture()}
    </section>`;
  }

  #picture() {
    const { session, run } = this;
    /** @param {Run["method"]} method */
    const onChoose = async ({ own, ...method }) => {
      this.choose({ ...method, isOwn: Boolean(own), picture: "tree" });
      await this.updateComplete;
      // The row that had the focus is gone.
      /** @type {HTMLElement | null} */ (this.querySelector(".single"))?.focus({ preventScroll: true });
    };
    return this.#isComparing
      ? html`<hop-search-compare .session=${session} .onChoose=${onChoose}></hop-search-compare>`
      : html`<hop-search-picture .session=${session} .run=${run} .revision=${run.revision} .onPreview=${this.#onPreview}></hop-search-picture>`;
  }

  #tools() {
    const { strings, isFullScreen } = this;
    const toggle = singleTap(() => this.#setFullScreen(!isFullScreen));
    if (isFullScreen) return iconButton("close", strings.leaveFullScreen, toggle);
    /** @param {boolean} isOn */
    const showDetails = (isOn) => {
      this.showsDetails = isOn;
    };
    return [
      this.compact && !this.#isComparing
        ? iconSwitch("code", strings.details, this.showsDetails, showDetails)
        : undefined,
      iconButton("expand", strings.fullScreen, toggle),
    ];
  }
}

define("hop-search", SearchView);
