/** A token bucket, because Safari allows 100 history changes in 30 seconds. */
const BURST = 25;
const REFILL_MS = 420;
/** Slower than the refill, so that the write at which motion stops need not wait. */
const WHILE_MOVING_MS = 500;
/** Browsers refuse much longer ones. Only a huge paste gets here. */
const MAX_LINK_LENGTH = 200_000;

/** @import { Change } from "../../session/address.js" */

/** Changes the address as soon as browsers allow. An open dialog has an entry of its own, for Back to take. */
export class HistoryWriter {
  #tokens = BURST;
  #writtenAt = 0;
  /** @type {Change[]} at most one for each entry */
  #waiting = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #hasDialog = false;
  /** @type {{ link: string, latest: Change } | undefined} the entry under a dialog's, and what it should hold by now */
  #covered;
  /** Whether the browser is yet to go back to that entry. */
  #isReturning = false;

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

  /** @param {boolean} isOpen */
  noteDialog(isOpen) {
    this.#hasDialog = isOpen;
    this.#drain();
  }

  /**
   * Call on `popstate`.
   * @returns {{ isSamePlace: boolean, closesDialog: boolean }} the first, if only a dialog's entry was left
   */
  noteTravel() {
    const covered = this.#covered;
    const isSamePlace = covered?.link === location.href;
    const closesDialog = !(isSamePlace && this.#isReturning);
    this.#covered = undefined;
    this.#isReturning = false;
    if (closesDialog) this.#hasDialog = false;
    if (isSamePlace) {
      this.#waiting.unshift(covered.latest);
      this.#drain();
    }
    return { isSamePlace, closesDialog };
  }

  #drain() {
    clearTimeout(this.#timer);
    if (this.#covered && !this.#hasDialog && !this.#isReturning) {
      this.#isReturning = true;
      history.back();
    }
    if (this.#isReturning) return;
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
      const isNew = isNewEntry && link !== location.href;
      history[isNew && !this.#covered ? "pushState" : "replaceState"](state, "", link);
      // A place that is chosen in a dialog takes over the dialog's entry.
      if (isNew && this.#covered) [this.#covered, this.#hasDialog] = [undefined, false];
      if (this.#covered) this.#covered.latest = this.#waiting[0];
    }
    if (!this.#hasDialog || this.#covered) return;
    const [link, { state }] = [location.href, history];
    this.#covered = { link, latest: { link, state, isNewEntry: false, isMoving: false } };
    history.pushState(state, "");
  }
}
