// The page's one worker.
import { download, moduleFor } from "../wasm/download.js";
import { Connection, runOnceWith } from "./connection.js";
import { WorkerHost } from "./host.js";
import { Thread } from "./thread.js";

const host = new WorkerHost({ startThread: () => new Thread(), download, moduleFor });

/** Starts it early, so that the first job need not wait for its script. */
export const startWorker = () => void host.liveThread();

/** @type {import("./connection.js").Connect} */
export const connect = (puzzle) => new Connection(host, puzzle);

export const runOnce = runOnceWith(connect);
