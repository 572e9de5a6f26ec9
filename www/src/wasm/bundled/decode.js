/**
 * Not `fetch`, which a Content Security Policy would have to allow.
 * @param {{ default: string }} file imported as a data URL
 */
export const decode = ({ default: url }) =>
  Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
