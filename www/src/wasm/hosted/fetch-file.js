/**
 * Whole, not as a stream, so that the host's content type does not matter.
 * @param {URL} url
 */
export async function fetchFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}
