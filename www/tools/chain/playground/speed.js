import { Button } from "../../../ui/controls.js";
import { h } from "../../../ui/preact.js";

const SPEEDS = [1, 2, 4, 0.5];

/** @param {{ session: import("../types.js").Session }} props */
export function SpeedButton({ session }) {
  const { speed } = session.status.settings;
  const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  const word = speed < 1 ? "½×" : `${speed}×`;
  const label = session.t("speed", { speed: word });
  const look = { class: "square speed", "data-cycles": true, title: label, "aria-label": label };
  return h(Button, { ...look, onClick: () => session.changeSettings({ speed: next }) }, word);
}
