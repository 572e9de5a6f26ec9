import { leap } from "../../../canvas/crossing/mishap.js";
import { clamp } from "../../../canvas/maths.js";

/** @import { Actor } from "./motion.js" */

/** The monks are gone by the time that the dust has settled this far. */
const EATEN = 0.5;
const SHOULDER_WIDTH = 27;

/**
 * The monsters pounce on the monks that they outnumber.
 * @param {Actor[]} actors as in the crossing
 * @param {import("./layout.js").Layout} layout
 * @param {import("../../../canvas/crossing/mishap.js").Mishap} [mishap]
 * @returns {{ actors: Actor[], scuffles: import("../../../canvas/maths.js").Point[] }}
 */
export function actOut(actors, { width }, mishap) {
  if (!mishap?.isLooming) return { actors, scuffles: [] };
  const { place, pounce, harm } = mishap;
  /** @param {Actor} actor */
  const isThere = ({ x, afloat }) => place === (afloat > 0.5 ? "boat" : x < width / 2 ? "left" : "right");
  const monks = actors.filter((actor) => actor.who === "monk" && isThere(actor));
  const monsters = actors.filter((actor) => actor.who === "monster" && isThere(actor));
  if (monks.length === 0) return { actors, scuffles: [] };
  const margin = ((monsters.length + 1) * SHOULDER_WIDTH) / 2;
  const middle = clamp(monks.reduce((sum, { x }) => sum + x, 0) / monks.length, margin, width - margin);
  /** @type {(actor: Actor) => Actor[]} */
  const act = (actor) => {
    if (monks.includes(actor)) return harm < EATEN ? [{ ...actor, mood: "alarmed" }] : [];
    const at = monsters.indexOf(actor);
    if (at < 0) return [actor];
    // They keep their order, and land shoulder to shoulder on the monks.
    const victim = { x: middle + (at - (monsters.length - 1) / 2) * SHOULDER_WIDTH, y: monks[0].y };
    const { x, y, facing, turn } = leap(actor, victim, pounce);
    const isFed = harm >= EATEN;
    return [{ ...actor, x, y, facing, turn: isFed ? 0 : turn, mood: isFed ? "happy" : "hungry" }];
  };
  return { actors: actors.flatMap(act), scuffles: monks };
}
