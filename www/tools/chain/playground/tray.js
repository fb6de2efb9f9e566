// The icons of the nuisance tray, by how many pieces each stands for.

import { formatNumber } from "../../../runtime/i18n.js";
import { h } from "../../../ui/preact.js";
import { useGlance } from "../glance.js";
import { isUnderWay } from "../words.js";

/** Small ball, large ball, rock, star, moon, crown and comet. @type {Record<number, string[]>} */
const ICONS = {
  1: ["#a6adc0", "M12 11a5 5 0 1 0 0 10 5 5 0 0 0 0-10z"],
  6: ["#a6adc0", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z"],
  30: ["#f2555a", "M8 3h8l6 7-2 11H4L2 10z"],
  180: ["#f7c33f", "M12 2l3 6.5 7 .9-5.2 4.8 1.4 7L12 17.7l-6.2 3.5 1.4-7L2 9.4l7-.9z"],
  360: ["#f78f3f", "M13 2.5a9.5 9.5 0 1 0 8.5 12.5A8 8 0 0 1 13 2.5z"],
  720: ["#f7c33f", "M2 6l5.5 5L12 3l4.5 8L22 6l-2.5 15h-15z"],
  1440: ["#4c8df6", "M22 2l-7.5 16A6.5 6.5 0 1 1 6 9.5z"],
};

/**
 * The figures beside it say the same in words. It fills once the chain is over.
 * @param {{ session: import("../types.js").Session }} props
 */
export function Tray({ session }) {
  const sizes = useGlance(session, () => isUnderWay(session)) ? [] : session.view.tray;
  const icons = sizes.map((size) => {
    const [fill, d] = ICONS[size];
    const title = h("title", {}, formatNumber(size));
    return h("svg", { viewBox: "0 0 24 24" }, title, h("path", { d, fill }));
  });
  return h("div", { class: "tray", "aria-hidden": true }, icons);
}
