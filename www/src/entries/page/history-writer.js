/** A token bucket, because Safari allows 100 history changes in 30 seconds. */
const BURST = 25;
const REFILL_MS = 420;
/** Slower than the refill, so that the write at which motion stops need not wait. */
const WHILE_MOVING_MS = 500;
/** Browsers refuse much longer ones. Only a huge paste gets here. */
const MAX_LINK_LENGTH = 200_000;

/** @import { Change } from "../../session/address.js" */

/** Changes the address as soon as browsers allow. */
export class HistoryWriter {
  #tokens = BURST;
  #writtenAt = 0;
  /** @type {Change[]} at most one for each entry */
  #waiting = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Change} change */
  write(change) {
    const { link, isNewEntry } = change;
    if (link.length > MAX_LINK_LENGTH) return;
    // Where entries come faster than they can be written, the newest takes the last one's place.
    const merged = isNewEntry && this.#waiting.length < 2 ? undefined : this.#waiting.pop();
    this.#waiting.push({ ...change, isNewEntry: isNewEntry || Boolean(merged?.isNewEntry) });
    this.#drain();
  }

  /** Call when the reader has gone to another entry. */
  discard() {
    this.#waiting = [];
  }

  #drain() {
    clearTimeout(this.#timer);
    for (; this.#waiting.length > 0; this.#waiting.shift()) {
      const [{ link, state, isNewEntry, isMoving }] = this.#waiting;
      if (link === location.href && JSON.stringify(state) === JSON.stringify(history.state)) continue;
      const now = performance.now();
      const tokens = Math.min(BURST, this.#tokens + (now - this.#writtenAt) / REFILL_MS);
      const canWait = isMoving && !isNewEntry && this.#waiting.length === 1;
      const waitMs = Math.max(
        (1 - tokens) * REFILL_MS,
        canWait ? this.#writtenAt + WHILE_MOVING_MS - now : 0,
      );
      if (waitMs > 0) {
        this.#timer = setTimeout(() => this.#drain(), waitMs);
        return;
      }
      this.#tokens = tokens - 1;
      this.#writtenAt = now;
      history[isNewEntry && link !== location.href ? "pushState" : "replaceState"](state, "", link);
    }
  }
}
