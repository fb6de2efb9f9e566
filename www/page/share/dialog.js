// The Share dialog: the settings, one form at a time, and its preview.

import { loadModule } from "../../runtime/modules.js";
import { openDialog } from "../../ui/dialog.js";
import { adopt } from "../../ui/dom.js";
import { Segmented } from "../../ui/forms.js";
import { useFollow } from "../../ui/hooks.js";
import { Fragment, h, useState } from "../../ui/preact.js";
import { loadGuide } from "../guides.js";
import { IframeForm, LinkForm, ScriptForm } from "./live.js";
import { PictureForm } from "./picture.js";
import { Settings } from "./settings.js";
import { SitesForm } from "./sites.js";
import { Sitting } from "./sitting.js";
import { styles } from "./styles.js";

/** @typedef {keyof typeof FORMS} FormName */

const FORMS = {
  link: { Form: LinkForm, hasTheme: false },
  iframe: { Form: IframeForm, hasTheme: true },
  script: { Form: ScriptForm, hasTheme: true },
  picture: { Form: PictureForm, hasTheme: true },
  sites: { Form: SitesForm, hasTheme: false },
};

/** @param {import("../page.js").Page} page */
export async function show(page) {
  const [formats, guide] = await Promise.all([loadModule("formats"), loadGuide(page)]);
  const sharing = guide.name === page.toolName && page.tool?.share?.();
  if (!sharing) return;
  const sitting = new Sitting(page, sharing, formats.withCaption);
  adopt(document, styles);
  const look = { title: page.t("share"), class: "share" };
  const { signal } = openDialog(page, look, () => h(Share, { page, sitting, guide, formats }));
  signal.addEventListener("abort", () => sitting.keepCaption());
}

/** @param {Pick<import("./parts.js").FormProps, "page" | "guide" | "formats"> & { sitting: Sitting }} props */
function Share({ page, sitting, guide, formats }) {
  useFollow(sitting);
  const { t } = page;
  const [chosen, choose] = useState(/** @type {FormName} */ ("link"));
  const options = /** @type {FormName[]} */ (Object.keys(FORMS))
    .filter((name) => name !== "sites" || guide.sites)
    .map((name) => /** @type {const} */ ([name, t(name)]));
  const { Form, hasTheme } = FORMS[chosen];
  const captionName = guide.captionName ?? t("caption");
  const settings = h(Settings, { page, sitting, captionName, hasTheme });
  return h(
    Fragment,
    {},
    h(Segmented, { label: t("forms"), options, value: chosen, onChoose: choose }),
    h(Form, { page, subject: sitting.subject, settings, guide, formats }),
  );
}
