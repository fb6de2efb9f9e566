// Whether the page around an element is light or dark.

const DARK_SYSTEM = "(prefers-color-scheme: dark)";
const SCHEME_TAG = "meta[name=color-scheme]";

/**
 * The page's `color-scheme` decides if it names one theme, and otherwise the system does.
 * @param {Element} element
 */
export function isOnDarkPage(element) {
  const styled = getComputedStyle(element).colorScheme;
  const declared = document.querySelector(SCHEME_TAG)?.getAttribute("content") ?? "";
  const schemes = (styled === "normal" ? declared : styled).split(/\s+/);
  const [allowsLight, allowsDark] = [schemes.includes("light"), schemes.includes("dark")];
  return allowsLight === allowsDark ? matchMedia(DARK_SYSTEM).matches : allowsDark;
}

/**
 * No event tells of a new `color-scheme`, so this watches the attributes that theme switches set.
 * @param {() => void} listener Is called when the theme may have changed.
 * @returns {() => void} Stops watching.
 */
export function watchPageTheme(listener) {
  const system = matchMedia(DARK_SYSTEM);
  const switches = new MutationObserver(listener);
  system.addEventListener("change", listener);
  for (const element of document.querySelectorAll(`html, body, ${SCHEME_TAG}`)) {
    switches.observe(element, { attributes: true });
  }
  return () => {
    system.removeEventListener("change", listener);
    switches.disconnect();
  };
}
