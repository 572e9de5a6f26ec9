import { mix } from "../maths.js";

/**
 * Two banks and the water between them, in units of `scale` pixels. A figure is about 40 by 64 units.
 * @param {{ width: number, height: number }} box
 * @param {{ width: number, height: number, ground: number, bankShare: number, boatLength: number }} needs in units
 */
export function layOutGround(box, needs) {
  // The floor keeps the scenery finite in a box that has collapsed, as a hidden one does.
  const scale = Math.max(0.1, Math.min(box.width / needs.width, box.height / needs.height));
  const [width, height] = [box.width / scale, box.height / scale];
  const ground = Math.min(height * Math.max(0.68, 1 - 82 / needs.height), needs.ground);
  const [horizon, bank, { boatLength }] = [height - ground, width * needs.bankShare, needs];
  const [buttonWidth, buttonHeight] = [Math.max(104, 76 / scale), Math.max(32, 28 / scale)];
  const button = {
    x: (width - buttonWidth) / 2,
    y: height - buttonHeight - 8,
    width: buttonWidth,
    height: buttonHeight,
  };
  return {
    scale,
    width,
    height,
    horizon,
    ground,
    bank,
    boatLength,
    button,
    waterline: Math.min(horizon + ground * 0.64, button.y - 16),
    /** @param {number} across From 0 at the left bank to 1 at the right. */
    boatX: (across) => mix(bank + boatLength / 2 + 2, width - bank - boatLength / 2 - 2, across),
  };
}

/** @typedef {ReturnType<typeof layOutGround>} Ground */
