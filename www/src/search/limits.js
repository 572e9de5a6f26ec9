/** Enough for every state of 17 cups, and little enough to run again for a step back. */
export const MAX_STEPS = 2_000_000;
export const MAX_STATES = 250_000;
