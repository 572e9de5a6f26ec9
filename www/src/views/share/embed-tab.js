import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { fieldOf } from "../../components/controls.js";
import { define, Panel } from "../../components/panel.js";
import { writeLink } from "../../session/link.js";
import "./copy-box.js";
import { snippetsFor } from "./snippets.js";
import { shareStrings } from "./strings/index.js";

/** Kept while the reader goes off to make a picture. */
const choices = { autoplay: true, challenge: false, theme: "auto", image: "" };
const IS_LOCAL = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** A live widget, and the snippets that make it. */
class EmbedTab extends Panel {
  render() {
    const { session, language } = this;
    const t = shareStrings.in(language);
    const { autoplay, theme, image } = choices;
    const link = /** @type {import("../../session/link.js").LinkState} */ (session.link);
    const challenge = session.isChallenge || choices.challenge;
    const plays = autoplay && !challenge && link.view === "solutions";
    const { definition, fields, notation } = link;
    // The author's own moves go into a post only if they are what is on show.
    /** @type {typeof link} */
    const shown = challenge
      ? { definition, fields, notation, challenge, view: "play" }
      : {
          ...link,
          step: plays ? undefined : link.step || undefined,
          moves: link.view === "play" ? link.moves : [],
        };
    const parameters = { ...writeLink(shown), lang: language };
    const options = { ...(plays && { autoplay: "1" }), ...(theme !== "auto" && { theme }) };
    const snippets = snippetsFor({
      page: location.href,
      parameters,
      options,
      title: this.puzzleTitle,
      image,
    });
    /** @type {(name: keyof typeof snippets) => unknown} */
    const box = (name) =>
      html`<hop-copy .session=${session} name=${t[name]} note=${t[`${name}Note`]} .text=${snippets[name]}></hop-copy>`;
    return html`<section aria-label=${t.preview}>
        <div class="options row">
          <label class="row">
            ${t.theme}
            <select @change=${(/** @type {Event} */ event) => this.#set({ theme: fieldOf(event).value })}>
              ${Object.entries(t.themes).map(([value, name]) => html`<option value=${value} .selected=${value === theme}>${name}</option>`)}
            </select>
          </label>
          <label class="switch" ?hidden=${session.isChallenge}>
            <input type="checkbox" .checked=${challenge} @change=${(/** @type {Event} */ event) => this.#set({ challenge: fieldOf(event).checked })} />
            ${t.asChallenge}
          </label>
          <label class="switch" ?hidden=${challenge || link.view !== "solutions"}>
            <input type="checkbox" .checked=${autoplay} @change=${(/** @type {Event} */ event) => this.#set({ autoplay: fieldOf(event).checked })} />
            ${t.autoplay}
          </label>
        </div>
        ${guard([snippets.tag], () => widgetWith({ ...parameters, ...options }))}
      </section>
      <div class="snippets">
        ${IS_LOCAL ? html`<p class="note">${t.local}</p>` : undefined}
        ${box("tag")}<p class="soft">${t.cors}</p>
        ${box("iframe")} ${box("markdown")}
        <label class="image">
          <input type="url" .value=${image} placeholder=${t.image} aria-label=${t.image} @input=${(/** @type {Event} */ event) => this.#set({ image: fieldOf(event).value })} />
          <span class="soft">${t.imageNote}${challenge ? undefined : this.t.betweenSentences + t.imageSource}</span>
        </label>
      </div>`;
  }

  /** @param {Partial<typeof choices>} changes */
  #set(changes) {
    Object.assign(choices, changes);
    this.requestUpdate();
  }
}

/** @param {Record<string, string>} attributes */
function widgetWith(attributes) {
  const widget = document.createElement("hop-cross");
  for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
  return widget;
}

define("hop-embed-tab", EmbedTab);
