import { html } from "lit";

/** @import { Panel } from "./panel.js" */

/**
 * A part of the interface whose code is fetched when it is first shown.
 * @param {() => Promise<unknown>} load
 * @returns {(host: Panel, content: () => unknown) => unknown} gives the content once it can be shown
 */
export function onDemand(load) {
  /** @type {Promise<unknown> | undefined} */
  let loading;
  /** @type {boolean | undefined} */
  let succeeded;
  return (host, content) => {
    if (succeeded) return content();
    if (succeeded === false) return html`<p class="problem" role="alert">${host.t.loadFailed}</p>`;
    loading ??= load()
      .then(
        () => true,
        () => false,
      )
      .then((outcome) => {
        succeeded = outcome;
      });
    loading.then(() => host.requestUpdate());
    return html`<div class="awaited"></div>`;
  };
}
