// A document as a link to another site, with what that cannot hold.

import { Field, Select } from "../../ui/forms.js";
import { useLoaded } from "../../ui/hooks.js";
import { EXTERNAL, Icon } from "../../ui/icons.js";
import { Alert } from "../../ui/notice.js";
import { h, useState } from "../../ui/preact.js";
import { Columns, Output } from "./parts.js";

/** @param {import("./parts.js").FormProps} form */
export function SitesForm(form) {
  const { page, subject, formats } = form;
  const { t, language } = page;
  const { sites = [] } = form.guide;
  const [site, setSite] = useState(sites[0][0]);
  const { value, error } = useLoaded(() => formats.exportLink(subject.code, site), [subject, site]);
  const link = { href: value?.url, target: "_blank", rel: "noopener" };
  const visit = value && h("a", link, t("openThere"), h(Icon, { path: EXTERNAL }));
  return h(
    Columns,
    { form, isElsewhere: true },
    h(Field, { label: t("site") }, h(Select, { options: sites, value: site, onChoose: setSite })),
    h(Alert, { language, error, notes: value?.losses }),
    h(Output, { page, label: t("link"), action: t("copyLink"), text: value?.url }, visit),
  );
}
