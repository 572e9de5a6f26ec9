import { html } from "lit";
import { LANGUAGE_TAGS } from "../../i18n/index.js";
import { PUZZLES } from "../../puzzles/index.js";
import "../../views/app.js";
import { choices } from "../../components/controls.js";
import { icon, iconButton } from "../../components/icons.js";
import { onDemand } from "../../components/on-demand.js";
import { define, REQUIRED } from "../../components/panel.js";
import { shareStrings } from "../../views/share/strings/index.js";
import "./form.js";
import { FormPanel } from "../../components/form-panel.js";
import { savePreference } from "./preferences.js";

const shareDialog = onDemand(async () => {
  const [{ defineWidget }] = await Promise.all([
    import("../widget/element.js"),
    import("../../views/share/dialog.js"),
    shareStrings.load(),
  ]);
  // The dialog's preview is a real widget.
  defineWidget({ page: new URL(location.pathname, location.href) });
});

const OTHER_LANGUAGE = /** @type {const} */ ({
  en: { code: "zh", name: "中文" },
  zh: { code: "en", name: "English" },
});
const POSTS = { en: "post.html", zh: "post.zh.html" };

/** The whole page: the widget's app, with the form above it. */
export class Shell extends FormPanel {
  #isSharing = false;

  constructor() {
    super();
    /** @type {import("./address.js").Address} */
    this.address = REQUIRED;
  }

  render() {
    const { session, editor, language, pageText } = this;
    /** @type {[import("../../session/puzzle.js").Definition, unknown][]} */
    const puzzles = PUZZLES.map((one) => [
      one,
      html`<span class="long">${one.titles[language]}</span><span class="short" aria-hidden="true">${one.shortTitles[language]}</span>`,
    ]);
    const other = OTHER_LANGUAGE[language];
    const otherTheme = this.theme === "dark" ? "light" : "dark";
    const share = html`<button class="share" aria-haspopup="dialog" ?disabled=${!session.parts || Boolean(session.fault)} @click=${() => this.#setSharing(true)}>
      ${icon("share")}<span>${pageText.share}</span>
    </button>`;
    const dialog = () =>
      html`<hop-share .session=${session} .link=${this.address.link} @close=${{ handleEvent: () => this.#setSharing(false), capture: true }}></hop-share>`;
    const { words } = editor.definition;
    const remarks = [words.has(language) && words.in(language).source, pageText.inBrowser];
    return html`<header>
        <h1><img src="favicon.svg" alt="" width="32" height="32" />Hopcross</h1>
        ${choices(pageText.puzzle, puzzles, editor.definition, (chosen) => editor.switchTo(chosen))}
        <button lang=${LANGUAGE_TAGS[other.code]} @click=${() => this.#setLanguage(other.code)}>${other.name}</button>
        ${iconButton(otherTheme, pageText.themes[otherTheme], () => this.#setTheme(otherTheme))}
      </header>
      <main>
        <hop-form .session=${session} .editor=${editor}></hop-form>
        ${this.#isSharing ? shareDialog(this, dialog) : undefined}
        <hop-app .session=${session} .action=${share}></hop-app>
      </main>
      <footer class="soft"><a href=${POSTS[language]}>${pageText.post}</a><p>${remarks.filter(Boolean).join(this.t.betweenSentences)} <a href="third-party-licences.txt">${pageText.licences}</a></p></footer>`;
  }

  updated() {
    const { language, theme } = this;
    document.documentElement.lang = LANGUAGE_TAGS[language];
    document.documentElement.dataset.theme = theme;
    document.title = `${this.editor.definition.titles[language]} · Hopcross`;
  }

  /** @param {import("../../types.js").Lang} language */
  #setLanguage(language) {
    savePreference("lang", language);
    this.address.lang = language;
    this.session.setLanguage(language);
  }

  /** @param {import("../../canvas/scene.js").Theme} theme */
  #setTheme(theme) {
    savePreference("theme", theme);
    this.session.setLook({ theme });
  }

  /** @param {boolean} isSharing */
  #setSharing(isSharing) {
    this.#isSharing = isSharing;
    this.requestUpdate();
  }
}

define("hop-page", Shell);
