// <popomino-lesson>: pages of the other tools, each shown by an element of its own.

import { loaded } from "../../runtime/errors.js";
import { loadModule } from "../../runtime/modules.js";
import { Session } from "../../runtime/session.js";
import { loadWords } from "../../ui/strings.js";
import { reader } from "./reader.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";

/** An untitled lesson of one empty board. */
const BLANK = "title:";

/** @type {import("../../runtime/tool.js").Open} */
export async function open({ code, text = BLANK, isFenced = false }, { playground }) {
  const [{ LessonEditor }, linked] = await Promise.all([
    loadModule("lesson"),
    code ?? codeOfText(text, isFenced),
  ]);
  const editor = new LessonEditor(linked);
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

/**
 * @param {string} text
 * @param {boolean} isFenced
 */
async function codeOfText(text, isFenced) {
  const usual = (await loadModule("source")).readTidy(text);
  if (usual) return usual;
  const { readSource, readBoard } = await loadModule("formats");
  return readSource(text, "chain", isFenced)?.codes[0] ?? readBoard(text, false);
}

/** @param {import("./types.js").Session} session */
function buildWidget(session) {
  const { root, actions, signal } = session.host;
  const { element, settled } = reader(session, signal);
  root.append(element, actions);
  // A lesson is edited in the playground, and its puzzles are played as they are.
  return { settled, hasNothingToTry: true };
}
