import { mapStrings } from "../i18n/map/index.js";
import { problemRow } from "./controls.js";
import { onDemand } from "./on-demand.js";

/** @typedef {typeof import("./map-plane.js")} MapTools */

/** @type {MapTools} */
let tools;

const whenLoaded = onDemand(async () => {
  [tools] = await Promise.all([import("./map-plane.js"), mapStrings.load()]);
});

/**
 * Content that needs the map's code, which a small puzzle never fetches. It gives nothing until its map has come.
 * @type {(host: import("./panel.js").Panel, content: (tools: MapTools) => unknown) => unknown}
 */
export const withMap = (host, content) => {
  const { maps } = host.parts;
  const failure = () =>
    problemRow(host.t.plane.failed, { label: host.loadFailure.retry, act: () => maps.retry() });
  return whenLoaded(host, () => content(tools) ?? (maps.failed ? failure() : undefined));
};
