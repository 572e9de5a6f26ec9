/**
 * Most browsers remember a failed `import()` until the page is loaded again. So where "Try again"
 * fails although the host answers, the page reloads; its address holds the puzzle and the game.
 * @param {import("../../session/session.js").Session} session
 */
export function reloadIfRetryFails(session) {
  let isRetrying = false;
  /** @param {Event} event any click that is not a retry ends the last one */
  const note = ({ type }) => {
    isRetrying = type === "retry";
  };
  addEventListener("click", note, true);
  session.addEventListener("retry", note);
  session.addEventListener("load-failure", async () => {
    if (!isRetrying) return;
    // The service worker leaves a HEAD to the network.
    const answer = await fetch("", { method: "HEAD", cache: "no-store" }).catch(() => undefined);
    if (answer?.ok && isRetrying) location.reload();
  });
}
