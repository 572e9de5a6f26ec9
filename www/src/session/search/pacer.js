/** About a frame. Faster than this, a tick takes several steps. */
const SHORTEST_TICK_MS = 15;
/** A slow device catches up by taking more steps a tick, but only this much time. */
const LONGEST_TICK_MS = 400;

/** Plays a run at a steady pace. */
export class Pacer {
  playing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #steppedAt = 0;
  #search;
  #isVisible;
  #changed;

  /**
   * @param {import("./search.js").Search} search
   * @param {() => boolean} isVisible playing stops out of sight
   * @param {() => void} changed
   */
  constructor(search, isVisible, changed) {
    this.#search = search;
    this.#isVisible = isVisible;
    this.#changed = changed;
  }

  /** How long a step stays on show. */
  get stepMs() {
    return this.playing ? 1000 / this.#search.state.speed : Infinity;
  }

  /** Whether it plays too fast for each step to be shown. */
  get isRacing() {
    return this.stepMs < SHORTEST_TICK_MS;
  }

  play() {
    this.playing = true;
    this.#steppedAt = performance.now() - SHORTEST_TICK_MS;
    if (this.#search.run?.atEnd) this.#search.run.seek(1);
    this.#tick();
    this.#changed();
  }

  pause() {
    clearTimeout(this.#timer);
    if (!this.playing) return;
    this.playing = false;
    this.#changed();
  }

  #tick() {
    const { run } = this.#search;
    if (!run || run.atEnd || run.failed || !this.#isVisible()) return this.pause();
    if (!run.busy) {
      const lateMs = Math.min(performance.now() - this.#steppedAt, LONGEST_TICK_MS);
      this.#steppedAt = performance.now();
      run.skip(this.stepMs < SHORTEST_TICK_MS ? Math.ceil(lateMs / this.stepMs) : 1);
    }
    this.#timer = setTimeout(() => this.#tick(), Math.max(SHORTEST_TICK_MS, this.stepMs));
  }
}
