// Serves a folder as GitHub Pages does: gzipped, to any origin, and cached for ten minutes.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";

const PATH = "/hopcross/";

/**
 * Setting `folder` deploys another build. `isDown` drops every connection, and `isSilent` answers none.
 * `headers` go with every file. `intercept(name, response)` may answer instead, and then returns true.
 */
export async function staticHost(folder) {
  const zipped = new Map();
  const host = { folder, isDown: false, isSilent: false, bytesSent: 0, requests: [] };
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    if (host.isSilent) return;
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.slice(PATH.length) || "index.html";
    const file = join(host.folder, name);
    host.requests.push(name);
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (host.intercept?.(name, response)) return;
    if (!pathname.startsWith(PATH) || !existsSync(file)) return response.writeHead(404).end();
    if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
    host.bytesSent += zipped.get(file).length;
    response.writeHead(200, {
      "Cache-Control": "max-age=600",
      "Content-Encoding": "gzip",
      "Content-Type": lookup(name) ?? "text/plain",
      ...host.headers,
    });
    response.end(zipped.get(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}
