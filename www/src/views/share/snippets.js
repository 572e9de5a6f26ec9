// Text to paste into a post. Whatever goes into it is escaped for its place.
import { NARROW } from "../../diagram/figures/common.js";
import { linkTo } from "../../session/link.js";

/** @typedef {{ wide: number, narrow: number }} Heights what a figure needs in each of the columns */

const WHOLE_WIDGET_HEIGHTS = { wide: 480, narrow: 480 };
/** A post's column on a desktop, and on a phone. */
export const COLUMNS = { wide: 680, narrow: 336 };
/** The widths of the column between which the height goes from one to the other. */
const RAMP = { wide: NARROW, narrow: NARROW - 20 };

/** A frame on a dark page has a white backdrop, so it is cut to the widget's corners: see frame.css. */
const CORNERS = { figure: 15, whole: 17 };

/**
 * Saying the height in the snippet keeps the post still while the script loads.
 * @param {Heights} heights
 */
export function heightStyle({ wide, narrow }) {
  if (Math.abs(wide - narrow) < 0.1 * wide) return `${Math.max(wide, narrow)}px`;
  const slope = Math.round((100 * (wide - narrow)) / (RAMP.wide - RAMP.narrow));
  const base = Math.round(wide - (slope * RAMP.wide) / 100);
  const between = `${base}px ${slope < 0 ? "-" : "+"} ${Math.abs(slope)}cqi`;
  return `clamp(${Math.min(wide, narrow)}px,${between},${Math.max(wide, narrow)}px)`;
}

/** @param {string} text a blank line in it would end the tag, in Markdown */
const forHtml = (text) =>
  text.replace(/[&<>"\n\r\t]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));

/** @type {(text: string) => string} it may hold names that the reader typed */
export const escapedForMarkdown = (text) => text.replace(/[\\`*_[\]<>|&#~$]/g, "\\$&");

/** @param {string} url */
const urlForMarkdown = (url) =>
  url.replace(/[\s()<>\\"]/g, (mark) =>
    /[()]/.test(mark) ? `%${mark.charCodeAt(0).toString(16)}` : encodeURIComponent(mark),
  );

/**
 * @param {object} subject
 * @param {string} subject.page the full page's address
 * @param {Record<string, string>} subject.onPage its parameters for the same thing
 * @param {Record<string, string>} subject.inWidget
 * @param {string} subject.title
 * @param {string} subject.imageUrl may be empty
 * @param {Heights} [subject.heights]
 */
export function snippetsFor({ page, onPage, inWidget, title, imageUrl, heights }) {
  const beside = (/** @type {string} */ file) => new URL(file, page).href;
  const link = linkTo(page, onPage);
  const image = imageUrl || beside("badge.svg");
  const height = heightStyle(heights ?? WHOLE_WIDGET_HEIGHTS);
  // Until a figure has been measured, its own default is the better guess.
  const style = heights || !inWidget.figure ? ` style="display:block;height:${height}"` : "";
  const isFixed = height.endsWith("px");
  const attributes = Object.entries(inWidget).map(([name, value]) => `${name}="${forHtml(value)}"`);
  /** @param {string} element whose height then follows its column's width, and not the screen's */
  const inColumn = (element) =>
    isFixed ? element : `<div style="container-type:inline-size;width:100%">\n${element}\n</div>`;
  const tag = [
    `<hop-cross ${attributes.join(" ")}${style}>`,
    `<a href="${forHtml(link)}">${forHtml(title)}</a>`,
    "</hop-cross>",
  ];
  return {
    // Markdown leaves a tag alone if it has a line to itself.
    tag: `<script type="module" src="${forHtml(beside("hopcross.js"))}"></script>\n${inColumn(tag.join("\n"))}`,
    iframe: inColumn(
      `<iframe src="${forHtml(linkTo(beside("embed.html"), inWidget))}" title="${forHtml(title)}" width="100%" height="${isFixed ? Number.parseInt(height, 10) : heights?.wide}" style="border:0;border-radius:${CORNERS[inWidget.figure ? "figure" : "whole"]}px${isFixed ? "" : `;height:${height}`}" allow="fullscreen" loading="lazy"></iframe>`,
    ),
    Markdown: `[![${escapedForMarkdown(title)}](${urlForMarkdown(image)})](${urlForMarkdown(link)})`,
    HTML: `<a href="${forHtml(link)}"><img src="${forHtml(image)}" alt="${forHtml(title)}" style="max-width:100%"></a>`,
  };
}
