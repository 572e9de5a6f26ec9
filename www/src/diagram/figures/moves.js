// The figure of every move from a state, each with its result or the reason against it.
import { INKS } from "../../canvas/inks.js";
import { clamp } from "../../canvas/maths.js";
import { briefly, wordRefusal } from "../../i18n/wording.js";
import { MARGIN, writeIn } from "../text.js";
import { drawHeading, drawPaper, drawScene, HEADING_HEIGHT, NARROW, stringsOf, titleOf } from "./common.js";

/** @import { TriedMove } from "../../../generated/hopcross_wasm.js" */
/** @import { Box } from "../../canvas/maths.js" */
/** @import { Setting } from "../../session/setting.js" */

/** @typedef {TriedMove & { cost?: number }} Attempt */

const GAP = 6;
const CROSS = 30;
const CARD = { height: 60, leastHeight: 48 };
/** With less room than this the scene is left out. */
const SCENE = { leastHeight: 130, height: 190 };

/** @type {(setting: Setting, state: string, attempt: Attempt) => { name: string, outcome: string }} */
function wordAttempt(setting, state, { move, result, reason, cost }) {
  const { words, notation, puzzle } = setting;
  const name = briefly(words.move(puzzle, state, move), setting);
  const written = setting.writesStates ? briefly(notation.move(state, move), setting) : "";
  // A reason needs the whole of the second line.
  if (reason) return { name: `${name} ${written}`.trim(), outcome: wordRefusal(reason, words, puzzle) };
  const after = written && `${written} → ${briefly(notation.state(result ?? ""), setting)}`;
  return { name, outcome: [cost && setting.t.cost(cost), after].filter(Boolean).join(" · ") };
}

/** @type {(pen: import("../../canvas/pen.js").Pen, setting: Setting, box: Box, state: string, attempt: Attempt) => void} */
function drawCard(pen, setting, box, state, attempt) {
  const { scene, theme } = setting;
  const inks = INKS[theme];
  const { thumbnail, leastScale } = scene;
  const scale = clamp(
    Math.min((box.height - 10) / thumbnail.height, (0.4 * box.width) / thumbnail.width),
    leastScale,
    1.3,
  );
  const { result } = attempt;
  // A reason needs the room more than its cross does.
  const [width, height] = result ? [thumbnail.width * scale, thumbnail.height * scale] : [CROSS, CROSS];
  const picture = { x: box.x + 8, y: box.y + (box.height - height) / 2, width, height };
  pen.card(box, 10, inks.paper);
  if (result) pen.at(picture.x, picture.y, scale, () => scene.drawThumbnail(pen, result, theme));
  else {
    pen.card(picture, 8, `${inks.alarm}1c`);
    pen.text("✕", picture.x + width / 2, picture.y + height / 2, 20, inks.alarm);
  }

  const { name, outcome } = wordAttempt(setting, state, attempt);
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
    writeIn(pen, name, band(0, 0.4), bold);
    writeIn(pen, outcome, band(0.4, 0.6), { size: 12, ink: inks.alarm });
  } else if (outcome) {
    writeIn(pen, name, band(0, 0.55, 3), bold);
    writeIn(pen, outcome, band(0.55, 0.3), { size: 13, ink: inks.ink });
  } else writeIn(pen, name, band(0, 1), bold);
}

/** @type {import("./data.js").Painter<"moves">} */
export function movesImage({ inspection: { state, attempts: made, tried, legal } }, setting) {
  const strings = stringsOf(setting);
  const { words, puzzle, scene } = setting;
  const costs = setting.hasCosts ? setting.kind.costsFrom?.(puzzle, state) : undefined;
  const attempts = made.map((attempt) => ({ ...attempt, cost: costs?.get(attempt.move) }));
  const card = { ...CARD, height: Math.max(CARD.height, scene.thumbnail.height + 6) };
  card.leastHeight = Math.max(CARD.leastHeight, scene.thumbnail.height * scene.leastScale + 6);
  const heading = strings.moves(tried, legal);
  /** @param {number} width every column of a desktop's has the same rows, and so the same height */
  const columnsIn = (width) =>
    clamp(width < NARROW ? 1 : Math.max(2, Math.floor(width / 320)), 1, attempts.length || 1);
  /** @param {number} width */
  const rowsIn = (width) => Math.ceil(attempts.length / columnsIn(width));
  return {
    title: strings.pair(titleOf(setting), heading),
    description: words.state(puzzle, state),
    details: attempts.map((attempt) => {
      const { name, outcome } = wordAttempt(setting, state, attempt);
      const after = attempt.result && words.state(puzzle, attempt.result);
      return strings.pair(name, [outcome, after].filter(Boolean).join(" "));
    }),
    height: (width) => SCENE.height + HEADING_HEIGHT + rowsIn(width) * (card.height + GAP) + GAP,
    draw(pen, { width, height }) {
      const [columns, room] = [columnsIn(width), height - HEADING_HEIGHT - GAP];
      const rows = Math.min(rowsIn(width), Math.max(1, Math.floor(room / (card.leastHeight + GAP))));
      const hasScene = room - SCENE.leastHeight >= rows * (card.leastHeight + GAP);
      const pitch = Math.min(card.height + GAP, (room - (hasScene ? SCENE.leastHeight : 0)) / rows);
      const top = hasScene ? room - rows * pitch : 0;
      // As in the core, refused moves are the first to be left out.
      let roomForRefused = rows * columns - Math.min(legal, attempts.length);
      const shown = attempts.filter(({ result }) => result || roomForRefused-- > 0).slice(0, rows * columns);
      drawPaper(pen, setting, { width, height });
      if (hasScene) drawScene(pen, setting, { x: 0, y: 0, width, height: top }, { state });
      const remarks = [
        (setting.writesStates || !hasScene) && briefly(setting.notation.state(state), setting),
        shown.length < tried && strings.notShown(tried - shown.length),
      ];
      drawHeading(pen, setting, { y: top, width }, heading, remarks.filter(Boolean).join(" · "));
      const across = (width - 2 * MARGIN + GAP) / columns;
      shown.forEach((attempt, index) => {
        const x = MARGIN + (index % columns) * across;
        const y = top + HEADING_HEIGHT + Math.floor(index / columns) * pitch;
        drawCard(pen, setting, { x, y, width: across - GAP, height: pitch - GAP }, state, attempt);
      });
    },
  };
}
