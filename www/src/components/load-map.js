import { mapStrings } from "../i18n/map/index.js";
import { onDemand } from "./on-demand.js";

/** @typedef {typeof import("./map-plane.js")} MapTools */

/** @type {MapTools} */
let tools;

const whenLoaded = onDemand(async () => {
  [tools] = await Promise.all([import("./map-plane.js"), mapStrings.load()]);
});

/**
 * Content that needs the map's code, which a small puzzle never fetches.
 * @type {(host: import("./panel.js").Panel, content: (tools: MapTools) => unknown) => unknown}
 */
export const withMap = (host, content) => whenLoaded(host, () => content(tools));
