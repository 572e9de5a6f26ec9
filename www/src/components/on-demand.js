import { html } from "lit";
import { problemRow } from "./controls.js";

/** @import { Panel } from "./panel.js" */

/**
 * A part of the interface whose code is fetched when it is first shown.
 * @param {(session: Panel["session"]) => Promise<unknown>} load
 * @returns {(host: Panel, content: () => unknown, instead?: unknown) => unknown} gives the content once it can be
 *   shown. If it cannot be fetched, `instead` or else an error
 */
export function onDemand(load) {
  /** @type {Promise<unknown> | undefined} */
  let loading;
  /** @type {"fulfilled" | "rejected" | undefined} */
  let outcome;
  return (host, content, instead) => {
    if (outcome === "fulfilled") return content();
    const retry = () => {
      if (outcome === "rejected") loading = outcome = undefined;
      host.requestUpdate();
    };
    const { session, loadFailure } = host;
    if (outcome === "rejected") {
      session.addEventListener("retry", retry, { once: true });
      // The session's own message then stands for all that has failed.
      if (instead || session.fault?.code === "unavailable") return instead;
      return problemRow(loadFailure.message, { label: loadFailure.retry, act: () => session.retry() });
    }
    loading ??= Promise.allSettled([load(session)]).then(([{ status }]) => {
      outcome = status;
    });
    loading.then(() => {
      if (outcome === "rejected") session.noteLoadFailure();
      host.requestUpdate();
    });
    return html`<div class="awaited"></div>`;
  };
}

/** @returns {(key: object, load: () => Promise<unknown>) => ReturnType<typeof onDemand>} one for each key */
export function onDemandEach() {
  /** @type {Map<object, ReturnType<typeof onDemand>>} */
  const loaders = new Map();
  return (key, load) => {
    const loader = loaders.get(key) ?? onDemand(load);
    loaders.set(key, loader);
    return loader;
  };
}
