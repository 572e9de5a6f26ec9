import type { Thumbnails } from "../../canvas/scene.js";
import type { Setting } from "../../session/setting.js";
import type { Atlas } from "./atlas.js";

/** All that a map shows at one moment. A state is known by its number, and is -1 if it is not on the map. */
export interface MapScene {
  atlas: Atlas;
  setting: Setting;
  thumbnails: Thumbnails;
  /** What a search has done with each state, as the core's `Mark`. */
  marks?: Uint8Array;
  /** The shortest solutions are drawn unless this is set. */
  hidesShortest?: boolean;
  /** A line of states to pick out. */
  route?: number[];
  /** The state to pin. */
  here?: number;
  /** For a small picture beside others: no words, numbers or cards. */
  isBare?: boolean;
}

/** What can be pointed at: a state, or the move to it from another. */
export interface MapSpot {
  id: string;
  state: number;
  from?: number;
}
