// What is said of each reason why a shape tiles the plane, or does not.

const PATTERNS = /** @type {const} */ ({
  shifts: "planeShifts",
  turns: "planeTurns",
  flips: "planeFlips",
});
const FIRST_RINGS = /** @type {const} */ (["planeNoRing", "planeOneRing"]);

/**
 * @param {import("../../types.js").Session["t"]} t
 * @param {import("../../../../wasm/types.js").PlaneReason} reason
 * @returns {{ answer: string, why: string, title: string }} The title is the picture's.
 */
export function wordsFor(t, reason) {
  switch (reason.kind) {
    case "pattern": {
      const why = t(PATTERNS[reason.moves], { count: reason.copies });
      return { answer: t("yes"), why, title: t("planePattern") };
    }
    case "hole":
      return { answer: t("no"), why: t("planeHole"), title: t("planeHolePicture") };
    case "blocked": {
      const why = t(FIRST_RINGS[reason.times - 1] ?? "planeRings", { count: reason.times });
      return { answer: t("no"), why, title: t("planeAttempt") };
    }
    case "unknown":
      return { answer: t("planeUnknown"), why: t("planeUnsettled"), title: "" };
  }
}
