// Why a file did not load. Browsers give much the same error for every cause, so this asks the host.

const PATIENCE_MILLISECONDS = 2000;

/**
 * @param {Error} error
 * @returns {Promise<"policy" | "updated" | "connection" | "unknown">} With `unknown`, the file is
 *   there now.
 */
export async function causeOf({ message }) {
  if (/security.policy|\bCSP\b|unsafe-eval/i.test(message)) return "policy";
  // Safari names no file. This script then stands in, since most new builds replace it too.
  const address = /https?:\S+\.(js|wasm|txt)/.exec(message)?.[0] ?? import.meta.url;
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  let isBarred = false;
  /** @param {SecurityPolicyViolationEvent} event */
  const onViolation = ({ blockedURI, disposition }) => {
    isBarred ||= disposition === "enforce" && address.startsWith(blockedURI);
  };
  globalThis.addEventListener?.("securitypolicyviolation", onViolation, { signal });
  try {
    const { status } = await fetch(address, { method: "HEAD", cache: "no-store", signal });
    return status === 404 ? "updated" : "unknown";
  } catch {
    // A violation is reported a turn later.
    await new Promise((resolve) => setTimeout(resolve));
    return isBarred ? "policy" : "connection";
  }
}
