/** @import { Pen } from "../pen.js" */
/** @import { Palette } from "../palette.js" */
import { range } from "../maths.js";
import { oval } from "../pen.js";

const EDGE = "#55321f";

// The boat is drawn about the middle of its waterline.

/** @type {(pen: Pen, length: number) => void} */
function drawBoatInside(pen, length) {
  const end = length / 2;
  pen.fill(`M${-end} -24Q0-29 ${end} -24Q0 8 ${-end} -24z`, "#7d4c2d", EDGE, 1.2);
}

/** @type {(pen: Pen, length: number) => void} */
function drawHull(pen, length) {
  const end = length / 2;
  const gunwale = `M${-end} -25Q${14 - end} -15 0-15Q${end - 14} -15 ${end} -25`;
  const hull = `${gunwale}Q${end - 5} 3 ${end - 26} 5H${26 - end}Q${5 - end} 3 ${-end} -25z`;
  pen.fill(hull, "#c47f45", EDGE, 1.2);
  pen.line(`M${8 - end} -10Q${20 - end} -4 0-4Q${end - 20} -4 ${end - 8} -10`, "#9c5e31", 1.2);
  pen.line(gunwale, EDGE, 6);
  pen.line(gunwale, "#ecbd7e", 3.8);
}

/** @type {(pen: Pen, stroke: number) => void} swung to one side by `stroke`, from -1 to 1 */
function drawOar(pen, stroke) {
  const oar = "M-1.2-7H1.2V17Q5 20 4 33Q0 36-4 33Q-5 20-1.2 17z";
  pen.at(0, -15, 1, () => pen.fill(oar, "#f3d29c", EDGE, 1), stroke);
  pen.dot(0, -15, 2.4, EDGE);
}

/**
 * Calm water round the hull, and a wake that grows with `speed`, negative when heading left.
 * @type {(pen: Pen, colours: Palette, length: number, speed: number) => void}
 */
function drawWake(pen, colours, length, speed) {
  pen.fill(oval(0, 4, length / 2 - 4, 8), colours.shallows);
  for (const wave of range(3)) {
    const x = -Math.sign(speed) * (length / 2 - 16 + (wave + 1) * 13 * Math.abs(speed));
    pen.faded(Math.abs(speed) * (1 - wave / 4), () => {
      const draw = () => pen.line("M4-6Q-8 0 4 6", colours.ripple, 2.2);
      pen.at(x, 4, 1 + wave * 0.35, draw, speed < 0 ? Math.PI : 0);
    });
  }
}

/**
 * A small boat, for a refusal's bubble.
 * @param {Pen} pen
 */
export const drawBoatSign = (pen) =>
  pen.at(0, 3, 0.46, () => {
    drawBoatInside(pen, 76);
    drawHull(pen, 76);
    drawOar(pen, 0.7);
  });

/**
 * The boat on the water, with whatever `drawAboard` puts between its two sides.
 * @type {(pen: Pen, colours: Palette, layout: import("./layout.js").Ground, boat: import("./motion.js").Boat, drawAboard: () => void) => void}
 */
export function drawBoat(pen, colours, { boatLength, waterline }, boat, drawAboard) {
  pen.at(boat.x, waterline, 1, () => drawWake(pen, colours, boatLength, boat.speed));
  pen.at(boat.x, boat.y, 1, () => drawBoatInside(pen, boatLength), boat.turn);
  drawAboard();
  const drawNearSide = () => {
    drawHull(pen, boatLength);
    for (const x of [-17, 17]) pen.at(x, 0, 0.92, () => drawOar(pen, boat.stroke));
  };
  pen.at(boat.x, boat.y, 1, drawNearSide, boat.turn);
}

/**
 * A thumbnail's boat, 10 wide, with its sail towards the other bank.
 * @type {(pen: Pen, x: number, y: number, side: number, ink: string) => void}
 */
export const drawBoatIcon = (pen, x, y, side, ink) =>
  pen.fill(`M${x} ${y}h10l-2 4h-6z${side ? "m6.5-1v-8l-5 8" : "m3.5-1v-8l5 8"}z`, ink);
