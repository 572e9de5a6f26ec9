import { html } from "lit";
import { postFile } from "../../i18n/format.js";
import { DOWNLOADS, IS_ONE_FILE, siteFile } from "../../published.js";
import { PUZZLES } from "../../puzzles/index.js";
import { oneFileNotes } from "./one-file-notes.js";

/** @type {(shell: import("../../components/form-panel.js").FormPanel, themeButton: unknown) => unknown} */
export function footer({ editor, language, pageText, t }, themeButton) {
  const { words } = editor.definition;
  const guides = PUZZLES.map(
    ({ post, titles }) => post && html`<a href=${siteFile(postFile(post, language))}>${titles[language]}</a>`,
  );
  const origin = words.has(language) ? words.in(language).source + t.betweenSentences : "";
  return html`<footer class="soft">
    ${IS_ONE_FILE && !PUBLISHED.site ? undefined : html`<p class="links">${pageText.guides}${guides}</p>`}
    <p class="links">
      ${DOWNLOADS && html`<a href=${DOWNLOADS}>${pageText.downloads}</a><a href=${PUBLISHED.repository}>${pageText.source}</a>`}
      ${IS_ONE_FILE ? undefined : html`<a href="third-party-licences.txt">${pageText.licences}</a>`}
    </p>
    <p>${origin}${pageText.inBrowser}</p>
    ${IS_ONE_FILE ? oneFileNotes(language, pageText.licences) : undefined}
    ${themeButton}
  </footer>`;
}
