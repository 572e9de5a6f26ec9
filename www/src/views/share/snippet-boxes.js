import { html } from "lit";
import { choices } from "../../components/controls.js";
import { titleOf } from "../../diagram/figures/common.js";
import { DOWNLOADS, IS_ONE_FILE } from "../../published.js";
import { readAddress } from "../../session/share/pasted-address.js";
import { addressField } from "./address-field.js";
import "./copy-box.js";
import { isLocal } from "./is-local.js";
import { snippetsFor } from "./snippets.js";

/** @type {[import("../../session/share/choices.js").Choices["markup"], string][]} */
const MARKUPS = [
  ["Markdown", "Markdown"],
  ["HTML", "HTML"],
];

/** @param {import("./picture-tab.js").PictureTab} tab */
export function snippetBoxes({ session, sharing, measured, setting, strings: t }) {
  // A snippet loads the site's files, and the one file has none beside it.
  const page = IS_ONE_FILE ? PUBLISHED.site : location.href;
  if (!page)
    return html`<p class="note">${t.noSnippets} ${DOWNLOADS && html`<a href=${DOWNLOADS}>${t.download}</a>`}</p>
      ${sharing.offersPictures ? html`<p class="note">${t.filesInstead}</p>` : undefined}`;
  const { parameters, imageUrl, figure } = sharing;
  if (sharing.needsFile && !sharing.fileAddress) return undefined;
  const image = readAddress(imageUrl);
  const snippets = snippetsFor({
    page,
    // The page cannot find a file that is named only from the post.
    onPage: sharing.hasPublicPuzzle ? sharing.published(parameters.onPage) : {},
    inWidget: sharing.published(parameters.inWidget),
    title: measured?.title ?? titleOf(setting),
    imageUrl: image.address,
    heights: measured,
  });
  const isInvalid = figure.fault && figure.fault.code !== "unavailable";
  /** @type {(name: "tag" | "iframe") => unknown} */
  const box = (name) =>
    html`<hop-copy .session=${session} name=${t[name]} note=${t[`${name}Note`]} .text=${isInvalid ? "" : snippets[name]}></hop-copy>`;
  const { markup } = sharing.choices;
  const markups = choices(t.picture, MARKUPS, markup, (markup) => sharing.set({ markup }));
  // The address comes before the snippet that it goes into.
  const others = html`${box("iframe")}
    <p><b>${t.picture}</b> <span class="soft">${t.pictureNote}</span></p>
    ${addressField({ label: t.image, note: t.imageNote, ifPath: t.localPath }, imageUrl, (imageUrl) => Object.assign(sharing, { imageUrl }))}
    <hop-copy .session=${session} name=${markup} .heading=${markups} .text=${isInvalid || image.isPath ? "" : snippets[markup]}></hop-copy>`;
  return html`${isLocal(page) ? html`<p class="note">${t.local}</p>` : undefined}
    ${box("tag")}<p class="soft">${t.cors}</p>
    ${sharing.hasPublicPuzzle ? others : undefined}`;
}
