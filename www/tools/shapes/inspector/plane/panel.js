// The inspector's "Tiles the plane?". What is inside loads when it is first open on a shape.

import { loaded } from "../../../../runtime/errors.js";
import { css } from "../../../../ui/dom.js";
import { foldingCard } from "../../../../ui/forms.js";
import { Notice } from "../../../../ui/notice.js";

const styles = css`
  details.card.plane {
    padding: 0;
    border-width: 1px 0 0;
    border-radius: 0;
    background: none;
  }
  details.card.plane > .stack {
    gap: 8px;
    padding-bottom: 10px;
  }
`;

/** @param {import("../../types.js").Session} session */
export function planePanel(session) {
  const { host, t } = session;
  const notice = new Notice(host);
  const card = foldingCard(t("planeTitle"), "", notice.element);
  const { element } = card;
  host.adopt(styles);
  element.classList.add("plane");
  // A post's reader downloads the search only by asking for it.
  element.open = host.playground;

  let isLoading = false;
  async function load() {
    if (isLoading || !element.open || element.hidden) return;
    isLoading = true;
    try {
      const { explain } = await loaded(import("./answer.js"));
      notice.clear();
      if (!host.signal.aborted) explain(session, card);
    } catch (error) {
      isLoading = false;
      notice.showError(error, load);
    }
  }

  element.addEventListener("toggle", load);
  session.watchValue(
    () => Boolean(session.view.inspection.shape),
    (hasShape) => {
      element.hidden = !hasShape;
      load();
    },
  );
  return element;
}
