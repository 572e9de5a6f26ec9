import { html } from "lit";
import { define, Panel, REQUIRED } from "../../components/panel.js";
import { atlasOf } from "../../diagram/map/atlas.js";
import { searchStrings } from "../../i18n/search/index.js";
import { costFound } from "../../i18n/search/narration.js";
import { briefly } from "../../i18n/wording.js";
import { Playhead } from "../../session/playhead.js";
import "../../components/stage.js";

/** @import { SearchEvent } from "../../../generated/hopcross_wasm.js" */
/** @import { Pose } from "../../canvas/scene.js" */
/** @import { Moment } from "../../worker/search-jobs.js" */

/** @typedef {{ state: string, unreachable?: boolean }} Preview a state that is being pointed at */

const MOVE_MS = 750;
/** A move that would be over sooner is not animated. */
const SHORTEST_MOVE_MS = 150;
/** When playing, the share of a step that its move may take. */
const MOVE_SHARE = 0.75;

/**
 * What the scene shows for an event: a move made, refused or taken back.
 * @type {(event: SearchEvent, progress: number, setting: import("../../session/setting.js").Setting) => Pose}
 */
function poseOf({ kind, state, from, move, reason, backward }, progress, { start, table }) {
  const next = state ?? start;
  // A table's move cannot be made against its arrow.
  if (backward && table) return { state: next };
  if (!from || !move) return { state: next };
  if (reason) return { state: from, play: { options: [], refused: { move, reason, progress } } };
  if (kind === "backtracked")
    return progress < 1 ? { state: from, move, next, progress: 1 - progress } : { state: from };
  const moves = progress < 1 && ["generated", "repeat", "improved"].includes(kind);
  return moves ? { state: from, move, next, progress } : { state: next };
}

/**
 * The states from the start to the one that the scene shows, if they are known.
 * @type {(moment: Moment, start: string, space?: import("../../types.js").Space) => string[] | undefined}
 */
function wayOf({ event, path }, start, space) {
  if (!event.state && !event.from) return [start];
  const line = event.kind === "repeat" && path.length > 0 ? [...path, event.state ?? ""] : path;
  if (event.kind === "solution")
    return line.length > 0 ? line.slice(0, line.indexOf(event.state ?? "") + 1) : undefined;
  if (event.backward) return space && atlasOf(space).wayTo(line.at(-1) ?? "");
  return line.length > 0 ? line : undefined;
}

/** The scene at the search's latest step, or at a state that is being pointed at. */
class SearchScene extends Panel {
  static properties = { moment: { attribute: false }, preview: { attribute: false } };
  /** @type {Playhead} */
  #playhead = REQUIRED;

  constructor() {
    super();
    /** @type {Moment | undefined} */
    this.moment = undefined;
    /** @type {Preview | undefined} */
    this.preview = undefined;
  }

  connectedCallback() {
    super.connectedCallback();
    const redraw = () => this.requestUpdate();
    const { device } = this.session;
    this.#playhead = new Playhead(MOVE_MS, {
      frame: redraw,
      change: redraw,
      isVisible: () => this.isConnected,
      device,
    });
    this.#playhead.length = 1;
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (!changed.has("moment")) return;
    const { moment } = this;
    const isNext = moment?.event.move && moment.counters.steps === changed.get("moment")?.counters.steps + 1;
    const moveMs = Math.min(MOVE_MS, this.parts.search.pacer.stepMs * MOVE_SHARE);
    this.#playhead.speed = MOVE_MS / moveMs;
    this.#playhead.seek(isNext && moveMs >= SHORTEST_MOVE_MS ? 0 : 1);
    this.#playhead.glideTo(1);
  }

  render() {
    const { moment, preview, session } = this;
    const { start } = this.parts.context;
    const way = moment && wayOf(moment, start, this.parts.maps.space);
    const strings = searchStrings.in(this.language);
    // `least` is known only at a solution, so a goal that has merely joined the queue gets no confetti.
    const withholdsJoy =
      !moment || moment.least === undefined || moment.least !== costFound(moment, this.parts.search.method);
    /** @param {number} progress */
    const pose = (progress) => ({
      ...(moment && !preview
        ? poseOf(moment.event, progress, this.setting)
        : { state: preview?.state ?? start }),
      withholdsJoy,
    });
    return html`<hop-stage .session=${session} .pose=${pose(this.#playhead.shown)} .settled=${pose(1)}></hop-stage>
      <div class="subtitle row">
        <code>${briefly(this.notation.state(pose(1).state), this.setting)}</code>
        ${
          preview
            ? html`<span class="soft">${preview.unreachable ? strings.noWay : strings.preview}</span>`
            : html`<button class="quiet" aria-disabled=${!way} @click=${() => way && session.playFrom(way)}>${strings.playFromHere}</button>`
        }
      </div>`;
  }
}

define("hop-search-scene", SearchScene);
