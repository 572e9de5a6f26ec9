import { leap } from "../../../canvas/crossing/mishap.js";
import { isJealous } from "../conditions.js";

/** @import { Point } from "../../../canvas/maths.js" */
/** @typedef {import("./motion.js").Arrangement["actors"][number] & { size?: number }} Actor */

/** The cabbage goes in this many mouthfuls. */
const BITES = 4;
const LANDING_GAP = 30;

/**
 * One passenger sets on another. The goat eats the cabbage in plain sight, a wife only makes her
 * husband jealous, and any other struggle is hidden in dust.
 * @param {Actor[]} actors as in the crossing
 * @param {{ puzzle: import("../definition.js").Puzzle, looks: import("./figures/index.js").Look[] }} cast
 * @param {import("../../../types.js").Refusal} [reason]
 * @param {import("../../../canvas/crossing/mishap.js").Mishap} [mishap]
 * @returns {{ actors: Actor[], scuffles: Point[], heart?: Point }}
 */
export function actOut(actors, { puzzle, looks }, reason, mishap) {
  if (reason?.code !== "harmed" || !mishap?.isLooming) return { actors, scuffles: [] };
  const { pounce, harm } = mishap;
  const [attacker, victim] = [actors[reason.who - 1], actors[reason.harms - 1]];
  const others = actors.filter((actor) => actor !== attacker && actor !== victim);
  const { turn, ...spot } = leap(attacker, victim, pounce, LANDING_GAP);
  if (isJealous(puzzle)) {
    const husband =
      actors[puzzle.passengers.indexOf(puzzle.passengers[attacker.passenger].replace("wife", "husband"))];
    return {
      actors: [
        ...others.map((actor) =>
          actor === husband ? { ...actor, mood: /** @type {const} */ ("fierce") } : actor,
        ),
        { ...victim, mood: "happy" },
        { ...attacker, ...spot, turn, mood: "happy" },
      ],
      scuffles: [],
      heart: harm > 0 ? { x: (spot.x + victim.x) / 2, y: victim.y - 62 - 12 * harm } : undefined,
    };
  }
  const isNibbled = looks[victim.passenger].role === "cabbage";
  const isEaten = looks[attacker.passenger].role === "wolf" && harm > 0.5;
  const size = isNibbled ? 1 - Math.floor(harm * BITES + 0.2) / BITES : Number(!isEaten);
  const nod = isNibbled ? Math.abs(Math.sin(harm * BITES * Math.PI)) * 0.3 * spot.facing : 0;
  return {
    actors: [
      ...others,
      .../** @type {Actor[]} */ (size > 0 ? [{ ...victim, mood: "alarmed", size }] : []),
      { ...attacker, ...spot, turn: turn + nod, mood: size > 0 ? "fierce" : "happy" },
    ],
    scuffles: isNibbled ? [] : [victim],
  };
}
