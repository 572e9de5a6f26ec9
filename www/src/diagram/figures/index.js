import { actionsImage } from "./actions.js";
import { graphImage } from "./graph.js";
import { movesImage } from "./moves.js";
import { pathsImage } from "./paths.js";
import { solutionImage } from "./solution.js";
import { noticeImage, stateImage } from "./state.js";
import { treeImage } from "./tree.js";

/** @import { FigureData, FigureKinds, Painter } from "./data.js" */

/** @type {{ [Kind in keyof FigureKinds]: Painter<Kind> }} */
const PAINTERS = {
  state: stateImage,
  moves: movesImage,
  actions: actionsImage,
  solution: solutionImage,
  paths: pathsImage,
  tree: treeImage,
  graph: graphImage,
  notice: noticeImage,
};

/** @type {(data: FigureData, setting: import("../../session/setting.js").Setting) => import("../drawing.js").Image} */
export const imageOf = (data, setting) => PAINTERS[data.kind](/** @type {never} */ (data), setting);
