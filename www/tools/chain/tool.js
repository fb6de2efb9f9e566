// The Chains tool. A widget that is only watched gets the read-only player, and any other the editor.

import { hasGoal } from "../../runtime/code.js";
import { loaded } from "../../runtime/errors.js";
import { isAskedFor, loadModule } from "../../runtime/modules.js";
import { Session } from "../../runtime/session.js";
import { loadWords } from "../../ui/strings.js";
import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { compactStyles } from "./compact-styles.js";
import { randomDeal } from "./deals.js";
import * as diagram from "./diagram.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";

/** @import { Layout } from "./types.js" */

/** @type {import("../../runtime/tool.js").Open} */
export async function open(source, { playground, editable }) {
  const code = await source.read();
  if (!editable && !hasGoal(code ?? "")) {
    const { ChainPlayer } = await loadModule(isAskedFor("chain") ? "chain" : "player");
    const player = new ChainPlayer(code);
    const isGame = player.view().playback.moves > 0;
    return documentOf(player, async () => (isGame ? loaded(import("./game.js")) : diagram));
  }
  const { ChainEditor } = await loadModule("chain");
  const editor = new ChainEditor(code, playground, randomDeal());
  return documentOf(editor, () => loaded(layoutFor(editor, playground)));
}

/**
 * A widget has no tabs, and so needs only the mode that its document opens in.
 * @param {import("../../wasm/chain.js").ChainEditor} editor
 * @param {boolean} playground
 * @returns {Promise<Layout>}
 */
function layoutFor(editor, playground) {
  if (playground) return import("./playground/layout.js");
  return editor.status().mode === "play"
    ? import("./edit/play-widget.js")
    : import("./edit/paint-widget.js");
}

/**
 * @param {import("./types.js").Watched} editor
 * @param {() => Promise<Layout>} loadLayout
 * @returns {import("../../runtime/tool.js").OpenDocument}
 */
function documentOf(editor, loadLayout) {
  return {
    editor,
    async prepare(language) {
      const { catalogs = [], build } = await loadLayout();
      const t = await loadWords(language, catalog, ...catalogs);
      return (host) => {
        host.adopt(styles);
        host.adopt(compactStyles);
        const session = new Session(host, editor, t, undefined);
        const clock = new Clock(session);
        return {
          session,
          showsCaption: host.isPage,
          result: () => editor.report(),
          advance: (direction) => clock.advance(direction),
          play: () => clock.play(),
          onward: editor.onward?.bind(editor),
          ...build({ session, clock, board: new Board(session, clock) }),
        };
      };
    },
  };
}
