// The widget's script. Its types are in public/hopcross.d.ts.
import { defineWidget } from "./element.js";

const script = new URL(import.meta.url);

// A bundler that takes this code in leaves the page behind.
defineWidget(script.pathname.endsWith("/hopcross.js") ? new URL("index.html", script) : undefined);
