// The dialog that turns picked shapes into a chain.

import { runJob } from "../../../runtime/jobs.js";
import { Button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { css } from "../../../ui/dom.js";
import { Checkbox } from "../../../ui/forms.js";
import { Thumbnail } from "../../../ui/picture/thumbnail.js";
import { Fragment, h, useState } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
import { focusToDialog } from "../focus.js";
import { useQuestion } from "../question.js";

/** @import { Props, Session } from "../types.js" */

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
  /* At the foot, the settings stay put as the result comes and goes. */
  .composer .stack {
    grid-template-rows: 1fr;
    gap: 6px;
  }
  .composer .headline {
    font-size: 24px;
  }
`;

/**
 * @param {Session} session
 * @param {string[]} names The shapes, in the order in which they were picked.
 * @param {(code: string) => void} open Goes to the chain.
 */
export function openComposer(session, names, open) {
  session.host.adopt(styles);
  openDialog(session.host, { title: session.t("composeTitle") }, ({ close }) => {
    /** @param {string} code */
    const onOpen = (code) => {
      close();
      open(code);
    };
    return h(Composer, { session, names, onOpen });
  });
}

/** @param {Props & { names: string[], onOpen: (code: string) => void }} props */
function Composer({ session: { host, t }, names, onOpen }) {
  const [request, setRequest] = useState({ shapes: names, anyOrder: false, flip: false, seed: 0 });
  const { question: search } = useQuestion(
    (job) => runJob("search", "Compose", request, job),
    [request],
  );
  const { answer } = search;
  const openChain = async () => {
    const composed = await search.answered();
    if (composed) onOpen(composed.code);
  };
  const another = () => setRequest({ ...request, seed: request.seed + 1 });
  /** @param {"anyOrder" | "flip"} name */
  const setting = (name) =>
    h(Checkbox, {
      label: t(name),
      checked: request[name],
      onChange: (isOn) => setRequest({ ...request, [name]: isOn }),
    });

  const ending = answer?.leftovers ? t("leftovers", { count: answer.leftovers }) : t("allClear");
  const result = h(
    "div",
    { role: "status" },
    answer && h("p", { class: "headline" }, t("chain", { count: names.length })),
    answer && h("p", { class: "quiet" }, ending),
  );
  const opener = { class: "primary", isAvailable: search.state !== "stopped", onClick: openChain };
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "composer" },
      h("div", { class: "preview" }, answer && h(Thumbnail, { code: answer.code, place: host })),
      h("div", { class: "stack" }, result, setting("anyOrder"), setting("flip")),
    ),
    h(
      "div",
      { class: "row" },
      h(Button, opener, t("openChain")),
      h(Button, { onClick: another }, t("another")),
    ),
    h(WorkBar, { host, work: search, label: t("composeTitle"), cancelRef: focusToDialog }),
  );
}
