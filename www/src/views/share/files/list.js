// Every file that Share can make.
import { html } from "lit";
import { stringsOf, wordLineName } from "../../../diagram/figures/common.js";
import { imageOf } from "../../../diagram/figures/index.js";
import { pathsSheet, stepsSheet } from "../../../diagram/figures/sheets.js";
import { costOf } from "../../../i18n/costs.js";
import { wordLength } from "../../../i18n/wording.js";
import { pathsPicture, SOLUTION_FRAMES } from "../../../session/figure/sources.js";
import { isAnimated } from "../../../session/figure-link.js";
import { sharedLine } from "../../../session/share/choices.js";
import { COLUMNS } from "../snippets.js";
import { png, svg } from "./pictures.js";
import { json, markdown } from "./text.js";

/** @import { LineName } from "../../../diagram/figures/data.js" */
/** @import { Sheet } from "../../../diagram/figures/sheets.js" */
/** @import { Source } from "../../../session/figure/sources.js" */
/** @import { Page } from "../../../session/share/choices.js" */
/** @import { Maker } from "../download.js" */
/** @import { PictureTab } from "../picture-tab.js" */

/**
 * @typedef {object} Row
 * @property {"figure" | "steps" | "paths" | "solutions"} name
 * @property {string[]} tags for the file's name, after the puzzle's
 * @property {Record<string, Maker | false>} formats false if that one cannot be made
 * @property {string} [obstacle] to them all, unless one is false
 */

/** This keeps a PNG within the largest canvas that phones allow. */
const MOST_MOVES_IN_SHEET = 150;
/** Of a state's characters. File systems refuse long names. */
const MOST_IN_NAME = 120;

/** @type {(sheet: () => Sheet | Promise<Sheet>) => Row["formats"]} */
const pictures = (sheet) => ({ PNG: async () => png(await sheet()), SVG: async () => svg(await sheet()) });

/** @param {LineName} named */
function tagOf(named) {
  if (typeof named === "string") return named === "game" ? named : "";
  return `${named.set === "shortest" ? "solution" : named.set}-${`${named.number}`.slice(-20)}`;
}

/** @type {(tab: PictureTab, lineTag: string) => Row} the preview, as the author has left its slider */
function figureRow({ sharing, strings: t }, lineTag) {
  const { choices, figure, preview, isPreviewCurrent } = sharing;
  const { data, playhead, step } = figure;
  const name = choices.figure;
  const source = async () => /** @type {Source} */ (await figure.shownSource());
  const sheet = async () => {
    const { setting } = preview;
    const image = imageOf(await (await source()).dataAt(playhead?.step ?? step), setting);
    const size = { width: COLUMNS.wide, height: image.height(COLUMNS.wide) };
    return /** @type {Sheet} */ ({ title: image.title, size, draw: (pen) => image.draw(pen, size) });
  };
  const formats = pictures(sheet);
  const isTooLong = (playhead?.length ?? 0) > SOLUTION_FRAMES.most;
  if (isAnimated(name))
    formats.GIF =
      !isTooLong &&
      (async (work) =>
        (await import("./gif.js")).gif(await source(), preview.setting, (await sheet()).size, work));
  const state =
    data && "inspection" in data ? data.inspection.state.replace(/[^\w,]/g, "_").slice(0, MOST_IN_NAME) : "";
  const tags =
    data && "search" in data
      ? [choices.algorithm, name]
      : name === "solution"
        ? [lineTag || name]
        : [name, state];
  const isReady = isPreviewCurrent && data && data.kind !== "notice";
  const obstacle = !isReady ? t.files.figure[1] : isTooLong ? t.tooLong(SOLUTION_FRAMES.most) : undefined;
  return { name: "figure", tags, formats, obstacle };
}

/** @type {(tab: PictureTab) => Row[]} */
function rowsOf(tab) {
  const { sharing, strings: t } = tab;
  const page = /** @type {Page} */ (tab.session);
  const { setting } = sharing;
  const { solving, browser, maps } = page.parts;
  const { line, named } = sharedLine(page);
  const { paths } = browser;
  const tag = tagOf(named);
  /** @param {number} moves */
  const ifTooLong = (moves) => (moves > MOST_MOVES_IN_SHEET ? t.tooLong(MOST_MOVES_IN_SHEET) : undefined);
  const pathsFile = async () => {
    const data = await pathsPicture(page.parts);
    const isShortest = costOf(line) === data.cost && line.atGoal.at(-1);
    return pathsSheet({ ...data, marked: isShortest ? { states: line.states, named } : undefined }, setting);
  };
  // A map is as large whatever it holds.
  const pathsLength = paths?.listed || maps.paths === null ? (solving.answer?.moves ?? 0) : 0;
  return [
    figureRow(tab, tag),
    {
      name: "steps",
      tags: [tag, "steps"],
      formats: pictures(() => stepsSheet(line, named, setting)),
      obstacle: named === "game" || solving.line ? ifTooLong(line.moves.length) : t.noSolution,
    },
    {
      name: "paths",
      tags: [tag, "paths"],
      formats: pictures(pathsFile),
      obstacle: paths ? ifTooLong(pathsLength) : solving.line ? t.noPaths : t.noSolution,
    },
    {
      name: "solutions",
      tags: [tag],
      formats: {
        Markdown: ({ signal }) => markdown(page, setting, signal),
        JSON: ({ signal }) => json(page, signal),
      },
      obstacle: solving.answer ? undefined : t.noSolution,
    },
  ];
}

/** @param {PictureTab} tab */
export function fileList(tab) {
  const { download, setting, strings: t } = tab;
  const { line, named } = sharedLine(/** @type {Page} */ (tab.session));
  /** @param {Row} row */
  const item = ({ name, tags, formats, obstacle }) => {
    const [title, note] = t.files[name];
    const isBlocked = obstacle && !Object.values(formats).includes(false);
    const buttons = Object.entries(formats).map(([format, make]) => {
      const ending = `${tags.map((tag) => tag && `-${tag}`).join("")}.${format === "Markdown" ? "md" : format.toLowerCase()}`;
      return download.button(format, { name: t.file(title, format), ending, make: !isBlocked && make });
    });
    const subject =
      name === "steps" && line.moves.length
        ? stringsOf(setting).line(wordLineName(named, setting), wordLength(line, setting))
        : note;
    return html`<li class="row"><p><b>${title}</b><br /><span class="soft">${obstacle ?? subject}</span></p>${buttons}</li>`;
  };
  return html`<ul>${rowsOf(tab).map(item)}</ul>`;
}
