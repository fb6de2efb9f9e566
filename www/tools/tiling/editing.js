// The controls of Set and Play, which a tiling that is only watched does not download.

export { menuStyles } from "../../ui/menu.js";
export { Keys } from "./keys.js";
export { PiecesCard } from "./pieces.js";
export { PlayControls } from "./play.js";
export { RegionControls } from "./region.js";
