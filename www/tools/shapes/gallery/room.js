import { useLifetime } from "../../../ui/hooks.js";
import { useRef, useState } from "../../../ui/preact.js";

/**
 * The height of the element that is given `ref`, and the width of its first child, as they were
 * when it was last shown. It is a new object each time that it is shown again.
 */
export function useRoom() {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLifetime((signal) => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const width = element.firstElementChild?.clientWidth;
      if (width) setRoom({ width, height: element.clientHeight });
    };
    // Drawing changes the height, which an observer may not do itself.
    const resizes = new ResizeObserver(() => requestAnimationFrame(measure));
    resizes.observe(element);
    signal.addEventListener("abort", () => resizes.disconnect());
    measure();
  });
  return { ref, room };
}
