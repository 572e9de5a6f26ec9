/** The core's `Mark`, in order. */
export const MARKS = /** @type {const} */ (["unseen", "waiting", "done", "waitingFromGoal", "doneFromGoal"]);
const CARD_LOOKS = /** @type {const} */ (["unseen", "waiting", "done", "waiting", "done"]);

/** @param {number} mark a card does not say which end it was reached from */
export const cardLookOf = (mark) => CARD_LOOKS[mark];
