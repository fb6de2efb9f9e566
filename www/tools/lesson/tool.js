// <popomino-lesson>: pages of the other tools, each shown by an element of its own.

import { loaded } from "../../runtime/errors.js";
import { loadModule } from "../../runtime/modules.js";
import { Session } from "../../runtime/session.js";
import { WidgetActions } from "../../ui/actions.js";
import { h } from "../../ui/preact.js";
import { loadWords } from "../../ui/strings.js";
import { Pages } from "./pages.js";
import { Reader } from "./reader.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";

/** An untitled lesson of one empty board. */
const BLANK = "title:";

/** @type {import("../../runtime/tool.js").Open} */
export async function open(source, { playground }) {
  const [{ LessonEditor, readOne }, code] = await Promise.all([loadModule("chain"), source.read()]);
  const editor = new LessonEditor(code ?? readOne(BLANK, { tool: "lesson" }).code);
  return {
    editor,
    async prepare(language) {
      const [t, layout] = await Promise.all([
        loadWords(language, catalog),
        playground ? loaded(import("./playground.js")) : { build: buildWidget },
      ]);
      return (host) => {
        host.adopt(styles);
        const session = new Session(host, editor, t, undefined);
        return { session, showsCaption: true, result: () => null, ...layout.build(session) };
      };
    },
  };
}

/** @param {import("./types.js").Session} session */
function buildWidget(session) {
  const pages = new Pages(session);
  // A lesson is edited in the playground, and its puzzles are played as they are.
  const draw = () =>
    h("div", {}, h(Reader, { session, pages }), h(WidgetActions, { session, canTry: false }));
  return {
    draw,
    settled: pages.ready(),
    /** @param {1 | -1} direction */
    async advance(direction) {
      await pages.ready();
      const hasStep = pages.canStep(direction);
      pages.step(direction);
      return hasStep;
    },
    play: () => pages.ready().then(() => pages.inView.play()),
  };
}
