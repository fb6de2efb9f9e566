// The Tiling tool: a board with its controls, and beside it the answer.

import { loaded } from "../../runtime/errors.js";
import { loadModule } from "../../runtime/modules.js";
import { monthNames } from "../../runtime/months.js";
import { Session } from "../../runtime/session.js";
import { tellOfSolves } from "../../runtime/solved.js";
import { h } from "../../ui/preact.js";
import { loadWords } from "../../ui/strings.js";
import { nameOf } from "./headline.js";
import { Layout } from "./layout.js";
import { Solver } from "./solver.js";
import { catalog } from "./strings/index.js";

/** @import { Session as TilingSession, TilingModule } from "./types.js" */

const EXAMPLE = "tool: tiling";
/** `ready` does not wait longer than this for a first tiling. */
const READY_MILLISECONDS = 5000;

/** @type {import("../../runtime/tool.js").Open} */
export async function open(source, { attribute, editable, isTriedOut, playground, signal }) {
  const pieces = attribute("pieces");
  const more = pieces === null ? {} : { tiling: { pieces } };
  const [module, code] = await Promise.all([loadModule("tiling"), source.read(more)]);
  const example = () => module.readOne(EXAMPLE, { tool: "tiling", ...more }).code;
  const editor = new module.TilingEditor(code ?? example());
  // A reader who asks to try it gets to play.
  if (isTriedOut) {
    editor.run({ mode: "play" });
    editor.run({ settings: { isAuthor: false } });
  }
  const solver = new Solver(signal);
  return {
    editor,
    async prepare(language) {
      const [t, editing, added] = await Promise.all([
        loadWords(language, catalog),
        editable ? loaded(import("./editing.js")) : undefined,
        playground ? loaded(import("./playground.js")) : undefined,
      ]);
      return (host) => mount(new Session(host, editor, t, solver), module, editing, added);
    },
  };
}

/**
 * @param {TilingSession} session
 * @param {TilingModule} module
 * @param {typeof import("./editing.js")} [editing]
 * @param {typeof import("./playground.js")} [playground]
 * @returns {import("../../runtime/tool.js").Tool}
 */
function mount(session, module, editing, playground) {
  const { host, editor, work: solver } = session;
  solver.follow(session);
  session.run({ look: { months: monthNames(host.language) } });
  tellOfSolves(session, () => session.status.mode === "play" && session.view.complete);
  return {
    session,
    draw: () => h(Layout, { session, module, editing, Cards: playground?.Cards }),
    showsCaption: host.editable && !host.isPage,
    result: () => (showsAnswer(session) ? editor.report() : null),
    get settled() {
      const isPlaying = session.status.mode === "play";
      return isPlaying ? undefined : solver.firstTilingWithin(READY_MILLISECONDS);
    },
    advance: (direction) => session.status.mode === "solutions" && solver.pager.advance(direction),
    headline: () => nameOf(session),
    share: playground && (() => playground.share(session)),
    // Somebody who has stepped to a tiling means to save that one.
    savedCode: () =>
      solver.pager.number && !session.view.isPuzzle ? editor.sharedCode(false) : editor.code(),
  };
}

/** @param {TilingSession} session */
function showsAnswer({ status, view }) {
  return view.complete || (view.goal === "fit" && view.hasTiling && status.mode === "solutions");
}
