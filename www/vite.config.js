import { defineConfig } from "vite";
import { downloadBudget } from "./build/download-budget.js";
import { licenceNotices } from "./build/licence-notices.js";
import { linkPreviews } from "./build/link-previews.js";
import { offlineFiles, SERVICE_WORKER } from "./build/offline-files.js";
import { packageFiles } from "./build/package-files.js";
import { preloads, withoutPreloadHelper } from "./build/preloads.js";
import { definitionsOf, publishedAt } from "./build/published.js";
import { pythonFiles } from "./build/python-files.js";
import { PAGES, PUBLIC_MODULES, TARGETS } from "./build/site.js";
import { unindent } from "./build/unindent.js";
import { wasmText } from "./build/wasm-text.js";

/**
 * Chunks, each with all that it imports, unless an earlier one has it. Left alone, what the first
 * screen needs would be a dozen small files, which compress worse.
 */
const GROUPS = [
  // Apart, because solver.js must run with no DOM.
  { name: "wasm", test: /src.wasm.(support|hosted.full)\.js$/ },
  // Apart and small, so that the page can start its other downloads while the app is on its way.
  {
    name: "start",
    test: /src.(puzzles.index|session.(link|parameters|prefetch)|i18n.index|worker.shared|entries.(page.preferences|widget.options))\.js$/,
  },
  // The session and the Solutions view, which the page and the widget share.
  {
    name: "app",
    test: /(src.(entries.app.(app|device)|components.(double-tap|form-panel)|session.(session|stars)|canvas.(card|scenery|signs))|directives.live)\.js$/,
  },
  // The rest of the page. Nothing that a widget loads may import from it.
  { name: "main", test: /src.entries.page.main\.js$/ },
  // Their forms draw their figures too, which would part each into several.
  { name: "crossing", test: /src.canvas.crossing./ },
  { name: "kind", test: /src.puzzles.frogs.kind\.js$/ },
  { name: "ferry", test: /src.puzzles.ferry.kind\.js$/ },
  { name: "custom", test: /src.puzzles.custom.(kind|examples)\.js$/ },
];

const notices = licenceNotices();
const published = publishedAt();

export default defineConfig({
  base: "./",
  define: definitionsOf(published),
  plugins: [
    packageFiles(),
    linkPreviews(published.site),
    preloads(),
    unindent(),
    withoutPreloadHelper(),
    pythonFiles(),
    notices.inSite,
    downloadBudget(),
    offlineFiles(),
  ],
  worker: {
    plugins: () => [notices.inWorker, wasmText()],
    rolldownOptions: {
      // These are libraries' warnings about calls that we never make.
      treeshake: { manualPureFunctions: ["console.warn"] },
      output: {
        // The notices are in third-party-licences.txt.
        comments: false,
        // A service worker can serve only its own folder, and is updated by its name.
        entryFileNames: ({ name }) =>
          `${name}.js` === SERVICE_WORKER ? SERVICE_WORKER : "assets/[name]-[hash].js",
      },
    },
  },
  build: {
    target: TARGETS,
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { ...Object.fromEntries(PAGES.map((name) => [name, `${name}.html`])), ...PUBLIC_MODULES },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: ({ name }) => (name in PUBLIC_MODULES ? "[name].js" : "assets/[name]-[hash].js"),
        codeSplitting: { groups: GROUPS },
      },
    },
  },
});
