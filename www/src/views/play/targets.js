import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { rove } from "../../components/controls.js";
import { define, Panel, REQUIRED } from "../../components/panel.js";

/** @import { Frame, Target } from "../../canvas/scene.js" */

/** With more than these, Tab stops at one of them and the arrow keys go to the rest. */
const MOST_TAB_STOPS = 5;
const SWIPE_PIXELS = 16;

/** A real button over everything in the scene that can be tapped, for keyboards and screen readers. */
class Targets extends Panel {
  static properties = { frame: { attribute: false }, current: { state: true } };
  /** @type {string[]} none: the stage hands it each new frame */
  static follows = [];
  #hadFocus = false;
  /** @type {{ target: Target, x: number, y: number } | undefined} where a swipe may have begun */
  #press;

  constructor() {
    super();
    /** @type {Frame} */
    this.frame = REQUIRED;
    /** @type {string | undefined} the target that Tab leads to */
    this.current = undefined;
    this.addEventListener("keydown", (event) => rove(event, this.parts.context.scene.targetColumns));
    this.addEventListener("pointerup", (event) => this.#endSwipe(event));
  }

  /** @param {Target} target */
  #tap(target) {
    const { frame } = this;
    const { game, context } = this.parts;
    game.tap(target.id, (state, play) =>
      // A stray tap must not take away the stars.
      this.session.isChallenge && game.won ? {} : context.scene.tap(target, { ...frame, state, play }),
    );
  }

  /** @param {PointerEvent} event a click may follow, which the game drops as it does a double tap */
  #endSwipe({ x, y }) {
    const press = this.#press;
    this.#press = undefined;
    if (!press?.target.swipe) return;
    const [right, down] = press.target.swipe;
    if ((x - press.x) * right + (y - press.y) * down >= SWIPE_PIXELS) this.#tap(press.target);
  }

  willUpdate() {
    this.#hadFocus = this.matches(":focus-within");
  }

  render() {
    const targets = this.parts.context.scene.targets(this.frame);
    const current = targets.find(({ id }) => id === this.current) ?? targets[0];
    /** @param {Target} target */
    const button = (target) =>
      html`<button
        data-target=${target.id}
        class=${target.swipe ? (target.swipe[0] ? "swipe-x" : "swipe-y") : ""}
        aria-label=${this.words.target(target)}
        .ariaPressed=${target.pressed ? "true" : null}
        tabindex=${target === current || targets.length <= MOST_TAB_STOPS ? 0 : -1}
        .style=${`left:${target.x}px;top:${target.y}px;width:${target.width}px;height:${target.height}px`}
        @focus=${() => Object.assign(this, { current: target.id })}
        @pointerdown=${(/** @type {PointerEvent} */ { x, y }) => {
          this.#press = { target, x, y };
        }}
        @click=${() => this.#tap(target)}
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
