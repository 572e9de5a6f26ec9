import { grouped } from "../i18n/format.js";

const en = {
  title: "Share",
  close: "Close",
  tabs: { link: "Link", embed: "Embed", pictures: "Pictures" },
  link: "Link to this moment",
  linkNote: "It holds the puzzle, the view, the chosen solution, the step and your own moves.",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: copy it from here",
  preview: "Preview",
  autoplay: "Play by itself",
  theme: "Theme",
  themes: { auto: "As the reader’s system", light: "Light", dark: "Dark" },
  local: "These snippets point to your own computer. Publish the site, then copy them from there.",
  tag: "Tag",
  tagNote: "for sites that allow scripts",
  iframe: "Iframe",
  iframeNote: "for sites that allow frames",
  markdown: "Markdown",
  markdownNote: "for sites that allow only images",
  image: "Address of your picture",
  imageNote:
    "Make a GIF under Pictures, upload it, and paste its address here. Without one, the snippet shows a button.",
  /** @type {Record<import("./export/index.js").Format, [name: string, note: string]>} */
  formats: {
    gif: ["Animated GIF", "The moves, playing"],
    strip: ["PNG of the steps", "One picture for each step"],
    paths: ["PNG of all paths", "Where the shortest solutions fork and rejoin"],
    markdown: ["Markdown", "The solutions as tables"],
    json: ["JSON", "The solutions as data"],
  },
  subjects: {
    game: "Your game",
    best: "The best solution found",
    /** @param {string} number */
    shortest: (number) => `Solution ${number}`,
    /** @param {string} number */
    "loop-free": (number) => `Loop-free solution ${number}`,
  },
  /** @type {(title: string, moves: string) => string} */
  subject: (title, moves) => `${title} (${moves}) is what these files show.`,
  make: "Download",
  making: "Making the file",
  noPaths: "The shortest solutions have not been counted.",
  noSolution: "There is no solution to show yet.",
  /** @param {number} limit */
  tooLong: (limit) => `This picture can hold at most ${grouped(limit)} moves.`,
  failed: "The file could not be made.",
  /** @type {(name: string, bytes: number) => string} */
  made: (name, bytes) => `${name}, ${grouped(Math.ceil(bytes / 1000))} KB`,
  saveByHand: "If no download began, press and hold the picture to save it.",
  /** @param {number} count */
  firstOnly: (count) => `The first ${grouped(count)} are listed.`,
  /** @type {(first: bigint, last: bigint) => string} */
  rangeOnly: (first, last) => `Numbers ${grouped(first)} to ${grouped(last)} are listed.`,
  chosenMark: " (chosen)",
  columns: ["Step", "Move", "State"],
};

/** @type {typeof en} */
const zh = {
  title: "分享",
  close: "关闭",
  tabs: { link: "链接", embed: "嵌入", pictures: "图片" },
  link: "此刻的链接",
  linkNote: "链接里有题目、视图、所选的解、当前步数和你自己走的每一步。",
  copy: "复制",
  copied: "已复制",
  copyByHand: "已选中，请手动复制",
  preview: "预览",
  autoplay: "自动播放",
  theme: "主题",
  themes: { auto: "跟随系统", light: "浅色", dark: "深色" },
  local: "这些代码指向你自己的电脑。请先发布网站，再从那里复制。",
  tag: "标签",
  tagNote: "适用于允许脚本的网站",
  iframe: "Iframe",
  iframeNote: "适用于允许内嵌框架的网站",
  markdown: "Markdown",
  markdownNote: "适用于只能放图片的网站",
  image: "你的图片地址",
  imageNote: "在“图片”里生成 GIF，上传后把地址贴到这里。不填则显示一个按钮。",
  formats: {
    gif: ["GIF 动图", "逐步播放"],
    strip: ["分步 PNG", "每一步一张图"],
    paths: ["路径图 PNG", "最短解在哪里分岔、在哪里汇合"],
    markdown: ["Markdown", "以表格列出各个解"],
    json: ["JSON", "以数据列出各个解"],
  },
  subjects: {
    game: "你的对局",
    best: "目前最好的解",
    shortest: (number) => `第 ${number} 个解`,
    "loop-free": (number) => `第 ${number} 个无环解`,
  },
  subject: (title, moves) => `导出的是${title}（${moves}）。`,
  make: "下载",
  making: "正在生成文件",
  noPaths: "最短解还没有统计出来。",
  noSolution: "还没有可以展示的解。",
  tooLong: (limit) => `这种图片最多容纳 ${grouped(limit)} 步。`,
  failed: "文件生成失败。",
  made: (name, bytes) => `${name}，${grouped(Math.ceil(bytes / 1000))} KB`,
  saveByHand: "如果没有开始下载，请长按图片保存。",
  firstOnly: (count) => `这里列出前 ${grouped(count)} 个。`,
  rangeOnly: (first, last) => `这里列出第 ${grouped(first)} 至 ${grouped(last)} 个。`,
  chosenMark: "（所选）",
  columns: ["步数", "走法", "状态"],
};

export const shareStrings = { en, zh };
