import { faultOf } from "../../worker/connection.js";
import { figureOf } from "../figure/figure.js";
import { SOURCES } from "../figure/sources.js";
import { isSearchFigure, readFigureLink } from "../figure-link.js";
import { Latest } from "../latest.js";
import { KEPT, writeLink } from "../link.js";
import { readParameters } from "../parameters.js";
import { Session } from "../session.js";
import { settingOf } from "../setting.js";
import { answerFigure, choicesOnShow, figuresOf, parametersFor, requestFor } from "./choices.js";
import { readAddress } from "./pasted-address.js";

/** @import { Shown } from "../figure/sources.js" */
/** @import { Choices } from "./choices.js" */

/** Enough for a tree's shape, and quick for any puzzle. */
const MINIATURE_STEPS = 160;

/** What the author has chosen in Share. It is kept while they go off to upload a picture. */
export class Sharing {
  /** @type {Choices} a new object after every change */
  choices;
  /** @type {number | undefined} where the author has left the preview's slider, which overrules the other choices */
  stop;
  /** @type {Map<Choices["figure"], import("../figure/sources.js").Source>} the gallery's, as they come */
  miniatures = new Map();
  /** @type {Map<string, string>} of the pictures that the author has uploaded, by what each shows */
  #imageUrls = new Map();
  /** @type {Map<string | undefined, string>} likewise of the puzzles' files, by where each is kept */
  #fileUrls = new Map();
  /** The page's link when the dialog was closed. */
  #leftAt = "";
  /** What the preview has been asked for, if it is open. */
  #previewed = "";
  /** @type {import("../figure-link.js").FigureRequest | undefined} */
  #request;
  #hasGallery = false;
  #gallery = new Latest();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.choices = { ...choicesOnShow(this.#shown), autoplay: true, markup: "Markdown", theme: "auto" };
    /** It opens what a snippet asks for, as a reader's widget will. */
    this.preview = new Session(session.device);
    this.figure = figureOf(this.preview);
    this.figure.endsAtSlider = true;
    session.addEventListener("change", () => this.#updatePreview());
    this.preview.addEventListener("figure", () => this.#noteStop());
  }

  get #shown() {
    return /** @type {Session & Shown} */ (this.#session);
  }

  get #link() {
    const { link } = this.#session;
    return JSON.stringify(link && writeLink(link));
  }

  /** In a challenge, only links and the whole puzzle can be shared. */
  get offersPictures() {
    return !this.#session.hidesAnswer;
  }

  /** Whether the preview has caught up with the choices. */
  get isPreviewCurrent() {
    return Boolean(this.#request) && this.figure.request === this.#request;
  }

  /** The preview's and the files'. */
  get setting() {
    const { look, notation, parts } = this.#shown;
    const { theme } = this.choices;
    return settingOf(parts.context, { ...look, theme: theme === "auto" ? look.theme : theme }, notation);
  }

  get parameters() {
    return parametersFor(this.#shown, this.choices, this.stop);
  }

  /** What the figure is of, wherever it stands and however it looks. */
  get #subject() {
    const { theme, autoplay, step, speed, ...subject } = this.parameters.inWidget;
    return JSON.stringify(subject);
  }

  /** The address of the author's picture of it, as they pasted it. */
  get imageUrl() {
    return this.#imageUrls.get(this.#subject) ?? "";
  }

  set imageUrl(address) {
    this.#imageUrls.set(this.#subject, address);
    this.#session.emit("share");
  }

  /** Whether the puzzle is too large for a link, and is as yet only in this browser. */
  get needsFile() {
    return Boolean(this.#session.link?.source?.src.startsWith(KEPT));
  }

  /** Where the author has put its file, as they pasted it. */
  get fileUrl() {
    return this.#fileUrls.get(this.#session.link?.source?.src) ?? "";
  }

  set fileUrl(address) {
    this.#fileUrls.set(this.#session.link?.source?.src, address);
    this.#session.emit("share");
  }

  /** The address in that; empty if there is none that a reader could use. */
  get fileAddress() {
    const { address, isPath } = readAddress(this.fileUrl);
    return isPath ? "" : address;
  }

  /** Whether links and frames can find the puzzle. A tag can also find a file by its name alone. */
  get hasPublicPuzzle() {
    return !this.needsFile || /^https?:\/\/[^/]/i.test(this.fileAddress);
  }

  /** @type {(parameters: Record<string, string>) => Record<string, string>} as others must be given them */
  published(parameters) {
    return this.needsFile ? { ...parameters, src: this.fileAddress } : parameters;
  }

  /**
   * A solution with no number may be another one on another device, so a link to one of its steps holds it as a game.
   * @param {Record<string, string>} parameters of this moment
   */
  exactly(parameters) {
    const { link, parts } = this.#shown;
    if (link?.view !== "solutions" || link.choice || !link.step) return parameters;
    const { step, speed, ...rest } = parameters;
    const game = writeLink({ ...link, view: "play", moves: parts.browser.line.moves, speed: undefined });
    return { ...rest, ...game };
  }

  /** What is being shared holds still until `close`. */
  open() {
    if (this.#link !== this.#leftAt) {
      this.choices = { ...this.choices, ...choicesOnShow(this.#shown) };
      this.stop = undefined;
    }
    this.#session.visible = false;
  }

  close() {
    this.#leftAt = this.#link;
    this.#previewed = "";
    this.#hasGallery = false;
    this.#gallery.abort();
    this.miniatures = new Map();
    this.preview.close();
    this.#session.visible = true;
  }

  /** Begins the preview and the gallery, which a link does not need. */
  async showPictures() {
    if (this.#hasGallery || !this.offersPictures) return;
    this.#hasGallery = true;
    this.#updatePreview();
    const signal = this.#gallery.next();
    for (const figure of figuresOf(this.#shown.parts.context)) {
      const request = requestFor(this.#shown, { ...this.choices, figure });
      if (isSearchFigure(figure)) request.step = MINIATURE_STEPS;
      try {
        // The actions belong to no game.
        const shown =
          figure === "actions"
            ? { parts: this.#shown.parts, view: /** @type {const} */ ("solutions") }
            : this.#shown;
        const source = await SOURCES[request.name](shown, request, signal);
        if (signal.aborted) return;
        this.miniatures.set(figure, source);
        this.#session.emit("share");
      } catch (error) {
        // The preview says what is wrong, if this figure is chosen.
        faultOf(error);
      }
    }
  }

  /** @param {Partial<Choices>} changes */
  set(changes) {
    this.choices = { ...this.choices, ...changes };
    // Its link is as it was if only its slider had stopped it from playing.
    if ("autoplay" in changes) [this.stop, this.#previewed] = [undefined, ""];
    this.#updatePreview();
    this.#session.emit("share");
  }

  /** The whole puzzle is no picture, so a file shows its answer instead. */
  chooseForFiles() {
    if (this.choices.figure === "whole") this.set({ figure: answerFigure(this.#shown) });
  }

  /** The theme and the notation leave the preview's slider where it is. */
  #updatePreview() {
    if (!this.#hasGallery || !this.#session.parts) return;
    const { preview, choices, setting } = this;
    const { theme, notation, lang, ...asked } = parametersFor(this.#shown, choices).inWidget;
    if (JSON.stringify(asked) !== this.#previewed) {
      if (this.#previewed) this.stop = undefined;
      this.#previewed = JSON.stringify(asked);
      this.#openPreview();
    }
    if (preview.look.theme !== setting.theme) preview.setLook({ theme: setting.theme });
    if (preview.notation !== this.#session.notation) preview.setNotation(this.#session.notation);
  }

  async #openPreview() {
    const { preview, choices, stop } = this;
    this.#request = undefined;
    if (choices.figure === "whole") return preview.close();
    // A search's slider must still reach past the step at which it was left.
    const isSearch = isSearchFigure(choices.figure);
    const { inWidget } = parametersFor(this.#shown, choices, isSearch ? undefined : stop);
    const puzzles = [this.#shown.parts.context.definition];
    const { link } = readFigureLink(
      readParameters(Object.entries(inWidget), puzzles, Object.keys(inWidget)),
      puzzles,
    );
    preview.autoplay = "autoplay" in inWidget;
    preview.look = { ...this.#session.look, theme: this.setting.theme, compact: true };
    this.#request = link.figure && { ...link.figure, position: isSearch ? stop : undefined };
    await preview.open({ ...link, figure: this.#request });
    // It may have been changed meanwhile.
    this.#updatePreview();
  }

  #noteStop() {
    const { playhead, source, step, isHeld } = this.figure;
    if (!source || !this.isPreviewCurrent || isHeld) return;
    if (source.steps) this.stop = step === source.steps ? undefined : step;
    if (!playhead) return;
    this.stop = playhead.playing || playhead.unprompted || playhead.hasPlayedOut ? undefined : playhead.step;
    // A snippet cannot stop half-way through a move.
    if (this.stop !== undefined && playhead.position !== this.stop) playhead.seek(this.stop);
  }
}

/** @param {Session} session one that shows a puzzle */
export const sharingOf = (session) => (session.added.sharing ??= new Sharing(session));
