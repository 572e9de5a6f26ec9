import { html } from "lit";
import { problemRow } from "./controls.js";

/** @import { Panel } from "./panel.js" */

/**
 * A part of the interface whose code is fetched when it is first shown.
 * @param {() => Promise<unknown>} load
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
      loading = outcome = undefined;
      host.requestUpdate();
    };
    if (outcome === "rejected")
      return instead ?? problemRow(host.loadFailure.message, { label: host.loadFailure.retry, act: retry });
    loading ??= Promise.allSettled([load()]).then(([{ status }]) => {
      outcome = status;
    });
    loading.then(() => {
      if (outcome === "rejected") host.session.noteLoadFailure();
      host.requestUpdate();
    });
    return html`<div class="awaited"></div>`;
  };
}
