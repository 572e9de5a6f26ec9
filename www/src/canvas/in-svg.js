// A pen's SVG back end. It writes one element a line, and each shape once.
import { Pen } from "./pen.js";
import { FONT_FAMILY, textWidth } from "./text.js";

/** @import { Size } from "./maths.js" */
/** @import { Sprite, Surface } from "./surface.js" */

/** The file may be opened where the font is up to this much wider. */
const WIDEST_FONT = 1.2;
const ANCHORS = { left: undefined, center: "middle", right: "end" };

/** @type {(value: number, digits?: number) => number} with no -0 */
const round = (value, digits = 2) => Number(value.toFixed(digits)) + 0;

/** @param {string} text perhaps the user's. XML has no way to write a control character or half of a pair */
const escaped = (text) =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");

/** @typedef {Record<string, string | number | undefined>} Attributes */

/** @type {(name: string, attributes: Attributes, end?: string) => string} */
function tag(name, attributes, end = "/>") {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === "number" ? round(value) : value}"`,
  );
  return `<${name}${written.join("")}${end}`;
}

/** @type {(part: "fill" | "stroke", colour?: string) => Attributes} drawing programs do not read #rrggbbaa */
const paint = (part, colour = "") =>
  colour.length === 9
    ? { [part]: colour.slice(0, 7), [`${part}-opacity`]: Number.parseInt(colour.slice(7), 16) / 255 }
    : { [part]: colour };

/** @type {(lines: string[], define: (key: unknown, write: (id: string) => string) => string) => Surface} */
function surfaceOf(lines, define) {
  /** For each `save`, how many groups have been opened since. */
  const open = [0];
  /** @param {Attributes} attributes */
  const group = (attributes) => {
    lines.push(tag("g", attributes, ">"));
    open[open.length - 1] += 1;
  };
  /** @param {string} data */
  const tidy = (data) =>
    data.replace(/-?\d*\.\d{3,}(e-\d+)?|-?\de-\d+/g, (long) => ` ${round(Number(long))} `).trim();
  /** @type {(data: string, attributes: Attributes) => void} */
  const shape = (data, attributes) => {
    const d = tidy(data);
    lines.push(tag("use", { href: `#${define(d, (id) => tag("path", { id, d }))}`, ...attributes }));
  };
  return {
    save: () => open.push(0),
    restore: () => lines.push("</g>".repeat(open.pop() ?? 0)),
    transform(...numbers) {
      const matrix = numbers.map((value, index) => round(value, index < 4 ? 4 : 2)).join(" ");
      if (matrix !== "1 0 0 1 0 0") group({ transform: `matrix(${matrix})` });
    },
    fade: (opacity) => group({ opacity }),
    clip(data) {
      const d = tidy(data);
      const id = define(`clip ${d}`, (id) => `<clipPath id="${id}">${tag("path", { d })}</clipPath>`);
      group({ "clip-path": `url(#${id})` });
    },
    fill: (data, colour) => shape(data, paint("fill", colour)),
    stroke: (data, colour, width) => shape(data, { ...paint("stroke", colour), "stroke-width": width }),
    curve(points, colour, width, dashes) {
      const [x, y, ...rest] = points.map((value) => round(value, 1));
      const line = { ...paint("stroke", colour), "stroke-width": width };
      const d = `M${x} ${y}C${rest.join(" ")}`;
      lines.push(tag("path", { d, ...line, "stroke-dasharray": dashes.join(" ") || undefined }));
    },
    box: ({ x, y, width, height }, radius, colour) =>
      lines.push(tag("rect", { x, y, width, height, rx: radius || undefined, ...paint("fill", colour) })),
    write(text, x, y, style) {
      const { size, ink, isBold, align = "left", room = Infinity } = style;
      const width = textWidth(text, style);
      const length = width * WIDEST_FONT > room && {
        textLength: Math.max(1, Math.min(width, room)),
        lengthAdjust: "spacingAndGlyphs",
      };
      const font = {
        "font-size": size,
        "font-weight": isBold ? 700 : undefined,
        "text-anchor": ANCHORS[align],
      };
      lines.push(
        tag("text", { x, y, ...font, ...length, ...paint("fill", ink) }, `>${escaped(text)}</text>`),
      );
    },
    stamp(sprite, x, y, size) {
      const href = `#${define(sprite, (id) => `<g id="${id}">\n${linesOf(sprite, define)}\n</g>`)}`;
      lines.push(tag("use", { href, transform: `translate(${round(x)} ${round(y)}) scale(${round(size)})` }));
    },
  };
}

/** @type {(draw: Sprite, define: Parameters<typeof surfaceOf>[1]) => string} */
function linesOf(draw, define) {
  /** @type {string[]} */
  const lines = [];
  const pen = new Pen(surfaceOf(lines, define));
  pen.at(0, 0, 1, () => draw(pen));
  return lines.filter(Boolean).join("\n");
}

/** @type {(size: Size, title: string, draw: (pen: Pen) => void) => string} */
export function svgOf({ width, height }, title, draw) {
  /** @type {Map<unknown, string>} */
  const ids = new Map();
  /** @type {string[]} */
  const definitions = [];
  /** @type {Parameters<typeof surfaceOf>[1]} */
  const define = (key, write) => {
    const known = ids.get(key);
    if (known) return known;
    const id = `s${ids.size}`;
    ids.set(key, id);
    definitions.push(write(id));
    return id;
  };
  const body = linesOf(draw, define);
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${round(width)} ${round(height)}`,
    role: "img",
    fill: "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "font-family": FONT_FAMILY,
  };
  const head = [
    tag("svg", root, ">"),
    `<title>${escaped(title)}</title>`,
    "<defs>",
    ...definitions,
    "</defs>",
  ];
  return [...head, body, "</svg>", ""].join("\n");
}
