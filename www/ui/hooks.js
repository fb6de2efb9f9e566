// How a component follows what lies outside it.

import { useLayoutEffect, useMemo, useRef, useState } from "./preact.js";

/** Gives a function that has the component drawn again. */
export function useRedraw() {
  const [, setTurn] = useState(0);
  return () => setTurn((turn) => turn + 1);
}

/**
 * Calls `start` once the component is on screen, and again when one of `inputs` differs. The signal
 * ends before each further call, and with the component.
 * @param {(signal: AbortSignal) => unknown} start
 * @param {unknown[]} [inputs]
 */
export function useLifetime(start, inputs = []) {
  useLayoutEffect(() => {
    const life = new AbortController();
    start(life.signal);
    return () => life.abort();
  }, inputs);
}

/**
 * Draws the component again whenever `source` fires `type`.
 * @param {EventTarget | undefined} source
 * @param {string} [type]
 */
export function useFollow(source, type = "change") {
  const redraw = useRedraw();
  // Listening starts while drawing, or an effect of a child could change `source` unheard.
  const life = useMemo(() => {
    const listening = new AbortController();
    source?.addEventListener(type, redraw, { signal: listening.signal });
    return listening;
  }, [source, type]);
  useLayoutEffect(() => () => life.abort(), [life]);
}

/**
 * Holds what the latest drawing gave, for listeners that were added by an earlier one.
 * @template Value
 * @param {Value} value
 * @returns {{ current: Value }}
 */
export function useLatest(value) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/**
 * What `load` has given for these very `inputs`: neither a value nor an error until then.
 * @template Value
 * @param {(signal: AbortSignal) => Value | Promise<Value>} load
 * @param {unknown[]} inputs
 * @returns {{ value?: Value, error?: unknown, retry: () => void }}
 */
export function useLoaded(load, inputs) {
  const redraw = useRedraw();
  const [tries, setTries] = useState(0);
  /** @type {{ value?: Value, error?: unknown }} */
  const outcome = useMemo(() => ({}), [...inputs, tries]);
  useLifetime(
    async (signal) => {
      try {
        outcome.value = await load(signal);
      } catch (error) {
        outcome.error = error;
      }
      if (!signal.aborted) redraw();
    },
    [outcome],
  );
  return { ...outcome, retry: () => setTries(tries + 1) };
}

/**
 * Whether `isOn` has held for `milliseconds`.
 * @param {boolean} isOn
 * @param {number} milliseconds
 * @param {unknown} [run] The wait starts over when it differs.
 */
export function useHasLasted(isOn, milliseconds, run) {
  const redraw = useRedraw();
  const wait = useMemo(() => ({ isOver: false }), [isOn, run]);
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    const timer = setTimeout(() => {
      wait.isOver = true;
      redraw();
    }, milliseconds);
    return () => clearTimeout(timer);
  }, [wait]);
  return wait.isOver;
}
