// "How they are found": the plainest search, candidate by candidate.

import { iconButton, setAvailable } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { formatNumber } from "../../../runtime/i18n.js";
import { LEFT, PAUSE, PLAY, RIGHT, icon } from "../../../ui/icons.js";
import { Surface } from "../../../ui/surface.js";
import { figure } from "../figure.js";
import { spoken } from "../words.js";
import { walkthroughStyles } from "./styles.js";

/** @import { Session } from "../types.js" */
/** @import { Kept, Moment } from "../../../wasm/types.js" */

const FAST = "M4 6.5v11l7.5-5.5zM13 6.5v11l7.5-5.5z";
const STEP_MILLISECONDS = 900;
/** Fast play takes this many of its steps for the whole search, or one candidate each if fewer. */
const FAST_STEPS = 400;
const FAST_MILLISECONDS = 50;

/** Two dominoes: no cell is alone, and yet they are not one shape. */
const TWO_DOMINOES = { rows: "1100_0011", width: 4, height: 2, span: 4, color: "#a6adc0" };

export class Walkthrough {
  #position = h("span", { class: "quiet" });
  #finding = h("p", { class: "finding" });
  #reason = h("p");
  #cells = h("span", { class: "for-screen-readers" });
  #judgement = h(
    "div",
    { role: "status" },
    this.#position,
    this.#cells,
    this.#finding,
    this.#reason,
  );
  #kept = h("ol", { class: "kept" });
  #number = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  /** @type {"play" | "fast" | undefined} */
  #playing;
  /** What shows each moment, beside the judgement. @type {((moment: Moment) => void)[]} */
  #views = [];
  #session;
  #search;
  #last;

  /**
   * @param {Session} session
   * @param {import("../../../wasm/shapes.js").ShapesWalkthrough} search
   */
  constructor(session, search) {
    const { host, view, t } = session;
    host.adopt(walkthroughStyles);
    this.#session = session;
    this.#search = search;
    this.#last = this.#search.candidates() - 1;
    const stage = h("div", { class: "stage" }, this.#judgement);
    const dialog = openDialog(
      host,
      t("walkthrough"),
      h("p", { class: "quiet" }, t("walkthroughIntro", { n: view.n })),
      stage,
      this.#transport(),
      this.#totals(),
      this.#kept,
      h("div", { class: "aside" }, figure(TWO_DOMINOES), h("p", {}, t("walkthroughConnected"))),
    );
    dialog.element.classList.add("walkthrough", "steady");
    this.#kept.setAttribute("aria-label", t("finding-kept"));

    const { signal } = dialog;
    const surface = new Surface({ ...host, signal }, ({ context, width, dark }) => {
      this.#search.paint(context, this.#number, width, dark);
    });
    stage.prepend(surface.canvas);
    this.#views.push(() => surface.redraw());
    signal.addEventListener("abort", () => {
      clearInterval(this.#timer);
      this.#search.free();
    });
    this.#goTo(0);
  }

  #transport() {
    const { t } = this.#session;
    const back = iconButton(LEFT, t("previousCandidate"), () => this.#goTo(this.#number - 1));
    const on = iconButton(RIGHT, t("nextCandidate"), () => this.#goTo(this.#number + 1));
    const oninput = () => this.#goTo(slider.valueAsNumber - 1);
    const range = { type: "range", min: 1, max: this.#last + 1, "aria-label": t("candidate") };
    /** @type {HTMLInputElement} */
    const slider = h("input", { ...range, oninput });
    this.#views.push(() => {
      slider.valueAsNumber = this.#number + 1;
      setAvailable(back, this.#number > 0);
      setAvailable(on, this.#number < this.#last);
    });
    const players = [this.#player("play", PLAY), this.#player("fast", FAST)];
    return h("div", { class: "row transport" }, back, on, ...players, slider);
  }

  /**
   * @param {"play" | "fast"} speed
   * @param {string} path
   */
  #player(speed, path) {
    const toggle = () => (this.#playing === speed ? this.#goTo(this.#number) : this.#play(speed));
    const element = iconButton(path, this.#session.t(speed), toggle);
    let wasOn = false;
    this.#views.push(() => {
      const isOn = this.#playing === speed;
      element.setAttribute("aria-pressed", String(isOn));
      if (isOn !== wasOn) fill(element, icon(isOn ? PAUSE : path));
      wasOn = isOn;
    });
    return element;
  }

  /** A button for each finding, which says how often it has been given and goes to the next. */
  #totals() {
    const { t } = this.#session;
    const { totals } = this.#search.moment(0);
    const buttons = totals.map(({ finding }, index) => {
      const soFar = h("strong");
      const jump = () => this.#goTo(this.#search.moment(this.#number).totals[index].next);
      const element = h(
        "button",
        { type: "button", onclick: jump },
        t(`finding-${finding}`),
        soFar,
      );
      this.#views.push((moment) => {
        soFar.textContent = formatNumber(moment.totals[index].soFar);
        element.setAttribute("aria-current", String(moment.finding === finding));
      });
      return element;
    });
    const label = h("span", { class: "quiet" }, t("skipTo"));
    return h(
      "div",
      { class: "row totals", role: "group", "aria-label": t("skipTo") },
      label,
      ...buttons,
    );
  }

  /** @param {"play" | "fast"} speed */
  #play(speed) {
    const stride = speed === "fast" ? Math.ceil(this.#last / FAST_STEPS) : 1;
    const advance = () => {
      const next = this.#number + stride;
      if (next >= this.#last) this.#goTo(next);
      else this.#show(next);
    };
    clearInterval(this.#timer);
    this.#timer = setInterval(advance, speed === "fast" ? FAST_MILLISECONDS : STEP_MILLISECONDS);
    this.#playing = speed;
    this.#show(this.#number === this.#last ? 0 : this.#number);
  }

  /**
   * Stops playing, at candidate `number`.
   * @param {number} number
   */
  #goTo(number) {
    clearInterval(this.#timer);
    this.#playing = undefined;
    this.#show(number);
  }

  /** @param {number} number */
  #show(number) {
    const { t } = this.#session;
    this.#number = Math.max(0, Math.min(number, this.#last));
    const moment = this.#search.moment(this.#number);
    this.#judgement.setAttribute("aria-live", this.#playing ? "off" : "polite");
    this.#position.textContent = t("candidateOf", {
      number: this.#number + 1,
      total: this.#last + 1,
    });
    this.#cells.textContent = moment.cells.map(([x, y]) => ` (${x + 1}, ${y + 1})`).join("");
    this.#finding.textContent = t(`finding-${moment.finding}`);
    this.#finding.dataset.finding = moment.finding;
    this.#reason.textContent = t(`because-${moment.finding}`, { number: moment.shape ?? 0 });
    fill(this.#kept, ...moment.kept.map((kept) => this.#keptShape(kept, moment)));
    for (const view of this.#views) view(moment);
  }

  /**
   * @param {Kept} kept
   * @param {Moment} moment
   */
  #keptShape({ number, card }, { shape }) {
    const naming = { "aria-label": spoken(this.#session, card) };
    const properties = { class: number === shape ? "tile current" : "tile", ...naming };
    return h("li", properties, h("span", { class: "number" }, String(number)), figure(card));
  }
}
