import { loadFigures } from "../app/figures.js";
import "../../views/share/dialog.js";
import { shareStrings } from "../../views/share/strings/index.js";
import { defineWidget } from "../widget/element.js";
import { sharedPage } from "./address.js";

/** Readies all that the Share dialog needs. Its preview is a real widget. */
export async function loadSharing() {
  await Promise.all([shareStrings.load(), loadFigures()]);
  defineWidget({ page: sharedPage() });
}
