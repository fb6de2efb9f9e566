// The buttons of a game: the pad under the board, and the rail beside it.

import { Button, IconButton } from "../../../ui/controls.js";
import { css } from "../../../ui/dom.js";
import { Icon, LEFT, RIGHT } from "../../../ui/icons.js";
import { Fragment, h } from "../../../ui/preact.js";
import { useGlance } from "../glance.js";
import { CONTROLS, act } from "./playing.js";

/** @typedef {import("../types.js").Stage<import("../types.js").EditSession>} Stage */

export const padStyles = css`
  .thumb-pad {
    grid-column: 1 / -1;
    display: flex;
    gap: 6px;
  }
  .thumb-pad button.square {
    flex: 1;
    padding: 0 6px;
    white-space: nowrap;
  }
  .thumb-pad .primary {
    min-width: fit-content;
  }
  .rail {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .rail button {
    flex: 1 1 auto;
    gap: 0;
    padding: 0 4px;
    font-size: 14px;
  }
  .rail .icon {
    margin: 0 -3px;
  }
  .gesture {
    width: 100%;
    font-size: 12px;
    line-height: 1.3;
  }
  @container (max-width: 400px) {
    .compact .rail {
      flex-flow: column;
      height: 100%;
    }
    .compact .rail button {
      flex: none;
    }
    .compact .gesture {
      flex: 1;
    }
    /* A lesson's words may have left it no room. */
    .page .gesture {
      container-type: size;
    }
  }
  @container (max-height: 80px) {
    .gesture span {
      display: none;
    }
  }
  /* A lesson's page has no height to spare, so the pad stands beside the board. */
  @container (min-width: 401px) {
    .page .board {
      grid-row: span 2;
    }
    .page .thumb-pad {
      grid-column: 2;
    }
    .page .rail {
      margin-top: auto;
    }
  }
`;

/** @param {Stage} stage */
export function Pad(stage) {
  const { session } = stage;
  const { t } = session;
  const isAvailable = useGlance(session, () => Boolean(session.glance.hand));
  const buttons = CONTROLS.map(({ name, command, path }) => {
    const press = { key: name, isAvailable, onClick: () => act(stage, command) };
    if (path) return h(IconButton, { ...press, icon: path, label: t(name) });
    return h(Button, { ...press, class: "square primary" }, t(name));
  });
  return h("div", { class: "thumb-pad", role: "group", "aria-label": t("controls") }, buttons);
}

/** @param {Stage} stage */
export function Gesture({ session }) {
  return h("p", { class: "gesture quiet" }, h("span", {}, session.t("gesture")));
}

/**
 * Back and Forward, which only move through the game.
 * @param {Stage} stage
 */
export function BackAndForward(stage) {
  const { session } = stage;
  const { t, host, view } = session;
  const made = useGlance(session, () => session.glance.progress.moves);
  const back = { isAvailable: made > 0, onClick: () => act(stage, { look: "back" }) };
  const forward = {
    isAvailable: made < view.playback.moves,
    onClick: () => act(stage, { look: "forward" }),
  };
  // The lesson's own Back and Next stand just below, and mean something else.
  if (host.isPage) return h(Button, { ...back, class: "square" }, t("takeBack"));
  return h(
    Fragment,
    {},
    h(Button, back, h(Icon, { path: LEFT }), t("backWord")),
    h(Button, forward, t("forwardWord"), h(Icon, { path: RIGHT })),
  );
}

/** @param {Stage} stage */
export function RetryButton(stage) {
  const { t, view } = stage.session;
  const naming = { title: t("retryQueue"), "aria-label": t("retryQueue") };
  const onClick = () => act(stage, { edit: "retry" });
  return h(Button, { ...naming, isAvailable: view.playback.moves > 0, onClick }, t("retryWord"));
}
