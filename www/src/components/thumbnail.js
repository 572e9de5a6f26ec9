import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { canvasOf } from "../canvas/on-canvas.js";

/**
 * A state's small picture. It is decoration: put the state in words beside it.
 * @param {import("../session/setting.js").Setting} setting
 * @param {string} state
 */
export function thumbnail({ scene, theme }, state) {
  return html`${guard([scene, theme, state], () => {
    const canvas = canvasOf(scene.thumbnail, (pen) => scene.drawThumbnail(pen, state, theme));
    canvas.className = "thumbnail";
    canvas.setAttribute("aria-hidden", "true");
    canvas.style.width = `${scene.thumbnail.width}px`;
    return canvas;
  })}`;
}
