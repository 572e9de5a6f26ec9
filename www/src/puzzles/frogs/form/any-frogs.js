/** For the worker's jobs that only read text. */
export const ANY_FROGS = /** @type {const} */ ({ kind: "frogs", start: "*", goal: "*" });
