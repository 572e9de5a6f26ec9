import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { freshContext, redrawPart } from "../canvas/context.js";
import { rove } from "./controls.js";
import { define, REQUIRED, SizedPanel } from "./panel.js";

/** @import { Frame, Target } from "../canvas/scene.js" */
/** @typedef {Pick<Frame, "state" | "move" | "progress" | "play">} Moment */

/** The scene on a canvas, with a real button over everything that can be tapped. */
class Stage extends SizedPanel {
  static properties = {
    moment: { attribute: false },
    settled: { attribute: false },
    onTap: { attribute: false },
  };
  /** @type {string | undefined} the target that Tab leads to */
  #current;
  #hadFocus = false;
  /** @type {{ setting: string, frame: Frame, subject: string } | undefined} what the canvas holds */
  #drawn;

  constructor() {
    super();
    /** @type {Moment} */
    this.moment = REQUIRED;
    /** @type {Moment | undefined} where a move under way will end; the buttons are already there */
    this.settled = undefined;
    /** @type {((target: Target, frame: Frame) => void) | undefined} */
    this.onTap = undefined;
    this.addEventListener("keydown", rove);
  }

  /** @type {(moment: Moment) => Frame} */
  #frame(moment) {
    return { ...this.size, theme: this.theme, captions: this.words.captions, ...moment };
  }

  willUpdate() {
    this.#hadFocus = this.matches(":focus-within");
    this.style.setProperty(
      "--natural-height",
      `${this.parts.context.scene.height(this.size.width || this.clientWidth)}px`,
    );
  }

  render() {
    const { scene, puzzle } = this.parts.context;
    const frame = this.#frame(this.settled ?? this.moment);
    const targets = this.onTap && frame.width ? scene.targets(frame) : [];
    const current = targets.find(({ id }) => id === this.#current) ?? targets[0];
    /** @param {Target} target */
    const button = (target) =>
      html`<button
        data-target=${target.id}
        aria-label=${this.words.target(target)}
        .ariaPressed=${target.pressed ? "true" : null}
        tabindex=${target === current || targets.length <= 5 ? 0 : -1}
        .style=${`left:${target.x}px;top:${target.y}px;width:${target.width}px;height:${target.height}px`}
        @focus=${() => this.#remember(target.id)}
        @click=${() => this.onTap?.(target, frame)}
      ></button>`;
    return html`<canvas role="img" aria-label=${this.words.state(puzzle, frame.state)}></canvas>${repeat(targets, ({ id }) => id, button)}`;
  }

  updated() {
    if (this.canDraw) this.#draw();
    // A target may go, and take its button with it.
    if (this.#hadFocus && !this.matches(":focus-within"))
      [...this.querySelectorAll("button")].at(-1)?.focus({ preventScroll: true });
  }

  #draw() {
    const { scene, puzzle } = this.parts.context;
    const canvas = /** @type {HTMLCanvasElement} */ (this.querySelector("canvas"));
    const frame = this.#frame(this.moment);
    const setting = JSON.stringify([puzzle, this.size, this.theme, this.language, devicePixelRatio]);
    const subject = JSON.stringify(this.moment);
    const last = this.#drawn?.setting === setting ? this.#drawn : undefined;
    if (subject === last?.subject) return;
    const boxes = last && scene.changes?.(last.frame, frame);
    if (boxes) for (const box of boxes) redrawPart(canvas, box, (context) => scene.draw(context, frame, box));
    else scene.draw(freshContext(canvas, this.size), frame);
    this.#drawn = { setting, frame, subject };
  }

  /** @param {string} id */
  #remember(id) {
    this.#current = id;
    this.requestUpdate();
  }
}

define("hop-stage", Stage);
