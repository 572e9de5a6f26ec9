// People paste strangers' programs, so Python's worker lives in a sandboxed frame. That has no origin, and
// so none of the site's storage, and its policy allows no request of any kind. The worker inherits both.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";
/** A host's own policy allows this by the hash in docs/embedding.md, so it must not change. */
const LAUNCHER =
  "onmessage=({data,ports:[news,port]})=>{onmessage=null;self.worker=new Worker(URL.createObjectURL(data));worker.onerror=()=>news.postMessage(false);worker.postMessage(0,[port]);news.postMessage(true)}";
/** The frame has loaded by then, so silence means that its script was refused. */
const LAUNCH_MS = 4000;

/**
 * Starts a worker that is sent one message, with the other end of `port`.
 * @param {ArrayBuffer} script a classic one
 * @param {() => void} onRefused called if the host's policy forbids the frame's script or the worker
 * @returns {{ port: MessagePort, end: () => void }}
 */
export function sandboxedWorker(script, onRefused) {
  const [news, calls] = [new MessageChannel(), new MessageChannel()];
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${LAUNCHER}</script>`;
  frame.onload = () => {
    const timer = setTimeout(onRefused, LAUNCH_MS);
    news.port1.onmessage = ({ data: isLaunched }) => (isLaunched ? clearTimeout(timer) : onRefused());
    frame.contentWindow?.postMessage(new Blob([script], { type: "text/javascript" }), "*", [
      news.port2,
      calls.port2,
    ]);
  };
  document.body.append(frame);
  return {
    port: calls.port1,
    end() {
      calls.port1.close();
      frame.remove();
    },
  };
}
