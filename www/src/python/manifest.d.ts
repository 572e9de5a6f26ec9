/** build/python-files.js puts it in: the folder of Python's files beside the page, and each one's size in bytes. */
declare const PYTHON_FILES: { folder: string; sizes: Record<string, number> };

/** build/wasm-text.js assembles it. */
declare module "*.wat" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
