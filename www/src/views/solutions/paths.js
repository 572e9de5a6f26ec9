import { html } from "lit";
import "../../components/drawing-plane.js";
import { withMap } from "../../components/load-map.js";
import { define, SizedPanel } from "../../components/panel.js";
import { revealScene } from "../../components/reveal-scene.js";
import { cardsFor } from "../../diagram/cards.js";
import { costsTo, passingCounts, pathsDrawing, routeThrough, spreadPaths } from "../../diagram/paths.js";
import { costOf } from "../../i18n/costs.js";

/** @import { Card } from "../../diagram/drawing.js" */
/** @import { MapSpot } from "../../diagram/map/scene.js" */
/** @import { Solutions } from "../../diagram/paths.js" */
/** @import { ListedState, MapData } from "../../types.js" */

/** Narrower than this, the page has more room downwards than across. */
const UPRIGHT_BELOW_PIXELS = 480;
const MAX_UPRIGHT_PIXELS = 470;
/** A widget shrinks the picture as far as this, rather than cut off a row. */
const LEAST_SCALE_TO_FIT = 0.45;
/** The most moves that are played before a tapped branch. */
const LEAD_IN_MOVES = 3;

/** The picture of all shortest solutions: cards if they are few, and else a map. */
class Paths extends SizedPanel {
  static properties = { pointed: { state: true } };

  constructor() {
    super();
    /** @type {string | undefined} the state under the pointer */
    this.pointed = undefined;
  }

  /** A widget has no Moves panel, with which to turn it off. */
  get #showsText() {
    return this.showsNotation && !this.compact;
  }

  render() {
    const { browser, maps } = this.parts;
    const { listed } = browser.paths ?? {};
    const { paths: map } = maps;
    if (listed)
      return this.#cards(
        listed,
        listed.some(({ next }) => next.length > 1),
      );
    if (map === null) return this.#cards(browser.lineAsList, false);
    return withMap(this, (tools) => map && this.#map(map, tools.atlasOf(map)));
  }

  /** @type {(listed: ListedState[], hasForks: boolean) => unknown} */
  #cards(listed, hasForks) {
    const { session, setting } = this;
    const { line, playhead } = this.parts.browser;
    const isDown = !this.compact && (this.size.width || this.clientWidth) < UPRIGHT_BELOW_PIXELS;
    const placed = spreadPaths(listed, setting, isDown, this.#showsText);
    const { places, bounds, thumbnails } = placed;
    const current = line.states[playhead.step];
    const toFit = this.compact ? this.size.height / bounds.height : 0;
    const texts = listed.map(({ state }) => state);
    /** @type {Solutions} */
    const solutions = {
      texts,
      find: (text) => texts.indexOf(text),
      depthOf: (state) => listed[state].depth,
      costTo: (state) => costsTo(listed)[state],
      nextOf: (state) => listed[state].next,
      passingAt: hasForks ? (state) => passingCounts(listed)[state] : undefined,
    };
    // A dearer solution may go through the same states, by other moves.
    const isCheapest = costOf(line) <= (this.parts.solving.answer?.lowerBound ?? 0);
    // Text adds no height, which would move the Notation button, further down, from under the finger.
    const { height } = spreadPaths(listed, setting, isDown, false).bounds;
    return html`<hop-plane
        .style=${isDown ? `height:${Math.min(height + 30, MAX_UPRIGHT_PIXELS)}px` : ""}
        .session=${session}
        .drawing=${pathsDrawing(placed, setting.theme, isCheapest ? line.states : [], current)}
        .readable=${toFit >= LEAST_SCALE_TO_FIT ? Math.min(toFit, thumbnails.leastScale) : thumbnails.leastScale}
        .subject=${placed}
        .follow=${places.get(current)}
        .label=${this.t.solutions.paths}
        .describe=${(/** @type {Card} */ { id }) => this.#describe(solutions, solutions.find(id))}
        .onPick=${(/** @type {Card} */ { id }) => this.#take(solutions, [solutions.find(id)])}
        .onPreview=${(/** @type {Card | undefined} */ card) => (this.pointed = card?.id)}
      ></hop-plane>
      ${this.#readout(solutions, playhead.unprompted || playhead.step === 0 ? undefined : current)}`;
  }

  /** @type {(map: MapData, atlas: import("../../diagram/map/atlas.js").Atlas) => unknown} */
  #map(map, atlas) {
    const { session, setting } = this;
    const { line, playhead } = this.parts.browser;
    const route = atlas.routeOf(line.states);
    const scene = {
      atlas,
      setting,
      thumbnails: cardsFor(setting, this.#showsText),
      route,
      here: route[playhead.step],
    };
    return html`<hop-map
        .session=${session}
        .scene=${scene}
        .subject=${map}
        .label=${this.t.solutions.paths}
        .describe=${(/** @type {MapSpot} */ { state }) => this.#describe(atlas, state)}
        .onPick=${(/** @type {MapSpot} */ { from, state }) => this.#take(atlas, from === undefined ? [state] : [from, state])}
        .onPreview=${(/** @type {MapSpot | undefined} */ spot) => (this.pointed = spot && atlas.texts[spot.state])}
      ></hop-map>
      ${this.#readout(atlas, line.states[playhead.step])}`;
  }

  /** @type {(solutions: Solutions, state: number) => string} */
  #passing(solutions, state) {
    if (state < 0 || !solutions.passingAt) return "";
    return this.t.solutions.passing(
      solutions.costTo(state),
      solutions.passingAt(state),
      solutions.passingAt(0),
    );
  }

  /** @type {(solutions: Solutions, playing?: string) => unknown} a loop-free solution's steps are not the picture's */
  #readout(solutions, playing) {
    const text = this.pointed ?? (this.parts.browser.chosen?.set === "loop-free" ? undefined : playing);
    const passing = text && this.#passing(solutions, solutions.find(text));
    return passing ? html`<p class="readout soft">${passing}</p>` : undefined;
  }

  /** @type {(solutions: Solutions, state: number) => string} */
  #describe(solutions, state) {
    const { t, setting } = this;
    const node = t.solutions.node(
      solutions.costTo(state),
      setting.words.state(setting.puzzle, solutions.texts[state]),
    );
    return `${node} ${this.#passing(solutions, state)}`;
  }

  /** @type {(solutions: Solutions, branch: number[]) => void} a state, or the two ends of a move */
  #take(solutions, branch) {
    const { browser } = this.parts;
    const current = browser.line.states.map((text) => solutions.find(text));
    // Someone who is steering by keyboard needs to keep the picture in view.
    if (!this.querySelector(":focus-visible")) revealScene(this);
    const at = current.indexOf(branch[0]);
    const isOnLine = at >= 0 && costOf(browser.line, at) === solutions.costTo(branch[0]);
    if (isOnLine && branch.every((state, step) => current[at + step] === state))
      return browser.playhead.glideTo(at + branch.length - 1);
    const route = routeThrough(solutions, branch, current);
    const fork = route.findIndex((state, step) => state !== current[step]) - 1;
    browser.follow(
      route.map((state) => solutions.texts[state]),
      // On a map the fork may be far back, and the tapped branch is what the user wants to see.
      Math.max(fork, route.indexOf(branch[0]) - LEAD_IN_MOVES),
    );
  }
}

define("hop-paths", Paths);
