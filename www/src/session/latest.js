/** For requests of which only the newest matters. */
export class Latest {
  #controller = new AbortController();

  /** Aborts the previous request, and gives the signal for the next. */
  next() {
    this.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  abort() {
    this.#controller.abort();
  }
}
