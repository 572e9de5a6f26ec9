import { pathsPng, stripPng } from "./png.js";
import { json, markdown } from "./text.js";

/** @import { Parts } from "../../session/session.js" */
/** @import { Panel } from "../../ui/shared/panel.js" */

/** @typedef {"gif" | "strip" | "paths" | "markdown" | "json"} Format */
/** @typedef {(panel: Panel, work: { signal: AbortSignal, onProgress(share: number): void }) => Promise<Blob>} Maker */

/** @param {Parts} parts */
const hasSolution = ({ solving }) => Boolean(solving.line);
/** @param {Parts} parts */
const hasAnswer = ({ solving }) => Boolean(solving.answer);

/**
 * The limits keep a GIF uploadable, and a PNG within the largest canvas that phones allow.
 * @type {Record<Format, { make: Maker, suffix: string, maxMoves: number, isReady(parts: Parts): boolean }>}
 */
export const exporters = {
  gif: {
    make: async (panel, work) => (await import("./gif.js")).gif(panel, work),
    suffix: ".gif",
    maxMoves: 600,
    isReady: hasSolution,
  },
  strip: { make: stripPng, suffix: "-steps.png", maxMoves: 150, isReady: hasSolution },
  paths: {
    make: pathsPng,
    suffix: "-paths.png",
    maxMoves: 150,
    isReady: ({ catalogue }) => Boolean(catalogue.graph),
  },
  markdown: { make: markdown, suffix: ".md", maxMoves: Infinity, isReady: hasAnswer },
  json: { make: json, suffix: ".json", maxMoves: Infinity, isReady: hasAnswer },
};
