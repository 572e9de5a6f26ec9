// The code of each view that is fetched apart from the app.
import { prefetchFullModule } from "../session/prefetch.js";
import { playStrings } from "./play/strings/index.js";
import { searchStrings } from "./search/strings/index.js";

/** @type {Record<import("../types.js").View, () => Promise<unknown>>} */
export const loadView = {
  solutions: () => import("./solutions/paths.js"),
  play: () => Promise.all([import("./play/view.js"), playStrings.load()]),
  search() {
    prefetchFullModule();
    return Promise.all([import("./search/view.js"), searchStrings.load()]);
  },
  // Only the page has this view, and the page's entry fetches it.
  code: async () => {},
};
