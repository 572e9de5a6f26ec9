// Text to paste into a post. Whatever goes into it is escaped for its place.
import { linkTo } from "../../session/link.js";

/** The widget's own height. Saying it in the snippet keeps the post still while the script loads. */
const HEIGHT = 480;

/** @param {string} text */
const escaped = (text) =>
  text.replace(/[&<>"]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));

/** @param {string} url */
const forMarkdown = (url) =>
  url.replace(/[\s()<>\\"]/g, (mark) =>
    /[()]/.test(mark) ? `%${mark.charCodeAt(0).toString(16)}` : encodeURIComponent(mark),
  );

/**
 * @param {object} subject
 * @param {string} subject.page the full page's address
 * @param {Record<string, string>} subject.parameters the place and the language
 * @param {Record<string, string>} subject.options those that only the widget has
 * @param {string} subject.title
 * @param {string} subject.image its address, or nothing
 */
export function snippetsFor({ page, parameters, options, title, image }) {
  const beside = (/** @type {string} */ file) => new URL(file, page).href;
  const all = { ...parameters, ...options };
  const link = linkTo(page, parameters);
  const attributes = Object.entries(all).map(([name, value]) => `${name}="${escaped(value)}"`);
  return {
    // Markdown leaves a tag alone if it has a line to itself.
    tag: [
      `<script type="module" src="${escaped(beside("hopcross.js"))}"></script>`,
      `<hop-cross ${attributes.join(" ")} style="display:block;height:${HEIGHT}px">`,
      `<a href="${escaped(link)}">${escaped(title)}</a>`,
      "</hop-cross>",
    ].join("\n"),
    iframe: `<iframe src="${escaped(linkTo(beside("embed.html"), all))}" title="${escaped(title)}" width="100%" height="${HEIGHT}" style="border:0" allow="fullscreen" loading="lazy"></iframe>`,
    markdown: `[![${title}](${forMarkdown(image.trim() || beside("badge.svg"))})](${forMarkdown(link)})`,
  };
}
