import { html, nothing } from "lit";
import { singleTap, undoWayOf } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { momentAt } from "../../session/playhead.js";
import "../../components/moves.js";
import { define, Panel } from "../../components/panel.js";
import "../../components/stage.js";
import "./checker.js";
import { commentOn, fewestLeft, isLost } from "./commentary.js";
import css from "./view.css?inline";

/** @import { Frame, Target } from "../../canvas/scene.js" */

/** A longer remark may scroll in a widget, and the keyboard must then reach it. */
const SHORT_DETAIL = 60;

/** The puzzle in the player's hands. */
class PlayView extends Panel {
  static css = css;
  static follows = ["change", "frame"];

  render() {
    const { session, compact } = this;
    const { game, context } = this.parts;
    const { play, playhead } = game;
    const t = this.t.play;
    const { tone, lead, detail } = commentOn(this);
    const board = html`<section class="board card" @keydown=${this.#onKey}>
      <hop-stage
        .session=${session}
        .moment=${{ ...momentAt(game.line, playhead.shown), play }}
        .settled=${{ state: game.state, play }}
        .onTap=${(/** @type {Target} */ target, /** @type {Frame} */ frame) => game.tap(target.id, (state, play) => context.scene.tap(target, { ...frame, state, play }))}
      ></hop-stage>
      <div class="coach row ${tone}">
        <p tabindex=${compact && detail && detail.length > SHORT_DETAIL ? 0 : nothing} aria-live="polite" aria-atomic="true"><b>${lead}</b>${detail && this.t.betweenSentences + detail}</p>
        <dl class="row">
          <div><dt class="soft">${t.made}</dt><dd class="made">${game.step}</dd></div>
          <div><dt class="soft">${t.remaining}</dt><dd class="remaining">${fewestLeft(game)}</dd></div>
        </dl>
      </div>
      ${this.#controls()}
    </section>`;
    if (compact) return board;
    return html`${board}
      <hop-moves
        class="card"
        .session=${session}
        .line=${game.line}
        .step=${game.step}
        .onChoose=${(/** @type {number} */ step) => game.goTo(step)}
      ></hop-moves>
      <hop-checker class="card" .session=${session}></hop-checker>`;
  }

  #controls() {
    const { game, distances } = this.parts;
    const t = this.t.play;
    const distance = distances.of(game.state);
    const isOver = game.won || distance?.status === "unsolvable";
    /** @type {(name: "undo" | "redo" | "restart" | "hint" | "play", label: string, enabled: boolean, act: (event: MouseEvent) => unknown) => unknown} */
    const button = (name, label, enabled, act) =>
      html`<button class=${name} title=${label} aria-disabled=${!enabled} @click=${(/** @type {MouseEvent} */ event) => enabled && act(event)}>${icon(name)}<span>${label}</span></button>`;
    return html`<div class="controls row">
      ${button("undo", t.undo, game.history.canGo(game.step, -1), () => game.retrace(-1))}
      ${button("redo", t.redo, game.history.canGo(game.step, 1), () => game.retrace(1))}
      ${button("restart", t.restart, game.step > 0 || Boolean(game.selection), () => game.goTo(0))}
      ${
        isLost(this)
          ? html`<button class="primary rescue" @click=${singleTap(() => game.undoToWinnable())}>${t.undoToWinnable}</button>`
          : [
              button(
                "hint",
                t.hint,
                !isOver,
                singleTap(() => game.showHint()),
              ),
              button(
                "play",
                t.solve,
                !isOver && Boolean(distance?.line),
                singleTap(() => game.solveFromHere()),
              ),
            ]
      }
    </div>`;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const way = undoWayOf(event);
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    this.parts.game.retrace(way);
  }
}

define("hop-play", PlayView);
