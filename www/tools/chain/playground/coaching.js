// The buttons that call the coach, whose code and module load only when one is pressed.

import { loaded } from "../../../runtime/errors.js";
import { loadModule } from "../../../runtime/modules.js";
import { Button } from "../../../ui/controls.js";
import { useFollow, useLifetime } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { h, useState } from "../../../ui/preact.js";
import { useWork } from "../../../ui/work.js";

/** @import { CoachStyle } from "../../../wasm/types.js" */
/** @typedef {Awaited<ReturnType<typeof loadCoach>>} Coach */

/** The editors whose review outlasts a change of language. @type {WeakSet<object>} */
const reviewed = new WeakSet();

/**
 * @param {import("../types.js").Stage} stage
 * @param {CoachStyle} [style]
 */
async function loadCoach({ session, clock, board }, style) {
  const [{ prepare }] = await Promise.all([
    loaded(import("../coach/index.js")),
    loadModule("search"),
  ]);
  return prepare({ session, clock, board }, style);
}

/**
 * The coach's parts of a game, for the layout to place.
 * @param {import("./bench.js").Desk} desk
 * @param {boolean} isGame
 * @param {CoachStyle} [drillStyle] What a drill has the coach build. It then only advises.
 */
export function useCoaching(desk, isGame, drillStyle) {
  const { session, tabs, isNarrow } = desk;
  const { host, editor, t } = session;
  const isCoached = isGame && session.status.settings.isCoached;
  const [coach, setCoach] = useState(/** @type {Coach | undefined} */ (undefined));
  const loading = useWork();
  /** @param {(coach: Coach) => unknown} [then] */
  const call = (then) => {
    if (coach) return then?.(coach);
    /** @param {Coach} arrived */
    const use = (arrived) => {
      setCoach(arrived);
      then?.(arrived);
    };
    return loading.run(() => loadCoach(desk, drillStyle), use);
  };
  useLifetime(() => {
    if (isCoached || reviewed.has(editor)) call();
    else loading.reset();
  }, [isCoached]);
  useFollow(coach?.reviewer.work);

  // A coach that did not arrive is off, and the next press asks for it again.
  const isOn = isCoached && (Boolean(coach) || loading.state === "running");
  const switchOver = () =>
    isOn === isCoached ? session.changeSettings({ isCoached: !isOn }) : call();
  const toggle = h(Button, { "aria-pressed": isOn, onClick: switchOver }, t("coach"));
  const startReview = () =>
    call(({ reviewer }) => {
      reviewed.add(editor);
      reviewer.start();
    });
  useLifetime(() => {
    if (!isGame || drillStyle || !tabs.wantsReview) return;
    tabs.wantsReview = false;
    startReview();
  }, [isGame]);
  const advising = isCoached ? coach : undefined;
  const heading = h(
    "div",
    { class: "coach-top" },
    isNarrow ? h("strong", {}, t("coach")) : toggle,
    h("small", { class: "quiet" }, t("sees")),
    !drillStyle && advising?.autoplay(),
  );
  const card = h(
    "section",
    { class: "card coach", "aria-label": t("coach") },
    heading,
    advising?.advice(),
  );
  const failure = { error: loading.error, retry: loading.retry, onClose: () => loading.reset() };
  const findings = isGame ? coach?.reviewer.findings() : undefined;
  return {
    toggle,
    card: [
      (advising || !isNarrow) && card,
      h(Alert, { language: host.language, class: "floating", ...failure }),
    ],
    gist: advising?.gist(),
    reviewButton: h(Button, { onClick: startReview }, t("reviewGame")),
    review: coach?.review(findings),
    mistakes: findings?.marked,
  };
}
