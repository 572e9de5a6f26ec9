import { grouped } from "../../../i18n/format.js";

/** @typedef {typeof en} Strings */

const en = {
  title: "Share",
  close: "Close",
  tabs: { link: "Link", embed: "Embed", files: "Files" },
  link: "Link to this moment",
  noCode: "Your code and your heuristic are not shared. They stay on this device.",
  linkNote: "It holds the puzzle, the view, the chosen solution, the step and your own moves.",
  challenge: "Challenge a friend",
  challengeNote: "It opens this puzzle to play, and hides the answer until they win or give up.",
  /** @param {string} title */
  invitation: (title) => `${title}: can you solve this one?`,
  send: "Send",
  localLinks: "Links from this page point to your own computer, so they open for nobody else.",
  noLink: "This page is a single file, with no link that others can open. Send them the file itself.",
  tooLarge: "This puzzle is too large for a link. Download its file, and put that on your site.",
  puzzleFile: "The puzzle as JSON",
  fileAddress: "Address of the file",
  fileNote:
    "A link or an iframe needs the whole address, on a site that allows CORS. For a tag, the name of a file beside your post is enough.",
  localPath:
    "That is a file on your computer, which readers cannot open. Upload it, and paste its web address.",
  asChallenge: "Hide the answer, as a challenge",
  gallery: "What to show",
  figures: {
    state: "State",
    moves: "Moves",
    actions: "Actions",
    solution: "Solution",
    paths: "All paths",
    tree: "Search tree",
    graph: "State graph",
    whole: "Whole puzzle",
  },
  /** @param {number} step */
  stopAt: (step) => `Stop at step ${grouped(step)}`,
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: copy it from here",
  preview: "Preview",
  markSolution: "Mark this solution",
  autoplay: "Autoplay",
  theme: "Theme",
  themes: { auto: "As the reader’s system", light: "Light", dark: "Dark" },
  local: "These snippets point to your own computer. Publish the site, then copy them from there.",
  noSnippets:
    "A tag or an iframe loads the puzzle from a site, and this page is a single file. To get them, unpack hopcross-site.zip from a Hopcross release on your site, and open Share there.",
  filesInstead: "A picture needs no site: Files makes a GIF, a PNG or an SVG for your post.",
  cors: "On another site, the tag works only if this one sends “Access-Control-Allow-Origin: *” (CORS), as GitHub Pages does. The iframe needs nothing.",
  tag: "Tag",
  tagNote: "for sites that allow scripts",
  iframe: "Iframe",
  iframeNote: "for sites that allow frames",
  picture: "Picture",
  pictureNote: "for sites that allow only images",
  image: "Address of your picture",
  imageNote:
    "Upload a picture from Files, and paste its address here. Without one, the snippet shows a button.",
  files: {
    figure: ["This figure", "As the preview shows it"],
    steps: ["Every step", "One picture for each"],
    paths: ["All paths", "Every shortest solution, at full size"],
    solutions: ["Solutions", "As tables, or as data"],
  },
  /** @type {(title: string, format: string) => string} */
  file: (title, format) => `${title} as ${format}`,
  download: "Download",
  making: "Making the file",
  noPaths: "The shortest solutions have not been counted.",
  noSolution: "There is no solution to show yet.",
  /** @param {number} limit */
  tooLong: (limit) => `This picture can hold at most ${grouped(limit)} moves.`,
  failed: "The file could not be made.",
  /** @param {string} name */
  cancelled: (name) => `${name}: cancelled before it was finished.`,
  /** @type {(name: string, bytes: number) => string} */
  made: (name, bytes) => `${name}, ${grouped(Math.ceil(bytes / 1000))} KB`,
  saveByHand: "If no download began, press and hold the picture to save it.",
  /** @param {number} count */
  firstOnly: (count) => `The first ${grouped(count)} are listed.`,
  /** @type {(first: bigint, last: bigint) => string} */
  rangeOnly: (first, last) => `Numbers ${grouped(first)} to ${grouped(last)} are listed.`,
  chosenMark: " (chosen)",
  withCosts: { files: { paths: ["All paths", "Every cheapest solution, at full size"] } },
  columns: ["Step", "Move", "State"],
};

export default en;
