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
  static properties = { frame: { attribute: false }, current: { state: true }, pendingTaps: { state: true } };
  /** @type {string[]} none: the stage hands it each new frame */
  static follows = [];
  #hadFocus = false;
  /** @type {{ id: string, x: number, y: number, isEarly: boolean } | undefined} where a swipe may have begun */
  #press;

  constructor() {
    super();
    /** @type {Frame} */
    this.frame = REQUIRED;
    /** @type {string | undefined} the target that Tab leads to */
    this.current = undefined;
    /** How many taps the game has yet to act on. */
    this.pendingTaps = 0;
    this.addEventListener("keydown", (event) => rove(event, this.parts.context.scene.targetColumns));
    this.addEventListener("pointerup", (event) => this.#endSwipe(event));
  }

  /** @type {(id: string, choose: (settled: Frame) => Target | undefined) => Promise<void>} */
  async #tap(id, choose) {
    const { frame } = this;
    const { game, context } = this.parts;
    game.tap(id, (state, play) => {
      const settled = { ...frame, state, play };
      const target = choose(settled);
      // A stray tap must not take away the stars.
      return !target || (this.session.isChallenge && game.won) ? {} : context.scene.tap(target, settled);
    });
    this.pendingTaps += 1;
    await game.settled();
    this.pendingTaps -= 1;
  }

  /** @param {PointerEvent} event a click may follow, which the game drops as it does a double tap */
  #endSwipe({ x, y }) {
    const press = this.#press;
    this.#press = undefined;
    if (!press) return;
    const { scene } = this.parts.context;
    /** @param {Frame} frame */
    const swipedIn = (frame) => {
      const target = scene.targets(frame).find(({ id }) => id === press.id);
      const [right, down] = target?.swipe ?? [0, 0];
      return (x - press.x) * right + (y - press.y) * down >= SWIPE_PIXELS ? target : undefined;
    };
    // A tap that the worker has yet to answer may change which way the target goes.
    const isDrag = Math.hypot(x - press.x, y - press.y) >= SWIPE_PIXELS;
    if (press.isEarly ? isDrag : swipedIn(this.frame)) this.#tap(press.id, swipedIn);
  }

  willUpdate() {
    this.#hadFocus = this.matches(":focus-within");
  }

  render() {
    const targets = this.parts.context.scene.targets(this.frame);
    const current = targets.find(({ id }) => id === this.current) ?? targets[0];
    const isEarly = this.pendingTaps > 0 && targets.some(({ swipe }) => swipe);
    /** @param {Target} target */
    const button = (target) =>
      html`<button
        data-target=${target.id}
        class=${isEarly ? "swipe-any" : target.swipe ? (target.swipe[0] ? "swipe-x" : "swipe-y") : ""}
        aria-label=${this.words.target(target)}
        .ariaPressed=${target.pressed ? "true" : null}
        tabindex=${target === current || targets.length <= MOST_TAB_STOPS ? 0 : -1}
        .style=${`left:${target.x}px;top:${target.y}px;width:${target.width}px;height:${target.height}px`}
        @focus=${() => Object.assign(this, { current: target.id })}
        @pointerdown=${(/** @type {PointerEvent} */ { x, y }) => {
          this.#press = { id: target.id, x, y, isEarly };
        }}
        @click=${() => this.#tap(target.id, () => target)}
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
