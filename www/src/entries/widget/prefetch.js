import { afterFirstAnswers, prefetchPuzzle } from "../../session/prefetch.js";
import { loadView } from "../../views/lazy.js";
import { downloadWorker } from "../../worker/hosted/spawn.js";

/** @import { Lang, View } from "../../types.js" */

/**
 * Fetches what a widget will need, once those in view have their answers. It then opens at once,
 * even if the network has gone or the site has been deployed again by the time that it is seen.
 * @type {(definition: import("../../session/puzzle.js").Definition, language: Lang, views: View[]) => Promise<void>}
 */
export async function prefetchWidget(definition, language, views) {
  await afterFirstAnswers();
  await Promise.allSettled([prefetchPuzzle(definition, language), downloadWorker()]);
  await Promise.allSettled(views.map((view) => loadView[view]()));
}
