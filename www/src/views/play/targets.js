import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { rove } from "../../components/controls.js";
import { define, Panel, REQUIRED } from "../../components/panel.js";

/** @import { Frame, Target } from "../../canvas/scene.js" */

/** With more than these, Tab stops at one of them and the arrow keys go to the rest. */
const MOST_TAB_STOPS = 5;

/** A real button over everything in the scene that can be tapped, for keyboards and screen readers. */
class Targets extends Panel {
  static properties = { frame: { attribute: false }, current: { state: true } };
  /** @type {string[]} none: the stage hands it each new frame */
  static follows = [];
  #hadFocus = false;

  constructor() {
    super();
    /** @type {Frame} */
    this.frame = REQUIRED;
    /** @type {string | undefined} the target that Tab leads to */
    this.current = undefined;
    this.addEventListener("keydown", rove);
  }

  willUpdate() {
    this.#hadFocus = this.matches(":focus-within");
  }

  render() {
    const { frame } = this;
    const { game, context } = this.parts;
    const targets = context.scene.targets(frame);
    const current = targets.find(({ id }) => id === this.current) ?? targets[0];
    /** @param {Target} target */
    const tap = (target) =>
      game.tap(target.id, (state, play) =>
        // A stray tap must not take away the stars.
        this.session.isChallenge && game.won ? {} : context.scene.tap(target, { ...frame, state, play }),
      );
    /** @param {Target} target */
    const button = (target) =>
      html`<button
        data-target=${target.id}
        aria-label=${this.words.target(target)}
        .ariaPressed=${target.pressed ? "true" : null}
        tabindex=${target === current || targets.length <= MOST_TAB_STOPS ? 0 : -1}
        .style=${`left:${target.x}px;top:${target.y}px;width:${target.width}px;height:${target.height}px`}
        @focus=${() => Object.assign(this, { current: target.id })}
        @click=${() => tap(target)}
      ></button>`;
    return repeat(targets, ({ id }) => id, button);
  }

  updated() {
    // A target may go, and take its button with it.
    if (this.#hadFocus && !this.matches(":focus-within"))
      [...this.querySelectorAll("button")].at(-1)?.focus({ preventScroll: true });
  }
}

define("hop-targets", Targets);
