// The widget for a bundler, which leaves the full page behind.
//
// The views are not loaded lazily here. VitePress would give a late chunk a second copy of the code
// that it shares with this one, and so none of the strings that have been loaded.
import "../../components/figure.js";
import "../../components/gestures.js";
import "../../views/play/view.js";
import "../../views/search/view.js";
import { defineWidget } from "./element.js";

defineWidget({});
