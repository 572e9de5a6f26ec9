// The widget's script. Its types are in public/hopcross.d.ts.
import { defineWidget } from "./element.js";

const script = import.meta.url;

defineWidget({
  page: new URL("index.html", script),
  // A cached copy of this script may name files that a deploy has removed. A reload then gets the new one.
  onLoadFailure: () => void fetch(script, { cache: "reload" }).catch(() => {}),
});
