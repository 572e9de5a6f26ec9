import { fetchFile } from "../../wasm/hosted/fetch-file.js";
import workerUrl from "../worker.js?worker&url";

const SCRIPT = new URL(workerUrl, import.meta.url);

/** @type {Promise<string> | undefined} */
let copy;

/**
 * Downloads the worker's script, and gives the address of a copy that lasts as long as the page.
 * A copy runs on any origin, and a classic script in a sandboxed iframe too, where a module fails.
 */
export function downloadWorker() {
  copy ??= fetchFile(SCRIPT).then(
    (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
    (error) => {
      copy = undefined;
      throw error;
    },
  );
  return copy;
}

/** A worker's script must be same-origin, which the copy is. A page's own policy may forbid copies. */
export const spawn = async () => new Worker(SCRIPT.origin === self.origin ? SCRIPT : await downloadWorker());
