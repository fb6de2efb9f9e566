import { answerStyles } from "./answer.js";
import { controlStyles } from "./controls.js";
import { layoutStyles } from "./layout.js";
import { smallScreenStyles } from "./small-screens.js";
import { trayStyles } from "./tray.js";

export const styles = layoutStyles + controlStyles + trayStyles + answerStyles + smallScreenStyles;
