// The levels are fetched when they are first needed.
import { onDemandEach } from "../../components/on-demand.js";
import { starsOf } from "../../session/stars.js";

const load = () => import("../../views/levels/index.js");
const loaderFor = onDemandEach();

/** @param {import("../../session/puzzle.js").Definition} definition */
export const withLevels = (definition) =>
  loaderFor(definition, async () => (await load()).readyLevels(definition));

/**
 * The player may have gone on by the time that the levels come. Next level reports a failure to load them.
 * @param {import("../../session/session.js").Session} session
 */
export function saveStars(session) {
  const save = () => {
    const [stars, context] = [starsOf(session), session.parts?.context];
    if (stars && context)
      load()
        .then(({ saveWin }) => saveWin(context, stars))
        .catch(() => {});
  };
  for (const type of ["change", "retry"]) session.addEventListener(type, save);
}
