import { wrap } from "comlink";
import { downloadWasm } from "../wasm/download.js";
import workerUrl from "./worker.js?worker&url";

/** @import { Remote } from "comlink" */
/** @import { Service } from "./worker.js" */

/** A killed worker fires no event, so silence is the only sign. Slices are a hundred times shorter. */
const SILENCE_MS = 4000;

/** @type {Promise<ArrayBuffer> | undefined} kept, so that a new worker downloads nothing */
let wasm;

function spawn() {
  const url = new URL(workerUrl, import.meta.url);
  if (url.origin === self.origin) return new Worker(url, { type: "module" });
  // A worker's own script must be same-origin. This form also works in a sandboxed iframe.
  const source = `import(${JSON.stringify(url)}).catch(() => postMessage("failed"))`;
  const loader = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(loader);
  worker.addEventListener("message", () => URL.revokeObjectURL(loader), { once: true });
  return worker;
}

/** One worker, from its start to its end. */
export class Thread {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Set<(reason: Error) => void>} */
  #waiting = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  #service = this.#start();
  ended = false;

  async #start() {
    wasm ??= downloadWasm();
    wasm.catch(() => {
      wasm = undefined;
    });
    const download = wasm;
    const worker = spawn();
    this.#worker = worker;
    worker.onerror = (event) => {
      event.preventDefault();
      this.end();
    };
    const greeting = await new Promise((resolve) =>
      worker.addEventListener("message", ({ data }) => resolve(data), { once: true }),
    );
    if (greeting !== "ready") throw new Error("the worker did not load");
    /** @type {Remote<Service>} */
    const service = wrap(worker);
    await service.load(await download);
    // Wrapped, because a Comlink proxy would take `then` for a remote call.
    return { service };
  }

  /**
   * Rejects if the worker cannot start, crashes or falls silent; it has then ended.
   * @template T
   * @param {(service: Remote<Service>) => Promise<T>} ask
   * @returns {Promise<T>}
   */
  call(ask) {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      if (this.ended) return this.end();
      this.#service
        .then(({ service }) => {
          this.#watchdog ??= setTimeout(() => this.end(), SILENCE_MS);
          return ask(service);
        })
        .then((reply) => {
          this.#waiting.delete(reject);
          clearTimeout(this.#watchdog);
          this.#watchdog = this.#waiting.size ? setTimeout(() => this.end(), SILENCE_MS) : undefined;
          resolve(reply);
        })
        .catch((error) => this.end(error));
    });
  }

  end(reason = new Error("the worker ended")) {
    this.ended = true;
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }
}
