import { html } from "lit";

/**
 * The smallest change that makes an unsolvable puzzle solvable. On the page it asks the form for that
 * change with an "edit-puzzle" event, and for its "more" fold with "show-more".
 * @param {import("../../components/panel.js").Panel} panel
 */
export function remedyOffer(panel) {
  const [{ remedy }, name, value] = [panel.words, panel.kind.remedy, panel.parts.remedy];
  if (!remedy || !name || !value) return undefined;
  /** @type {(type: string) => () => void} */
  const ask = (type) => () =>
    panel.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: { [name]: `${value}` } }));
  return html`<p><b>${remedy.found(value)}</b></p>
    ${panel.compact ? undefined : html`<button class="primary" @click=${ask("edit-puzzle")}>${remedy.take(value)}</button><button @click=${ask("show-more")}>${remedy.more}</button>`}`;
}
