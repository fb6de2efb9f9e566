// The dialog that turns picked shapes into a chain.

import { button, setAvailable } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { css, fill, h } from "../../../ui/dom.js";
import { checkbox } from "../../../ui/forms.js";
import { runJob } from "../../../runtime/jobs.js";
import { Work } from "../../../runtime/work.js";
import { workBar } from "../../../ui/work-bar.js";
import { thumbnail } from "../../../ui/picture/thumbnail.js";

const styles = css`
  .composer {
    display: grid;
    grid-template-columns: min(190px, 42%) minmax(0, 1fr);
    gap: 16px;
  }
  .composer .preview {
    align-self: start;
    aspect-ratio: 6 / 13;
  }
  .composer .preview:empty {
    border-radius: 12px;
    background: var(--well);
  }
  .composer canvas {
    width: 100%;
    height: 100%;
  }
  .composer .stack {
    gap: 6px;
  }
  .composer .headline {
    font-size: 24px;
  }
  .composer [role="status"] {
    min-height: 76px;
  }
`;

/**
 * @param {import("../types.js").Session} session
 * @param {string[]} names The shapes, in the order in which they were picked.
 * @param {(code: string) => void} open Goes to the chain.
 */
export async function openComposer({ host, t }, names, open) {
  host.adopt(styles);
  const content = h("div", { class: "stack" });
  const dialog = openDialog(host, t("composeTitle"), content);
  dialog.element.classList.add("steady");
  const search = new Work(dialog.signal);

  const preview = h("div", { class: "preview" });
  const result = h("div", { role: "status" });
  const anyOrder = checkbox(t("anyOrder"), compose);
  const flip = checkbox(t("flip"), compose);
  let seed = 0;
  const opener = button(t("openChain"), openChain, { class: "primary" });
  /** The board for the settings as they stand, once it has been found. */
  let code = "";
  /** Whether "Open this chain" was pressed before then. */
  let isAwaited = false;

  async function compose() {
    code = "";
    isAwaited = false;
    fill(result);
    fill(preview);
    const request = {
      shapes: names,
      anyOrder: anyOrder.input.checked,
      flip: flip.input.checked,
      seed,
    };
    await search.run(async (job) => {
      const composed = await runJob("search", "Compose", request, job);
      return { ...composed, picture: await thumbnail(composed.code, host) };
    }, show);
  }

  /** @param {{ code: string, leftovers: number, picture: HTMLElement }} composed */
  function show({ code: found, leftovers, picture }) {
    code = found;
    if (isAwaited) return openChain();
    fill(preview, picture);
    const headline = h("p", { class: "headline" }, t("chain", { count: names.length }));
    const ending = leftovers ? t("leftovers", { count: leftovers }) : t("allClear");
    fill(result, headline, h("p", { class: "quiet" }, ending));
  }

  function composeAnother() {
    seed += 1;
    compose();
  }

  function openChain() {
    isAwaited = true;
    if (!code) return;
    dialog.element.close();
    open(code);
  }

  search.watch(() => {
    isAwaited &&= search.state === "running";
    setAvailable(opener, search.state !== "stopped");
  }, dialog.signal);
  const settings = [result, anyOrder.element, flip.element];
  content.append(
    h("div", { class: "composer" }, preview, h("div", { class: "stack" }, ...settings)),
    h("div", { class: "row" }, opener, button(t("another"), composeAnother)),
    workBar(host, search, t("composeTitle"), dialog.signal),
  );
  await compose();
}
