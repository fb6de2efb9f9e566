// For a board on which nothing pops: where one or two more pieces would fire the longest chain.

import { callInWorker } from "../../../runtime/jobs.js";
import { Button } from "../../../ui/controls.js";
import { useLifetime, useLoaded } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { h, useRef } from "../../../ui/preact.js";
import { pieceName } from "../words.js";

/** @import { Trigger } from "../../../wasm/types.js" */
/** @import { Session, Stage } from "../types.js" */

const MOST_LISTED = 3;

/**
 * @param {Session} session
 * @param {boolean} isPainting
 */
export function useTriggers({ view }, isPainting) {
  const isStill = (view.isPreviewing || view.steps.length === 0) && /[RGBYP]/.test(view.text);
  const position = isPainting && isStill && !view.hidesTriggers ? view.position : "";
  /** @param {AbortSignal} signal */
  const search = (signal) =>
    position ? callInWorker("search", "findTriggers", [position], signal) : [];
  const { value, error, retry } = useLoaded(search, [position]);
  // The last answer stays in view, so that the card does not flicker, but it no longer fires.
  const listed = useRef(/** @type {Trigger[]} */ ([]));
  listed.current = position && !error ? (value ?? listed.current) : [];
  const isWithheld = isStill && view.hidesTriggers;
  return { best: value?.at(0), listed: listed.current, isWithheld, error, retry };
}

/** @param {Stage & { triggers: ReturnType<typeof useTriggers> }} props */
export function TriggersCard({ triggers, ...stage }) {
  const { session } = stage;
  const { host, t, view } = session;
  const { best, listed, isWithheld, error, retry } = triggers;
  // Any two or three pieces of a colour can be made to pop; that is not worth a ghost.
  const showBest = () => best && suggest(session, best.chains > 1 ? best : undefined);
  // The editor forgets its ghosts whenever it lays the board out again.
  useLifetime(() => session.isStroking || showBest(), [view, best]);
  if (listed.length === 0 && !error && !isWithheld) return null;

  const items = listed
    .slice(0, MOST_LISTED)
    .map((trigger) => h(TriggerItem, { ...stage, trigger, onLeave: showBest }));
  const reveal = () => session.changeSettings({ isAuthor: true });
  return h(
    "section",
    { class: "card triggers" },
    h("h2", {}, t("triggers")),
    h(Alert, { language: host.language, error, retry }),
    isWithheld
      ? h(Button, { onClick: reveal }, t("showTriggers"))
      : h("ul", { inert: !best }, items),
  );
}

/** @param {Stage & { trigger: Trigger, onLeave: () => void }} props */
function TriggerItem({ session, board, trigger, onLeave }) {
  const { t } = session;
  const places = trigger.pieces.map(([x, , color]) =>
    t("triggerPiece", { piece: pieceName(t, color), column: x + 1 }),
  );
  const show = () => suggest(session, trigger);
  const fire = () => {
    show();
    session.run({ edit: "fire" });
    board.focus();
    board.reveal();
  };
  return h(
    "li",
    { onPointerEnter: show, onFocusIn: show, onPointerLeave: onLeave },
    h("strong", {}, t("chain", { count: trigger.chains })),
    h("span", {}, places.join(" + "), !trigger.reachable && h("em", {}, t("outOfReach"))),
    h(Button, { onClick: fire }, t("fire")),
  );
}

/**
 * @param {Session} session
 * @param {Trigger | undefined} trigger
 */
function suggest(session, trigger) {
  session.run({ look: { suggest: trigger?.pieces ?? [] } });
}
