import { html } from "lit";
import { live } from "lit/directives/live.js";
import { choices, fieldOf } from "../../components/controls.js";
import { icon, iconButton } from "../../components/icons.js";
import { SPEEDS } from "../../session/link.js";
import { MAX_STEPS } from "../../worker/search-limits.js";
import { ALGORITHM_NAMES } from "./algorithms.js";

/** @import { SearchView } from "./view.js" */

/** In a longer search the slider is logarithmic, or its first pixel would skip the whole tree. */
const LINEAR_STEPS = 2000;
const NOTCHES = 1000;

/**
 * A search that is cut off at the limit has no known total.
 * @param {import("./run.js").Run} run
 */
const totalOf = ({ length }) => (length && length < MAX_STEPS ? length : undefined);

/**
 * @template {string} T
 * @param {string} label
 * @param {[value: T, text: string][]} options
 * @param {T} current
 * @param {(value: T) => void} onChoose
 */
const menu = (label, options, current, onChoose) =>
  html`<select aria-label=${label} title=${label} @change=${(/** @type {Event} */ event) => onChoose(/** @type {T} */ (fieldOf(event).value))}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${value === current}>${text}</option>`)}
  </select>`;

/**
 * The algorithms, as buttons or as a menu where those would not fit, and the idea of the chosen one.
 * @param {SearchView} view
 */
export function methodPicker(view) {
  const { strings, traits, presentation } = view;
  const { algorithm, estimate, own } = view.run.method;
  const [asButtons, asMenu] = [choices, menu].map((control) =>
    control(
      strings.algorithm,
      ALGORITHM_NAMES.map((name) => [name, strings.algorithms[name]]),
      algorithm,
      (name) => name === algorithm || view.choose({ algorithm: name }),
    ),
  );
  /** @type {[typeof estimate | "own", string][]} */
  const estimates = traits.estimates.map((name) => [name, view.words.search.estimates[name].name]);
  if (view.parts.heuristic) estimates.push(["own", strings.own]);
  const offersEstimates = presentation.priority && estimates.length > 1;
  /** @param {typeof estimate | "own"} name */
  const onEstimate = (name) =>
    view.choose(name === "own" ? { isOwn: true } : { estimate: name, isOwn: false });
  return html`<div class="method">
    <div class="algorithms">${asButtons}${asMenu}</div>
    ${offersEstimates ? html`<span class="estimate row"><i aria-hidden="true">h</i>${menu(strings.estimate, estimates, own ? "own" : estimate, onEstimate)}</span>` : undefined}
    <p class="soft">${explanation(view)}</p>
  </div>`;
}

/** @type {(view: SearchView) => string} the algorithm's idea, or why it cannot run on this puzzle */
function explanation({ strings, presentation, run, parts, words }) {
  const { algorithm, estimate, own } = run.method;
  const { estimates, whyNotReversible = "" } = words.search;
  if (algorithm === "bidirectional" && !parts.context.isReversible)
    return strings.sentences(strings.says.notReversible(), whyNotReversible);
  const idea =
    algorithm === "astar" && !presentation.shortest ? strings.overestimateIdea : strings.ideas[algorithm];
  const { meaning } = estimates[estimate] ?? estimates.simple;
  return strings.sentences(idea, own ? strings.hIsOwn : presentation.priority ? strings.hIs(meaning) : "");
}

/** @param {SearchView} view */
export function transport(view) {
  const { run, pacer, strings } = view;
  const atStart = run.step === 1;
  const step = run.moment?.counters.steps ?? 1;
  /** @type {(action: () => void) => () => void} */
  const pausing = (action) => () => {
    pacer.pause();
    action();
  };
  /** @type {(name: string, label: string, glyph: unknown, action: () => void) => unknown} */
  const forwardButton = (name, label, glyph, action) =>
    html`<button class=${name} title=${label} aria-label=${label} aria-disabled=${run.atEnd} @click=${() => run.atEnd || pausing(action)()}>${glyph}<span>${label}</span></button>`;
  const restart = pausing(() => run.seek(1));
  const stepBack = pausing(() => run.skip(-1));
  const playLabel = view.isMoving ? strings.pause : strings.play;

  return html`<div class="drive" role="group" aria-label=${strings.controls}>
    <div class="buttons">
      ${iconButton("restart", strings.restart, restart, atStart)}
      ${iconButton("left", strings.back, stepBack, atStart)}
      ${forwardButton("single primary", strings.step, icon("right"), () => run.skip(1))}
      <button class="square" title=${playLabel} aria-label=${playLabel} @click=${() => (view.isMoving ? view.pause() : pacer.play())}>${icon(view.isMoving ? "pause" : "play")}</button>
      ${forwardButton("skip", strings.nextSolution, html`<i class="star">★</i>`, () => run.seekSolution())}
      ${forwardButton("skip", strings.end, icon("end"), () => run.seekEnd())}
    </div>
    ${slider(view, step)}
    <span class="count soft ${run.busy ? "busy" : ""}" aria-hidden="true">${strings.stepOf(step, totalOf(run))}</span>
    ${menu(
      strings.speed,
      SPEEDS.search.map((speed) => [`${speed}`, strings.perSecond(speed)]),
      `${pacer.speed}`,
      (speed) => view.session.setSearch({ speed: Number(speed) }),
    )}
  </div>`;
}

/** @type {(view: SearchView, shownStep: number) => unknown} */
function slider({ run, pacer, strings }, shownStep) {
  const length = run.length ?? Math.max(shownStep, run.opening?.length ?? 1);
  const isLinear = length <= LINEAR_STEPS;
  const step = Math.min(run.step, length);
  /** @param {Event} event */
  const onInput = (event) => {
    const value = fieldOf(event).valueAsNumber;
    pacer.pause();
    run.seek(isLinear ? value : Math.round(length ** (value / NOTCHES)));
  };
  return html`<input
    type="range"
    aria-label=${strings.position}
    aria-valuetext=${strings.stepOf(shownStep, totalOf(run))}
    min=${isLinear ? 1 : 0}
    max=${isLinear ? length : NOTCHES}
    .value=${live(`${isLinear ? step : Math.round((NOTCHES * Math.log(step)) / Math.log(length))}`)}
    @input=${onInput}
  />`;
}
