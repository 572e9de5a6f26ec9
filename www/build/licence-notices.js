import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ title: string, text: string }} Notice */

const INTRODUCTION =
  "Hopcross includes this software. If the site has Python, its notices are in python/licences.txt.";
const RULE = "=".repeat(78);

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @type {(folder: string, about: { name: string, version: string, license: string }) => Notice} */
function noticeIn(folder, { name, version, license }) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (!files.length) throw new Error(`${name} has no licence file`);
  const text = files.map((file) => read(join(folder, file)).trim()).join("\n\n");
  return { title: `${name} ${version} (${license})`, text };
}

/** Those in the wasm, as `cargo xtask wasm` listed them. */
function crateNotices() {
  const linked = new Set(read("generated/crates.txt").match(/^\S+ v\S+/gm));
  /** @type {{ name: string, version: string, license: string, source: string | null, manifest_path: string }[]} */
  const crates = JSON.parse(read("generated/crates.json")).packages;
  return crates
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => noticeIn(dirname(crate.manifest_path), crate));
}

/** Cargo does not list it. Its MIT terms are the same as ours. */
const standardLibrary = () => ({
  title: "The Rust standard library, with dlmalloc (MIT OR Apache-2.0)",
  text: read("../LICENSE")
    .trim()
    .replace(
      /^Copyright.*/m,
      "Copyright (c) The Rust Project Contributors\nCopyright (c) 2014 Alex Crichton",
    ),
});

/**
 * Writes the licences of all the code that the site carries.
 * @returns {{ inWorker: import("vite").Plugin, inSite: import("vite").Plugin }}
 */
export function licenceNotices() {
  /** @type {Set<string>} the folders of npm packages */
  const packages = new Set();
  /** @param {import("./chunks.js").Bundle} bundle */
  const collect = (bundle) => {
    for (const id of Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))) {
      const [folder] = id.match(/.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/) ?? [];
      if (folder) packages.add(folder);
    }
  };
  return {
    inWorker: { name: "licence-notices", generateBundle: (_, bundle) => collect(bundle) },
    inSite: {
      name: "licence-notices",
      generateBundle(_, bundle) {
        collect(bundle);
        const notices = [
          ...[...packages]
            .sort()
            .map((folder) => noticeIn(folder, JSON.parse(read(join(folder, "package.json"))))),
          ...crateNotices(),
          standardLibrary(),
        ];
        // Many have the same long text, which is then given once.
        const sections = [...new Set(notices.map(({ text }) => text))].map((text) => {
          const titles = notices.filter((notice) => notice.text === text).map(({ title }) => title);
          return [RULE, ...titles, RULE, "", text].join("\n");
        });
        // The byte-order mark tells a browser the encoding, which a host may not.
        const source = `\ufeff${[INTRODUCTION, ...sections].join("\n\n")}\n`;
        this.emitFile({ type: "asset", fileName: "third-party-licences.txt", source });
      },
    },
  };
}
