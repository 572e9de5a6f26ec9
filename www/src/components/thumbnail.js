import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { freshContext } from "../canvas/context.js";

/**
 * A state's small picture. It is decoration: put the state in words beside it.
 * @param {import("../session/session.js").Session} session
 * @param {string} state
 */
export function thumbnail({ scene, look: { theme } }, state) {
  return html`${guard([scene, theme, state], () => {
    if (!scene) return undefined;
    const canvas = Object.assign(document.createElement("canvas"), { className: "thumbnail" });
    canvas.setAttribute("aria-hidden", "true");
    canvas.style.width = `${scene.thumbnail.width}px`;
    scene.drawThumbnail(freshContext(canvas, scene.thumbnail), state, theme);
    return canvas;
  })}`;
}
