/** Enough to exhaust a few hundred thousand states, and little enough for a phone to keep a log of. */
export const MAX_STEPS = 2_000_000;
export const MAX_STATES = 250_000;
export const MAX_HEURISTIC_STATES = 200_000;
/** The events kept for drawing a tree node by node. */
export const OPENING_STEPS = 3000;
/** A map of the space has up to `MAX_STATES`. Only a puzzle with dozens of moves from each state has this many. */
export const MAP_LIMITS = { onPaths: 200_000, moves: 4_000_000 };
