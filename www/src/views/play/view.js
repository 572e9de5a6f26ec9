import { html, nothing } from "lit";
import { poseAt } from "../../canvas/pose.js";
import { fieldOf, isForTyping, singleTap, undoWayOf } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { define, Panel } from "../../components/panel.js";
import { costOf } from "../../i18n/costs.js";
import { playStrings } from "../../i18n/play/index.js";
import { starsOf } from "../../session/stars.js";
import { commentOn, isLost } from "./commentary.js";
import css from "./view.css?inline";
import "../../components/moves.js";
import "../../components/stage.js";
import "./options.js";
import "./route.js";
import "./targets.js";

/** @import { Frame } from "../../canvas/scene.js" */

/** A longer remark may scroll in a widget, and the keyboard must then reach it. */
const SHORT_DETAIL = 60;

/** @param {import("../../session/parts.js").Parts} parts */
function fewestLeft({ game, distances }) {
  const distance = distances.of(game.state);
  if (!distance) return "…";
  const { status, lowerBound, cost } = distance;
  if (status === "bounded") return cost === null ? `≥ ${lowerBound}` : `${lowerBound}–${cost}`;
  return status === "solved" ? `${cost}` : "–";
}

/** The scene to play in, with its controls and the list of moves. */
export class PlayView extends Panel {
  static properties = { next: { attribute: false } };
  static css = css;
  static follows = ["change", "frame"];

  constructor() {
    super();
    /** @type {unknown} offered after a win */
    this.next = undefined;
  }

  connectedCallback() {
    super.connectedCallback();
    const region = /** @type {HTMLElement} */ (this.compact ? this : document.body);
    region.addEventListener("keydown", (event) => this.#onKey(event), { signal: this.whileConnected });
  }

  get strings() {
    return playStrings.for(this.setting);
  }

  render() {
    const { session, compact } = this;
    const { game } = this.parts;
    const { play, playhead } = game;
    const { tone, lead, detail } = commentOn(this);
    const board = html`<section class="board card">
      <hop-stage
        .session=${session}
        .pose=${{ ...poseAt(game.line, playhead.shown), play }}
        .settled=${{ state: game.state, play }}
        .overlay=${(/** @type {Frame} */ frame) => html`<hop-targets .session=${session} .frame=${frame}></hop-targets>`}
      ></hop-stage>
      <div class="dashboard">
        ${this.kind.listsMoves ? html`<hop-options .session=${session}></hop-options>` : undefined}
        ${this.#controls()}
        <div class="coach row ${tone}">
          <p tabindex=${compact && detail && detail.length > SHORT_DETAIL ? 0 : nothing} aria-live="polite" aria-atomic="true"><b>${lead}</b>${detail && this.t.betweenSentences + detail}</p>
          ${this.#stars() ?? this.#counts()}
        </div>
      </div>
    </section>`;
    if (compact) return board;
    // The remarks state the rules before the first move, and throughout a challenge.
    const needsRules = game.step > 0 && !session.isChallenge;
    return html`${board}
      ${needsRules ? html`<p class="rules">${this.words.rules(this.parts.context.puzzle)}</p>` : undefined}
      <hop-moves
        class="card"
        .session=${session}
        .line=${game.line}
        .step=${game.step}
        .onChoose=${(/** @type {number} */ step) => game.goTo(step)}
      ></hop-moves>
      ${this.parts.routeMap || (game.won && this.parts.maps.failed) ? html`<hop-route class="card" .session=${session}></hop-route>` : undefined}`;
  }

  #counts() {
    const { game } = this.parts;
    const t = this.strings;
    return html`<dl class="row">
      <div><dt class="soft">${t.made}</dt><dd class="made">${costOf(game.line, game.step)}</dd></div>
      ${this.session.isChallenge ? undefined : html`<div><dt class="soft">${t.remaining}</dt><dd class="remaining">${fewestLeft(this.parts)}</dd></div>`}
    </dl>`;
  }

  #stars() {
    const stars = starsOf(this.session);
    const t = this.strings;
    /** @param {[string, boolean]} star */
    const item = ([name, isEarned]) => {
      const label = t.stars[/** @type {keyof typeof t.stars} */ (name)];
      return html`<span class=${isEarned ? "earned" : ""} role="img" aria-label=${t.star(label, isEarned)}>${icon("star")}${label}</span>`;
    };
    return stars && html`<div class="stars row">${Object.entries(stars).map(item)}</div>`;
  }

  #controls() {
    const { game, distances } = this.parts;
    const { isChallenge } = this.session;
    const t = this.strings;
    const distance = distances.of(game.state);
    const isOver = game.won || game.isStuck || distance?.status === "unsolvable";
    /** @type {(name: "undo" | "redo" | "restart" | "hint" | "play", label: string, enabled: boolean, act: (event: MouseEvent) => unknown) => unknown} */
    const button = (name, label, enabled, act) =>
      html`<button class=${name} title=${label} aria-disabled=${!enabled} @click=${(/** @type {MouseEvent} */ event) => enabled && act(event)}>${icon(name)}<span>${label}</span></button>`;
    const solve = singleTap(() => game.solveFromHere());
    const help = [
      button("hint", t.hint, !isOver, () => game.showHint()),
      isChallenge ? undefined : button("play", t.solve, !isOver && Boolean(distance?.line), solve),
    ];
    const undoToWinnable = html`<button class="primary" @click=${() => game.undoToWinnable()}>${t.undoToWinnable}</button>`;
    return html`<div class="controls row">
      ${button("undo", t.undo, game.history.canGo(game.step, -1), () => game.retrace(-1))}
      ${button("redo", t.redo, game.history.canGo(game.step, 1), () => game.retrace(1))}
      ${button("restart", t.restart, game.step > 0 || Boolean(game.selection) || game.hinting, () => game.restart())}
      ${isLost(this) ? undoToWinnable : (game.won && this.next) || help}
    </div>`;
  }

  /** @param {KeyboardEvent} event on the page it needs no focus in the view, but a field and the form have their own undo */
  #onKey(event) {
    const way = undoWayOf(event);
    if (!way || isForTyping(event) || (!this.compact && fieldOf(event).closest("dialog, hop-form"))) return;
    event.preventDefault();
    event.stopPropagation();
    this.parts.game.retrace(way);
  }
}

define("hop-play", PlayView);
