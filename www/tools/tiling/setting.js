// The controls of Set, which a tiling that is only watched does not download.

export { PiecesCard } from "./pieces.js";
export { RegionControls } from "./region.js";
export { menuStyles } from "../../ui/menu.js";
