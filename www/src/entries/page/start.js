// The page's first script. It is small, so it runs while the app is still on its way, and asks for
// the rest of what the first answer needs.
import { OLD_BROWSER } from "../../i18n/index.js";
import { PUZZLES } from "../../puzzles/index.js";
import { readLink } from "../../session/link.js";
import { prefetchPuzzle } from "../../session/prefetch.js";
import { isOldBrowser } from "../../wasm/support.js";
import { startWorker } from "../../worker/shared.js";
import { firstLanguage, pageParameters } from "./preferences.js";

if (isOldBrowser()) {
  const message = Object.assign(document.createElement("p"), { textContent: OLD_BROWSER[firstLanguage()] });
  document.querySelector("#unstarted")?.replaceWith(message);
} else {
  const parameters = pageParameters();
  const { definition } = readLink(parameters, PUZZLES).link;
  prefetchPuzzle(definition, firstLanguage());
  startWorker();
  if (parameters.parameter("figure")) import("./figure.js");
  else {
    definition.loadForm().catch(() => {});
    import("./main.js");
  }
}
