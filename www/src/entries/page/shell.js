import "../app/app.js";
import "../../views/form/view.js";
import "../../views/picker/view.js";
import { html } from "lit";
import { guardDoubleTaps } from "../../components/double-tap.js";
import { FormPanel } from "../../components/form-panel.js";
import { icon, iconButton } from "../../components/icons.js";
import { onDemand } from "../../components/on-demand.js";
import { define, REQUIRED } from "../../components/panel.js";
import { LANGUAGE_TAGS } from "../../i18n/index.js";
import { IS_ONE_FILE } from "../../published.js";
import { PAGE_VIEWS } from "../../session/link.js";
import { closeOnBack, sharedPage } from "./address.js";
import { footer } from "./footer.js";
import { withLevels } from "./levels.js";
import { savePreference } from "./preferences.js";

const shareDialog = onDemand(async () => (await import("./sharing.js")).loadSharing());
const codeView = onDemand(async (session) => (await import("./code.js")).loadCode(session));

const LOGO = IS_ONE_FILE ? document.querySelector("link[rel=icon]")?.getAttribute("href") : "favicon.svg";

/** @typedef {"share" | "challenge" | "levels"} Dialog */

const OTHER_LANGUAGE = /** @type {const} */ ({
  en: { code: "zh", name: "中文" },
  zh: { code: "en", name: "English" },
});

/** The whole page: the widget's app, with the picker and the form above it. */
export class Shell extends FormPanel {
  /** @type {Dialog | undefined} */
  #dialog;
  /** Where there is no room for both, the form is shown instead of its summary only while this is true. */
  #isEditing = false;
  /** The view in which the editing began. */
  #editedIn = "";
  /** @type {(puzzle: string) => string} */
  #pictureOf = () => "";

  constructor() {
    super();
    /** @type {import("../../session/address.js").Address} */
    this.address = REQUIRED;
    guardDoubleTaps(this);
    // The picker works without them.
    import("./pictures.js").then(
      ({ pictureOf }) => {
        this.#pictureOf = pictureOf;
        this.requestUpdate();
      },
      () => {},
    );
    this.addEventListener("edit-puzzle", (event) => {
      // Until a newly chosen puzzle has loaded, the views are still of the last one.
      if (this.session.parts?.context.definition !== this.editor.definition) return;
      this.editor.replace(/** @type {CustomEvent} */ (event).detail);
      this.scrollIntoView();
    });
    this.addEventListener("show-more", () => {
      this.#edit();
      this.#form.showMore();
    });
  }

  get #form() {
    return /** @type {import("../../views/form/view.js").PuzzleFormPanel} */ (this.querySelector("hop-form"));
  }

  willUpdate() {
    const { fault, view, isChallenge } = this.session;
    if (view !== this.#editedIn || isChallenge) this.#isEditing = false;
    // A fault is explained at its field, which then stays for it to be mended.
    if (fault && fault.code !== "unavailable") this.#isEditing = true;
    this.#editedIn = view;
  }

  render() {
    const { session, editor, language, pageText } = this;
    const other = OTHER_LANGUAGE[language];
    const otherTheme = this.theme === "dark" ? "light" : "dark";
    const folds = session.view === "search" || session.view === "code" || session.isChallenge;
    return html`<header>
        <h1><img src=${LOGO} alt="" width="32" height="32" /><span>Hopcross</span></h1>
        <hop-picker .session=${session} .editor=${editor} .pictureOf=${this.#pictureOf}></hop-picker>
        <button lang=${LANGUAGE_TAGS[other.code]} @click=${() => this.#setLanguage(other.code)}>${other.name}</button>
      </header>
      <main class="${this.#isEditing ? "editing" : ""} ${folds ? "folds" : ""}">
        ${session.hidesAnswer && !this.#isEditing ? undefined : this.#renderForm()}
        ${this.#renderDialog()}
        <hop-app .session=${session} .views=${PAGE_VIEWS} .extras=${this.#extras()}></hop-app>
      </main>
      ${footer(
        this,
        iconButton(otherTheme, pageText.themes[otherTheme], () => this.#setTheme(otherTheme)),
      )}`;
  }

  #renderForm() {
    const onFocus = () => this.#setEditing(true);
    const onDone = () => {
      this.#setEditing(false);
      this.updateComplete.then(() =>
        /** @type {HTMLElement | null} */ (this.querySelector(".summary"))?.focus(),
      );
    };
    return html`<hop-form .session=${this.session} .editor=${this.editor} .onDone=${onDone} @focusin=${onFocus}></hop-form>`;
  }

  #renderDialog() {
    const { session, editor } = this;
    const onClose = { handleEvent: () => this.#showDialog(undefined), capture: true };
    const isChallenge = this.#dialog === "challenge";
    if (this.#dialog === "share" || isChallenge)
      return shareDialog(
        this,
        () =>
          html`<hop-share .session=${session} .page=${sharedPage()} .parameters=${this.address.parameters} .isChallengeOnly=${isChallenge} @close=${onClose}></hop-share>`,
      );
    return (
      this.#dialog &&
      this.#withLevels(
        html`<hop-levels .session=${session} .editor=${editor} @close=${onClose}></hop-levels>`,
      )
    );
  }

  /** @type {(content: unknown, instead?: unknown) => unknown} */
  #withLevels(content, instead) {
    return withLevels(this.editor.definition)(this, () => content, instead);
  }

  /** @returns {import("../app/app.js").Extras} */
  #extras() {
    const { session, editor, pageText } = this;
    const { parts, fault, hidesAnswer } = session;
    const summary = parts && this.words.summary(parts.context.puzzle);
    const listLevels = () => this.#showDialog("levels");
    const isWon = session.view === "play" && parts?.game.won;
    /** @param {string} [otherwise] */
    const levelName = (otherwise) =>
      this.#withLevels(
        html`<hop-challenge-name .session=${session} .editor=${editor} .otherwise=${otherwise}></hop-challenge-name>`,
        otherwise,
      );
    return {
      lead: html`<div class="lead row">
        ${
          hidesAnswer
            ? html`<p class="summary"><span>${summary}</span></p>`
            : html`<button class="summary" @click=${() => this.#edit()}><span>${session.isChallenge && parts ? levelName(summary) : summary}</span>${icon("edit")}<span class="unseen">${pageText.edit}</span></button>`
        }
        <button class="levels" aria-haspopup="dialog" @click=${listLevels}>${icon("star")}${pageText.levels}</button>
      </div>`,
      action: html`<button class="share" aria-haspopup="dialog" ?disabled=${!parts || Boolean(fault)} @click=${() => this.#showDialog("share")}>
        ${icon("share")}<span>${pageText.share}</span>
      </button>`,
      challengeName: hidesAnswer && parts ? levelName(this.t.challenge.name) : undefined,
      codeView: (host) => codeView(host, () => html`<hop-code .session=${session}></hop-code>`),
      next:
        isWon &&
        this.#withLevels(
          html`<hop-after-win .session=${session} .editor=${editor} .onList=${listLevels} .onChallenge=${sharedPage() ? () => this.#showDialog("challenge") : undefined}></hop-after-win>`,
        ),
    };
  }

  /** All at once: a phone shows its keyboard only for a field that gets the focus during the tap. */
  #edit() {
    this.session.endChallenge();
    this.#setEditing(true);
    this.performUpdate();
    this.#form.focus();
  }

  /** @param {boolean} isEditing */
  #setEditing(isEditing) {
    this.#isEditing = isEditing;
    this.requestUpdate();
  }

  updated() {
    const { language, theme } = this;
    const root = document.documentElement;
    // Even the same language would have every style worked out again.
    if (root.lang !== LANGUAGE_TAGS[language]) root.lang = LANGUAGE_TAGS[language];
    root.dataset.theme = theme;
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

  /** @param {Dialog | undefined} dialog */
  #showDialog(dialog) {
    const close = () => {
      // Only this gives the focus back. The dialog may not have loaded yet.
      /** @type {HTMLDialogElement | null} */ (this.querySelector("main > * > dialog"))?.close();
      this.#showDialog(undefined);
    };
    closeOnBack(dialog && close);
    this.#dialog = dialog;
    this.requestUpdate();
  }
}

define("hop-page", Shell);
