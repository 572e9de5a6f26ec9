import { prefersStillness } from "./system.js";

/**
 * Scrolls to the view's scene, which on a phone is far above what was tapped. A widget fits its box, and
 * leaves its host's scrolling alone.
 * @param {import("./panel.js").Panel} panel
 */
export function revealScene(panel) {
  const scene = panel.compact ? undefined : panel.closest(".view")?.querySelector("hop-player, .board");
  scene?.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
}
