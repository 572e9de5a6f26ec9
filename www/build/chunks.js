// Questions about a finished bundle.

/** @typedef {import("vite").Rolldown.OutputBundle} Bundle */

/**
 * The file that holds a source module.
 * @type {(bundle: Bundle, source: string) => string}
 */
export function fileOf(bundle, source) {
  const found = Object.values(bundle).find((file) =>
    (file.type === "chunk" ? file.moduleIds : file.originalFileNames).some((id) => id.endsWith(source)),
  );
  if (!found) throw new Error(`no file of the bundle holds ${source}`);
  return found.fileName;
}

/**
 * These files, and all that must load before they can run.
 * @type {(bundle: Bundle, names: string[]) => string[]}
 */
export function withImports(bundle, names) {
  const needed = new Set(names);
  for (const name of needed) {
    const file = bundle[name];
    if (file.type === "chunk") for (const imported of file.imports) needed.add(imported);
  }
  return [...needed];
}
