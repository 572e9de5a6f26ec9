// Serves the built site, and on a second origin a blog whose posts the tests write.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import sirv from "sirv";
import { BARE_SITE, PORT, SITE, UNTYPED_SITE } from "./setting.js";

const host = ({ cors, typed }) =>
  sirv("dist", {
    dev: true,
    extensions: ["html"],
    setHeaders(response, path) {
      if (cors) response.setHeader("Access-Control-Allow-Origin", "*");
      if (!typed && path.endsWith(".wasm")) response.setHeader("Content-Type", "application/octet-stream");
    },
  });

const hosts = [
  [new URL(SITE).pathname, host({ cors: true, typed: true })],
  [new URL(UNTYPED_SITE).pathname, host({ cors: true, typed: false })],
  [new URL(BARE_SITE).pathname, host({ cors: false, typed: false })],
];
const posts = [];

createServer(async (request, response) => {
  if (request.method === "POST") return response.end(`${posts.push(JSON.parse(await text(request))) - 1}`);
  const post = posts[request.url.slice(1)];
  response.writeHead(post ? 200 : 204, { "Content-Type": "text/html; charset=utf-8", ...post?.headers });
  response.end(post?.html);
}).listen(PORT + 1, "127.0.0.1");

createServer((request, response) => {
  const [folder, serve] = hosts.find(([path]) => request.url.startsWith(path)) ?? [];
  if (!serve) return response.writeHead(404).end();
  request.url = request.url.slice(folder.length - 1);
  serve(request, response);
}).listen(PORT, "127.0.0.1");
