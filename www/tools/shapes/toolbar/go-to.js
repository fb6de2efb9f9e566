// The menu that jumps to a shape, by its number or at random.

import { Button } from "../../../ui/controls.js";
import { Field } from "../../../ui/forms.js";
import { useLifetime } from "../../../ui/hooks.js";
import { Menu } from "../../../ui/menu.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h, useRef, useState } from "../../../ui/preact.js";
import { filtersInUse } from "../filters.js";
import { focusToGallery } from "../focus.js";

/** @import { Props } from "../types.js" */

/** So many shapes are seen at a glance, and need no way to jump among them. */
const SHORT_LIST = 20;

/** @param {Props} props */
export function GoToMenu({ session }) {
  const { listing } = session.work;
  const label = session.t("goTo");
  if (listing.isWhole && listing.count <= SHORT_LIST) {
    return h("div", { class: "menu blank" }, h(Button, {}, label));
  }
  const random = async () => {
    const isWhole = listing.isWhole || (await listing.whenComplete());
    if (isWhole && listing.count > 0) listing.inspect(Math.floor(Math.random() * listing.count));
  };
  return h(
    Menu,
    {
      label,
      face: label,
      ref: focusToGallery,
      form: (menu) => h(NumberForm, { session, ...menu }),
    },
    h("hr", {}),
    h(Button, { onClick: random }, session.t("random")),
  );
}

/** @param {Props & { isOpen: boolean, close: () => void }} props */
function NumberForm({ session, isOpen, close }) {
  const { host, t } = session;
  const { listing } = session.work;
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [isRefused, setRefused] = useState(false);
  useLifetime(() => isOpen && input.current?.select(), [isOpen]);
  useLifetime(() => setRefused(false), [isOpen, listing.key]);

  /** @param {SubmitEvent} event */
  const onSubmit = async (event) => {
    event.preventDefault();
    // Digits may be full-width, and grouped as the cards have them.
    const digits = input.current?.value.normalize("NFKC").replace(/[\s,#]/g, "") ?? "";
    const number = /^\d+$/.test(digits) ? Number(digits) : 0;
    const isListed = () => number >= 1 && number <= listing.count;
    const isKnown = isListed() || listing.isWhole || (await listing.whenComplete());
    if (!isKnown) return;
    if (!isListed()) return setRefused(true);
    close();
    listing.inspect(number - 1);
  };
  const label = t(filtersInUse(session) > 0 ? "filteredNumber" : "shapeNumber");
  const field = h("input", { ref: input, inputMode: "numeric", enterkeyhint: "go", size: 11 });
  return h(
    Fragment,
    {},
    h(
      "form",
      { class: "go-to", onSubmit },
      h(Field, { label }, field),
      h("button", { class: "primary" }, t("go")),
    ),
    h(Alert, {
      language: host.language,
      error: isRefused && t("goToRange", { last: listing.count }),
    }),
  );
}
