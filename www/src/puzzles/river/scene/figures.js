/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Who } from "../notation.js" */
import { BLUSH, CREAM, INK } from "../../../canvas/palette.js";
import { oval, pair } from "../../../canvas/pen.js";
import { drawSweat } from "../../../canvas/signs.js";

/** @typedef {"calm" | "happy" | "alarmed" | "hungry"} Mood */
/** @typedef {(pen: Pen, mood: Mood, facing: number) => void} Figure Stands on the origin. */

const SKIN = "#fcdcb8";
const ROBE = "#f29c2f";
export const FUR = "#8a72d6";
const MONK_EDGE = "#6d3b22";
const MONSTER_EDGE = "#37286b";
const MOUTH = "#6e2430";

const BEADS = pair(8.2, -29.5, 1.7) + pair(6.2, -26.4, 1.7) + pair(3.3, -24.3, 1.7) + oval(0, -23.5, 2);

/** @type {Figure} */
function drawMonkHead(pen, mood, facing) {
  pen.fill(oval(0, -45, 15, 14.2) + pair(15, -43, 3, 4), SKIN, MONK_EDGE, 1.2);
  pen.at(facing * 2, 0, 1, () => {
    pen.fill(pair(3, -55, 0.8) + oval(0, -55.4, 0.8), "#d9a276");
    pen.fill(pair(9, -39.5, 2.9, 1.9), BLUSH);
    if (mood === "alarmed") {
      pen.fill(pair(5.5, -44.5, 3.4), "#fff", INK, 0.6);
      pen.fill(pair(5.5, -44.5, 1.4) + oval(0, -36, 2.2, 2.8), INK);
      pen.line("M-9-49.5L-4-51.5M9-49.5L4-51.5", INK, 1.1);
      drawSweat(pen, 15, -55, 0.85);
    } else if (mood === "happy") {
      pen.line("M-8.5-43q3-4.5 6 0M2.5-43q3-4.5 6 0", INK, 1.4);
      pen.fill("M-3.8-39.5h7.6a3.8 4.6 0 0 1-7.6 0z", MOUTH);
    } else {
      pen.fill(pair(5.6, -43.5, 1.6, 2.1), INK);
      pen.line("M-2.6-38.3q2.6 2.5 5.2 0M-8-48.3q2-1.3 4-.6M8-48.3q-2-1.3-4-.6", INK, 1.1);
    }
  });
}

/** @type {Figure} */
function drawMonk(pen, mood, facing) {
  const handsUp = mood === "happy" || mood === "alarmed";
  pen.fill(pair(6, -1.6, 4.6, 2.4), MONK_EDGE);
  if (handsUp) {
    pen.mirrored(() => {
      pen.fill(oval(20, -36, 3), SKIN, MONK_EDGE, 1.1);
      pen.fill("M8-29L17-36L23-31Q20-21 11-18z", ROBE, MONK_EDGE, 1.1);
    });
  }
  pen.fill("M-8-33H8Q15-24 15.5-5Q0-1-15.5-5Q-15-24-8-33z", ROBE, MONK_EDGE, 1.2);
  pen.fill("M3-33H8Q11-29 12.4-24Q4-10-9-3.5L-15.5-5L-15-12Q-2-19 3-33z", "#c8452f");
  if (!handsUp) {
    pen.mirrored(() => pen.fill("M11-27Q19-18 14-11Q7-9 2-14V-20Q8-20 11-27z", ROBE, MONK_EDGE, 0.9));
  }
  pen.fill(BEADS, MONK_EDGE);
  if (!handsUp) pen.fill("M0-23Q4-18 3-14.5H-3Q-4-18 0-23z", SKIN, MONK_EDGE, 0.8);
  drawMonkHead(pen, mood, facing);
}

/** @type {(pen: Pen, body: string) => void} */
function drawHornedShape(pen, body) {
  pen.mirrored(() => {
    pen.fill("M6-50Q12-54 12-64Q21-55 14-44z", "#fdeab5", MONSTER_EDGE, 1.1);
    pen.fill("M15-42L23-44Q23-35 16-33z", FUR, MONSTER_EDGE, 1.1);
  });
  pen.fill(`${body}M-6-50L-5-57L-1-53L2-59L6-50z`, FUR, MONSTER_EDGE, 1.2);
}

/** @type {Figure} */
function drawMonsterFace(pen, mood, facing) {
  pen.at(facing * 2, 0, 1, () => {
    if (mood === "happy") {
      pen.line("M-10-38q3.5-5.5 7 0M3-38q3.5-5.5 7 0", MONSTER_EDGE, 1.8);
    } else {
      pen.fill(pair(6.4, -39.5, 4.7), mood === "hungry" ? "#ffe36e" : "#fff");
      pen.at(facing * 1.2, 0, 1, () => pen.fill(pair(6, -39.2, 2.2), "#231d20"));
      const brows = { calm: "M-11-46.5L-4-45.5M11-46.5L4-45.5", hungry: "M-12-46L-2-41.5M12-46L2-41.5" };
      if (mood !== "alarmed") pen.line(brows[mood], MONSTER_EDGE, 2.2);
    }
    if (mood === "alarmed") {
      pen.fill(oval(0, -28.5, 3.4, 3.8), MOUTH);
    } else if (mood === "calm") {
      pen.fill("M-7.5-29.5L-6.5-34L-3.5-28zM7.5-29.5L6.5-34L3.5-28z", CREAM);
      pen.line("M-9.5-30.5Q0-24.5 9.5-30.5", MONSTER_EDGE, 1.5);
    } else {
      pen.fill("M-11-33Q0-30.5 11-33Q9-22 0-22Q-9-22-11-33z", MOUTH, MONSTER_EDGE, 0.7);
      pen.fill(oval(0, -24, 4, 2), BLUSH);
      pen.fill("M-9-32.6L-6-27L-3.5-31.8zM9-32.6L6-27L3.5-31.8z", CREAM);
    }
  });
}

/** @type {Figure} */
function drawMonster(pen, mood, facing) {
  const arm = mood === "calm" ? "M14-25Q20-21 19.5-14" : "M14-22Q22-23 23-30";
  pen.fill(pair(8, -2.6, 5.6, 3), FUR, MONSTER_EDGE, 1.1);
  pen.mirrored(() => {
    pen.line(arm, MONSTER_EDGE, 8);
    pen.line(arm, FUR, 5.7);
  });
  drawHornedShape(pen, "M0-52C13-52 18-43 18-31C18-14 16-5 0-5C-16-5-18-14-18-31C-18-43-13-52 0-52z");
  pen.fill(oval(0, -15, 10, 7), "#bcaef0");
  pen.fill("M-16.3-15Q0-11 16.3-15L14.5-6L8-7L0-3L-8-7L-14.5-6z", "#f8cb4d", MONSTER_EDGE, 0.9);
  pen.fill("M-12-14L-9.5-8L-7.5-13.3zM-2.2-13L0-6L2.2-13zM12-14L9.5-8L7.5-13.3z", MONSTER_EDGE);
  drawMonsterFace(pen, mood, facing);
}

/** @type {Record<Who, Figure>} */
export const FIGURES = { monk: drawMonk, monster: drawMonster };

/**
 * A head alone, about the origin, to stand for its kind.
 * @type {(pen: Pen, who: Who, mood: Mood) => void}
 */
export function drawPortrait(pen, who, mood) {
  if (who === "monk") return pen.at(0, 45, 1, () => drawMonkHead(pen, mood, 0));
  pen.at(0, 33, 0.85, () => {
    drawHornedShape(pen, oval(0, -36, 18, 16.5));
    drawMonsterFace(pen, mood, 0);
  });
}
