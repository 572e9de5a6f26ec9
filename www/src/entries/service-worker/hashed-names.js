/** The names of hashed files, wherever a file of the site mentions them. */
export const HASHED = /\w[\w.-]*-[\w-]{8}\.(?:js|css|svg|wasm)\b/g;

/** @type {(path: string, response: Response) => boolean} some hosts answer with their front page for a file that they lack */
export const isFrontPageInstead = (path, { headers }) =>
  !path.endsWith(".html") && Boolean(headers.get("content-type")?.includes("text/html"));
