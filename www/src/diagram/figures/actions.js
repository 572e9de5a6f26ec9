// The figure of a puzzle's actions as its book lists them, whatever the state.
import { INKS } from "../../canvas/inks.js";
import { range } from "../../canvas/maths.js";
import { MARGIN, writeIn } from "../text.js";
import { drawHeading, drawPaper, drawScene, HEADING_HEIGHT, NARROW, stringsOf, titleOf } from "./common.js";

/** @import { Box, Size } from "../../canvas/maths.js" */
/** @import { Setting } from "../../session/setting.js" */

/** @typedef {import("./data.js").FigureKinds["actions"]["groups"][number][number]} Action */

/** Of each group. */
const MOST_SHOWN = 10;
const GAP = 6;
const TEXT_HEIGHT = 44;
const LEAST_WIDTH_FOR_WORDS = 96;
/** The scene as it is drawn for a card, and the part of it, half-way through a move, that the card shows. */
const SCENE = { width: 620, height: 256 };
const CLOSE_UP = { x: 310, y: 160, width: 170, height: 104 };

/**
 * The groups go one below the other or side by side, whichever makes the pictures larger.
 * @type {(groups: number, perGroup: number, size: Size) => (group: number, index: number) => Box}
 */
function gridFor(groups, perGroup, { width, height }) {
  const grids = range(perGroup).flatMap((less) =>
    [false, true].map((isBeside) => {
      const [columns, rows] = [perGroup - less, Math.ceil(perGroup / (perGroup - less))];
      const across = (width + GAP) / (columns * (isBeside ? groups : 1));
      const down = (height + GAP) / (rows * (isBeside ? 1 : groups));
      const scale = Math.min(across / CLOSE_UP.width, (down - TEXT_HEIGHT - GAP) / CLOSE_UP.height);
      return { columns, rows, isBeside, across, down, score: scale * (perGroup % columns ? 0.7 : 1) };
    }),
  );
  const { columns, rows, isBeside, across, down } = grids.reduce((a, b) => (b.score > a.score ? b : a));
  return (group, index) => ({
    x: MARGIN + ((index % columns) + (isBeside ? group * columns : 0)) * across,
    y: HEADING_HEIGHT + (Math.floor(index / columns) + (isBeside ? 0 : group * rows)) * down,
    width: across - GAP,
    height: down - GAP,
  });
}

/** @type {(pen: import("../../canvas/pen.js").Pen, setting: Setting, box: Box, action: Action) => void} */
function drawCard(pen, setting, box, { state, move, arrow }) {
  const { ink, soft, paper } = INKS[setting.theme];
  const hasWords = box.width >= LEAST_WIDTH_FOR_WORDS;
  const height = Math.max(1, box.height - (hasWords ? TEXT_HEIGHT : TEXT_HEIGHT / 2));
  const scale = Math.max(
    Math.min(box.width / CLOSE_UP.width, height / CLOSE_UP.height),
    box.width / 280,
    height / 190,
  );
  pen.within(box, 10, () => {
    pen.rect(0, 0, box.width, box.height, paper);
    const closeUp = { x: 0, y: 0, width: box.width, height };
    const scene = { ...SCENE, x: -CLOSE_UP.x, y: -CLOSE_UP.y };
    pen.within(closeUp, 0, () =>
      pen.at(box.width / 2, height / 2, scale, () =>
        drawScene(pen, setting, scene, { state, move, progress: 0.5 }),
      ),
    );
  });
  const line = { x: box.x + 4, y: box.y + height + 2, width: box.width - 8, height: 18 };
  writeIn(pen, setting.notation.move(state, move), line, { size: 14, isBold: true, ink, align: "center" });
  const sign = { x: box.x + 4, y: box.y + 4, width: 26, height: 20 };
  pen.card(sign, 7, paper);
  writeIn(pen, arrow, sign, { size: 15, isBold: true, ink, align: "center" });
  if (!hasWords) return;
  const inWords = setting.words.move(setting.puzzle, state, move);
  writeIn(pen, inWords, { ...line, y: line.y + 15, height: 28 }, { size: 12, ink: soft, align: "center" });
}

/** @type {import("./data.js").Painter<"actions">} */
export function actionsImage({ groups }, setting) {
  const { words, notation, puzzle } = setting;
  const strings = stringsOf(setting);
  const all = groups.flat();
  const perGroup = Math.min(MOST_SHOWN, groups[0].length);
  const heading = strings.actions(all.length);
  const hidden = all.length - perGroup * groups.length;
  return {
    title: strings.pair(titleOf(setting), heading),
    description: words.notations[notation.name] ?? "",
    details: all.map(({ state, move }) =>
      strings.pair(notation.move(state, move), words.move(puzzle, state, move)),
    ),
    height: (width) =>
      HEADING_HEIGHT +
      GAP +
      (width < NARROW ? perGroup * 112 : Math.ceil(perGroup / 5) * groups.length * 146),
    draw(pen, { width, height }) {
      drawPaper(pen, setting, { width, height });
      drawHeading(pen, setting, { y: 0, width }, heading, hidden ? strings.notShown(hidden) : "");
      const room = { width: width - 2 * MARGIN, height: height - HEADING_HEIGHT - MARGIN };
      const boxOf = gridFor(groups.length, perGroup, room);
      groups.forEach((actions, group) => {
        for (const index of range(perGroup)) drawCard(pen, setting, boxOf(group, index), actions[index]);
      });
    },
  };
}
