// A puzzle that is too large for a link is shared as a file, which its author puts on the web.
import { html } from "lit";
import { sharingOf } from "../../session/share/sharing.js";
import { writeSource } from "../../session/source.js";
import { addressField } from "./address-field.js";
import { shareStrings } from "./strings/index.js";

/** @param {import("../../components/panel.js").Panel & { download: import("./download.js").Download }} panel */
export function puzzleFile({ session, parts, language, download }) {
  const [sharing, t] = [sharingOf(session), shareStrings.in(language)];
  if (!sharing.needsFile) return undefined;
  const { definition, fields } = parts.context;
  const make = async () => new Blob([writeSource(definition, fields)], { type: "application/json" });
  return html`<div class="puzzle-file note">
    <div class="row"><p>${t.tooLarge}</p>${download.button(t.download, { name: t.puzzleFile, ending: ".json", make })}</div>
    ${addressField({ label: t.fileAddress, note: t.fileNote, ifPath: t.localPath }, sharing.fileUrl, (fileUrl) => Object.assign(sharing, { fileUrl }))}
  </div>`;
}
