// Files on the user's own device.

export const MAX_SOURCE_BYTES = 500_000;

/** @type {(name: string, content: BlobPart, type: string) => void} */
export function saveFile(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @type {(file: File) => Promise<{ text: string } | { problem: "too-large" | "not-text" }>} */
export async function readSource(file) {
  if (file.size > MAX_SOURCE_BYTES) return { problem: "too-large" };
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    return { text: text.replace(/\r\n?/g, "\n") };
  } catch {
    return { problem: "not-text" };
  }
}
