import { INKS } from "../../../canvas/inks.js";
import { momentAt } from "../../../session/playhead.js";
import { subjectOf } from "./subject.js";

const CAPTION_HEIGHT = 34;

/**
 * Draws moments of the line on show: the scene, with the move in words below it.
 * @param {import("../../../components/panel.js").Panel} panel
 * @param {number} width
 */
export function plates(panel, width, isTitled = false) {
  const { parts, theme, words } = panel;
  const { scene } = parts.context;
  const { line, title } = subjectOf(panel);
  const sceneHeight = scene.height(width);
  const inks = INKS[theme];
  return {
    moves: line.moves.length,
    size: { width, height: sceneHeight + CAPTION_HEIGHT },
    /** @type {(context: CanvasRenderingContext2D, position: number) => void} */
    draw(context, position) {
      const step = Math.ceil(position);
      const middle = sceneHeight + CAPTION_HEIGHT / 2 + 1;
      context.save();
      scene.draw(context, {
        width,
        height: sceneHeight,
        theme,
        captions: words.captions,
        ...momentAt(line, position),
      });
      Object.assign(context, { fillStyle: inks.card }).fillRect(0, sceneHeight, width, CAPTION_HEIGHT);
      Object.assign(context, {
        font: "600 15px system-ui,sans-serif",
        textBaseline: "middle",
        textAlign: "left",
        fillStyle: inks.ink,
      });
      context.fillText(panel.wordStep(line, step), 12, middle, width - (isTitled ? 300 : 100));
      Object.assign(context, { font: "14px system-ui,sans-serif", textAlign: "right", fillStyle: inks.soft });
      context.fillText(`${isTitled ? `${title} · ` : ""}${step} / ${line.moves.length}`, width - 12, middle);
      context.restore();
    },
  };
}
