// What index.html and embed.html say when their own scripts have not arrived. The build copies what
// this imports into it, so that it needs no other file.

import { failures } from "../runtime/errors.js";
import { pickLanguage } from "../runtime/i18n.js";
import { strings } from "../ui/strings.js";

/** A page removes its `.unstarted` once it runs, and this then does nothing. */
export function offerReload() {
  const place = document.querySelector(".unstarted");
  if (!(place instanceof HTMLElement)) return;
  const asked = new URLSearchParams(location.search).get("lang");
  const language = pickLanguage([asked, ...navigator.languages]);
  const retry = document.createElement("button");
  retry.textContent = strings.retry[language];
  retry.addEventListener("click", () => location.reload());
  place.setAttribute("role", "alert");
  place.style.animation = "none";
  place.replaceChildren(failures["load-failed"][language], " ", retry);
}
