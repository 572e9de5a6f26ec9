/** Middle tones, which show on pale and dark cards. The first eight are the furthest apart. */
const COLOURS = [
  "#e0524a",
  "#3f86dc",
  "#e0a316",
  "#3a9e58",
  "#9668d8",
  "#ec74ae",
  "#1fabb4",
  "#a06e48",
  "#f0802c",
  "#7d8b9e",
  "#93ad28",
  "#bd4ab0",
  "#5fb4ea",
  "#6468d4",
  "#c9997c",
  "#4fbf98",
];

/** @type {(variant: number) => string} */
export const variantColour = (variant) => COLOURS[variant % COLOURS.length];

/**
 * Moves a six-digit hex colour part of the way to a grey level: 0 darkens, 255 lightens.
 * @type {(colour: string, level: number, part: number) => string}
 */
export const blend = (colour, level, part) =>
  colour.replace(/\w\w/g, (hex) =>
    Math.round(Number.parseInt(hex, 16) * (1 - part) + level * part)
      .toString(16)
      .padStart(2, "0"),
  );
