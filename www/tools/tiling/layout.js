// Where each part of the Tiling tool goes, and in which modes it shows.

import { WidgetActions } from "../../ui/actions.js";
import { classes } from "../../ui/controls.js";
import { Segmented, formStyles } from "../../ui/forms.js";
import { useLifetime } from "../../ui/hooks.js";
import { NoticeBox } from "../../ui/notice.js";
import { h, useMemo } from "../../ui/preact.js";
import { AnswerCard } from "./answer.js";
import { AuthorButton } from "./author.js";
import { Board, useBoard } from "./board.js";
import { DatePicker } from "./calendar.js";
import { useEditNotice } from "./edit-notice.js";
import { detailOf, headlineOf } from "./headline.js";
import { LeftOver } from "./piece-summary.js";
import { ColoringRows } from "./reason.js";
import { SolutionControls } from "./solutions.js";
import { styles } from "./styles/index.js";
import { Tray } from "./tray.js";

/** @import { BoardHandle } from "./board.js" */
/** @import { Session, TilingModule } from "./types.js" */

const MODES = /** @type {const} */ (["set", "solutions", "play"]);

/**
 * @param {object} props
 * @param {Session} props.session
 * @param {TilingModule} props.module
 * @param {typeof import("./editing.js")} [props.editing] Is there if the tiling can be edited.
 * @param {typeof import("./playground.js").Cards} [props.Cards] The playground's own.
 */
export function Layout({ session, module, editing, Cards }) {
  const { host, status } = session;
  for (const sheet of [formStyles, editing?.menuStyles, styles]) if (sheet) host.adopt(sheet);
  const board = useBoard(session);
  const isSetting = editing && status.mode === "set";
  return h(
    "div",
    { class: classes("tiling", host.playground ? "full" : "compact") },
    host.editable && h(ModeBar, { session }),
    !isSetting && h(Caption, { session }),
    h(Stage, { session, module, board, editing }),
    h(
      "div",
      { class: "side stack" },
      h(AnswerCard, { session }),
      h(LeftOver, { session }),
      isSetting && h(editing.PiecesCard, { session }),
      Cards ? h(Cards, { session, board }) : h(Actions, { session }),
    ),
    editing && h(editing.Keys, { session, board }),
  );
}

/**
 * The board, with the controls of the mode.
 * @param {{ session: Session, module: TilingModule, board: BoardHandle, editing?: typeof import("./editing.js") }} props
 */
function Stage({ session, module, board, editing }) {
  const { t, host, status, view } = session;
  const notice = useEditNotice(session);
  const isSetting = editing && status.mode === "set";
  const play = editing
    ? h(editing.PlayControls, { session, board })
    : h(Tray, { session, number: "left" });
  return h(
    "div",
    { class: "stage stack" },
    // These change the board's size, and would move under the pointer if they were below it.
    isSetting && h(editing.RegionControls, { session, module, notice }),
    host.editable && !host.isPage && view.isCalendar && h(DatePicker, { session }),
    h(Board, { session, board, label: t("board") }),
    isSetting && h(NoticeBox, { notice, language: host.language }),
    isSetting && h(Caption, { session }),
    status.mode === "solutions" && h(SolutionControls, { session, board }),
    status.mode === "play" && play,
    host.editable && h(Help, { session }),
    h(Letters, { session }),
    h(ColoringRows, { session }),
  );
}

/** @param {{ session: Session }} props */
function Actions({ session }) {
  const { host, status, view } = session;
  // In a post, a puzzle without Check does not offer its answer either.
  const offersAnswer = host.editable && view.hints && !status.settings.isAuthor;
  return h(WidgetActions, { session }, offersAnswer && h(AuthorButton, { session }));
}

/** @param {{ session: Session }} props */
function ModeBar({ session }) {
  const { t, host, status, view } = session;
  const { isAuthor } = status.settings;
  // A lesson's page is in Play only as a puzzle, so its writer sees what readers will get.
  const isMisleading = host.isPart && status.mode === "play" && !view.isPuzzle;
  useLifetime(() => isMisleading && session.run({ mode: "solutions" }), [isMisleading]);
  const tabs = h(Segmented, {
    label: t("mode"),
    options: MODES.map((mode) => /** @type {const} */ ([mode, t(mode)])),
    value: status.mode,
    onChoose(mode) {
      if (host.isPart && mode === "play") session.run({ edit: { puzzle: true } });
      session.run({ mode });
    },
  });
  // On a phone the answer is below the fold, so it is repeated here.
  const brief = isAuthor || view.complete ? headlineOf(session) : detailOf(session);
  return h(
    "div",
    { class: classes("modes", !isAuthor && "for-player") },
    isAuthor && tabs,
    h("strong", { class: "brief", "aria-hidden": true }, brief),
  );
}

/**
 * Clear removes a caption and Undo brings it back, so it stands below the tabs and Set's toolbar.
 * Where nothing can remove it, the frame shows it.
 * @param {{ session: Session }} props
 */
function Caption({ session: { host, status } }) {
  if (!status.caption || !host.editable || host.isPage || host.isPart) return null;
  return h("p", { class: "caption", dir: "auto" }, status.caption);
}

/** @param {{ session: Session }} props */
function Help({ session: { t, status, view, work: solver } }) {
  if (status.mode === "solutions" && solver.obstacle) return null;
  const isFixed = status.mode === "play" && view.freedom === "asGiven";
  return h("p", { class: "quiet help" }, t(isFixed ? "playAsGivenHelp" : `${status.mode}Help`));
}

/** The board as rows of letters, for screen readers. @param {{ session: Session }} props */
function Letters({ session: { t, editor, view } }) {
  const rows = useMemo(() => editor.report().grid.join(" / "), [view.position]);
  return h("p", { class: "for-screen-readers" }, t("letters", { rows }));
}
