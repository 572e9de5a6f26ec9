import { html } from "lit";
import { live } from "lit/directives/live.js";
import { choices, fieldOf, menu } from "../../components/controls.js";
import { icon, iconButton } from "../../components/icons.js";
import { usesEstimate } from "../../i18n/search/algorithms.js";
import { offeredAlgorithms, SPEEDS } from "../../session/link.js";
import { MAX_STEPS } from "../../worker/search-limits.js";

/** @import { Run } from "../../session/search/run.js" */
/** @import { SearchView } from "./view.js" */

/** In a longer search the slider is logarithmic, or its first pixel would skip the whole tree. */
const LINEAR_STEPS = 2000;
const NOTCHES = 1000;

/**
 * A search that is cut off at the limit has no known total.
 * @param {Run} run
 */
const totalOf = ({ length }) => (length && length < MAX_STEPS ? length : undefined);

/**
 * The algorithms, as buttons or as a menu where those would not fit, and the idea of the chosen one.
 * @param {SearchView} view
 */
export function methodPicker(view) {
  const { strings, traits, presentation, search } = view;
  const { algorithm, estimate, own } = search.method;
  const [asButtons, asMenu] = [choices, menu].map((control) =>
    control(
      strings.algorithm,
      offeredAlgorithms(view.setting).map((name) => [name, strings.algorithms[name]]),
      algorithm,
      (name) => name === algorithm || search.set({ algorithm: name, step: 0 }),
    ),
  );
  /** @type {[typeof estimate | "own", string][]} */
  const estimates = traits.estimates.map((name) => [name, view.words.search.estimates[name].name]);
  if (view.parts.heuristic) estimates.push(["own", strings.own]);
  const offersEstimates = usesEstimate(presentation) && estimates.length > 1;
  /** @param {typeof estimate | "own"} name */
  const onEstimate = (name) =>
    search.set({ step: 0, isOwn: name === "own", ...(name !== "own" && { estimate: name }) });
  return html`<div class="method">
    <div class="algorithms">${asButtons}${asMenu}</div>
    ${offersEstimates ? html`<span class="estimate row"><i aria-hidden="true">h</i>${menu(strings.estimate, estimates, own ? "own" : estimate, onEstimate)}</span>` : undefined}
    <p class="soft">${explanation(view)}</p>
  </div>`;
}

/** @type {(view: SearchView) => string} the algorithm's idea, or why it cannot run on this puzzle */
function explanation({ strings, presentation, search, parts, words }) {
  const { algorithm, estimate, own } = search.method;
  const { estimates, whyNotReversible = "" } = words.search;
  if (algorithm === "bidirectional" && !parts.context.isReversible)
    return strings.sentences(strings.says.notReversible(), whyNotReversible);
  const doubt = presentation.trustsEstimates ? strings.trustingIdea : strings.overestimateIdea;
  const idea = algorithm === "astar" && !presentation.shortest ? doubt : strings.ideas[algorithm];
  const { meaning } = estimates[estimate] ?? estimates.simple;
  const { table } = parts.context;
  const onEstimate = table
    ? strings[table.estimates ? "givenEstimates" : "noEstimates"]
    : strings.hIs(meaning);
  return strings.sentences(idea, own ? strings.hIsOwn : usesEstimate(presentation) ? onEstimate : "");
}

/** @type {(view: SearchView, run: Run) => unknown} */
export function transport(view, run) {
  const { search, strings } = view;
  const atStart = run.step === 1;
  const step = run.moment?.counters.steps ?? 1;
  /** @type {(action: () => void) => () => void} */
  const pausing = (action) => () => search.drive(action);
  /** @type {(name: string, label: string, glyph: unknown, action: () => void) => unknown} */
  const forwardButton = (name, label, glyph, action) =>
    html`<button class=${name} title=${label} aria-label=${label} aria-disabled=${run.atEnd} @click=${() => run.atEnd || pausing(action)()}>${glyph}<span>${label}</span></button>`;
  const restart = pausing(() => run.seek(1));
  const stepBack = pausing(() => run.skip(-1));
  const playLabel = search.isMoving ? strings.pause : strings.play;

  return html`<div class="drive" role="group" aria-label=${strings.controls}>
    <div class="buttons">
      ${iconButton("restart", strings.restart, restart, atStart)}
      ${iconButton("left", strings.back, stepBack, atStart)}
      ${forwardButton("single primary", strings.step, icon("right"), () => run.skip(1))}
      <button class="square" title=${playLabel} aria-label=${playLabel} @click=${() => (search.isMoving ? search.pause() : search.pacer.play())}>${icon(search.isMoving ? "pause" : "play")}</button>
      ${forwardButton("skip", strings.nextSolution, html`<i class="star">★</i>`, () => run.seekSolution())}
      ${forwardButton("skip", strings.end, icon("end"), () => run.seekEnd())}
    </div>
    <div class="where row">
    ${slider(view, run, step)}
    <span class="count soft ${run.busy ? "busy" : ""}" aria-hidden="true">${strings.stepOf(step, totalOf(run))}</span>
    ${menu(
      strings.speed,
      SPEEDS.search.map((speed) => [`${speed}`, strings.perSecond(speed)]),
      `${search.state.speed}`,
      (speed) => search.set({ speed: Number(speed) }),
    )}
    </div>
  </div>`;
}

/** @type {(view: SearchView, run: Run, shownStep: number) => unknown} */
function slider({ search, strings }, run, shownStep) {
  const length = run.length ?? Math.max(shownStep, run.opening?.length ?? 1);
  const isLinear = length <= LINEAR_STEPS;
  const step = Math.min(run.step, length);
  /** @param {Event} event */
  const onInput = (event) => {
    const value = fieldOf(event).valueAsNumber;
    search.drive(() => run.seek(isLinear ? value : Math.round(length ** (value / NOTCHES))));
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
