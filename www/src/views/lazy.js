// The code of each view that is fetched apart from the app.
import { prefetchFullModule } from "../session/prefetch.js";
import { searchStrings } from "./search/strings/index.js";

/** @type {Record<import("../types.js").View, () => Promise<unknown>>} */
export const loadView = {
  solutions: () => import("./solutions/paths.js"),
  play: () => import("./play/view.js"),
  search() {
    prefetchFullModule();
    return Promise.all([import("./search/view.js"), searchStrings.load()]);
  },
};
