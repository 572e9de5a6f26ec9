// The figure of every move from a state, each with its result or the reason against it.
import { INKS } from "../../canvas/inks.js";
import { clamp } from "../../canvas/maths.js";
import { wordRefusal } from "../../i18n/wording.js";
import { actionsFigure } from "./actions.js";
import {
  drawHeading,
  drawScene,
  fillBox,
  HEADING_HEIGHT,
  MARGIN,
  stringsOf,
  writesStates,
} from "./common.js";
import { stateImage, stateOnShow } from "./state.js";
import { writeIn } from "./text.js";

/** @import { TriedMove, Inspection } from "../../../generated/hopcross_wasm.js" */
/** @import { Box } from "../../canvas/maths.js" */
/** @import { Panel } from "../../components/panel.js" */

const MOST_MOVES = 40;
const GAP = 6;
const CARD = { leastWidth: 300, height: 58, leastHeight: 48 };
/** With less room than this the scene is left out. */
const SCENE = { leastHeight: 130, height: 190 };

/** @type {(panel: Panel, state: string, attempt: TriedMove) => { name: string, outcome: string }} */
function wordAttempt(panel, state, { move, result, reason }) {
  const { words, notation, parts } = panel;
  const { puzzle } = parts.context;
  const name = words.move(puzzle, state, move);
  const written = writesStates(panel) ? notation.move(state, move) : "";
  // A reason needs the whole of the second line.
  if (reason) return { name: `${name} ${written}`.trim(), outcome: wordRefusal(reason, words, puzzle) };
  return { name, outcome: written && `${written} → ${notation.state(result ?? "")}` };
}

/** @type {(context: CanvasRenderingContext2D, panel: Panel, box: Box, state: string, attempt: TriedMove) => void} */
function drawCard(context, panel, box, state, attempt) {
  const { scene } = panel.parts.context;
  const { theme } = panel;
  const inks = INKS[theme];
  const { thumbnail } = scene;
  const scale = Math.min((box.height - 10) / thumbnail.height, (0.4 * box.width) / thumbnail.width, 1.3);
  const [width, height] = [thumbnail.width * scale, thumbnail.height * scale];
  const picture = { x: box.x + 8, y: box.y + (box.height - height) / 2, width, height };
  fillBox(context, box, inks.paper, 10);
  context.save();
  if (attempt.result) {
    context.transform(scale, 0, 0, scale, picture.x, picture.y);
    scene.drawThumbnail(context, attempt.result, theme);
  } else {
    fillBox(context, picture, `${inks.alarm}1c`, 8);
    writeIn(context, "✕", picture, { size: 20, isBold: true, ink: inks.alarm, align: "center" });
  }
  context.restore();

  const { name, outcome } = wordAttempt(panel, state, attempt);
  const textHeight = box.height - 4;
  /** @type {(from: number, share: number, nudge?: number) => Box} a band of the text's area, by shares of its height */
  const band = (from, share, nudge = 0) => ({
    x: picture.x + width + 10,
    y: box.y + 2 + from * textHeight + nudge,
    width: box.width - width - 24,
    height: share * textHeight,
  });
  const bold = { size: 14, isBold: true, ink: inks.ink };
  if (attempt.reason) {
    writeIn(context, name, band(0, 0.4), bold);
    writeIn(context, outcome, band(0.4, 0.6), { size: 12, ink: inks.alarm });
  } else if (outcome) {
    writeIn(context, name, band(0, 0.55, 3), bold);
    writeIn(context, outcome, band(0.55, 0.3), { size: 13, ink: inks.ink });
  } else writeIn(context, name, band(0, 1), bold);
}

/** @type {(panel: Panel, inspection: Inspection) => import("./figure.js").FigureImage} */
function movesImage(panel, { state, attempts, tried, legal }) {
  const strings = stringsOf(panel);
  const { words, parts } = panel;
  const { puzzle } = parts.context;
  const heading = strings.moves(tried, legal);
  /** @param {number} width */
  const columnsIn = (width) => clamp(Math.floor((width - MARGIN) / CARD.leastWidth), 1, attempts.length || 1);
  /** @param {number} width */
  const rowsIn = (width) => Math.ceil(attempts.length / columnsIn(width));
  return {
    state,
    title: strings.pair(panel.puzzleTitle, heading),
    description: words.state(puzzle, state),
    details: attempts.map((attempt) => {
      const { name, outcome } = wordAttempt(panel, state, attempt);
      const after = attempt.result && words.state(puzzle, attempt.result);
      return strings.pair(name, [outcome, after].filter(Boolean).join(" "));
    }),
    height: (width) => SCENE.height + HEADING_HEIGHT + rowsIn(width) * (CARD.height + GAP) + GAP,
    draw(context, { width, height }) {
      const [columns, room] = [columnsIn(width), height - HEADING_HEIGHT - GAP];
      const rows = Math.min(rowsIn(width), Math.max(1, Math.floor(room / (CARD.leastHeight + GAP))));
      const hasScene = room - SCENE.leastHeight >= rows * (CARD.leastHeight + GAP);
      const pitch = Math.min(CARD.height + GAP, (room - (hasScene ? SCENE.leastHeight : 0)) / rows);
      const top = hasScene ? room - rows * pitch : 0;
      // As in the core, refused moves are the first to be left out.
      let roomForRefused = rows * columns - Math.min(legal, attempts.length);
      const shown = attempts.filter(({ result }) => result || roomForRefused-- > 0).slice(0, rows * columns);
      fillBox(context, { x: 0, y: 0, width, height }, INKS[panel.theme].card);
      if (hasScene) drawScene(context, panel, { x: 0, y: 0, width, height: top }, { state });
      const remarks = [
        (writesStates(panel) || !hasScene) && panel.notation.state(state),
        shown.length < tried && strings.notShown(tried - shown.length),
      ];
      drawHeading(context, panel, { y: top, width }, heading, remarks.filter(Boolean).join(" · "));
      const across = (width - 2 * MARGIN + GAP) / columns;
      shown.forEach((attempt, index) => {
        const x = MARGIN + (index % columns) * across;
        const y = top + HEADING_HEIGHT + Math.floor(index / columns) * pitch;
        drawCard(context, panel, { x, y, width: across - GAP, height: pitch - GAP }, state, attempt);
      });
    },
  };
}

/** @type {import("./figure.js").FigureMaker} */
export function movesFigure(panel, request, signal) {
  const { at, step } = request;
  const { connection, kind, fields } = panel.parts.context;
  const hasState = at || step !== undefined || panel.session.view === "play" || fields.from;
  if (kind.book && !hasState) return actionsFigure(panel, request, signal);
  /** @type {{ state: string, inspection: Inspection } | undefined} an image is asked for at every change of the session */
  let last;
  return {
    async imageAt() {
      const state = at ?? stateOnShow(panel);
      if (last?.state !== state)
        last = { state, inspection: await connection.run("inspect", [state, MOST_MOVES], { signal }) };
      const { inspection } = last;
      return inspection.breach ? stateImage(panel, inspection) : movesImage(panel, inspection);
    },
  };
}
