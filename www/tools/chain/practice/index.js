// The Practice tab, which the playground loads when it is first asked for.

import { catalog as courseCatalog } from "../../../course/strings/index.js";
import { useFollow, useLifetime } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h, useState } from "../../../ui/preact.js";
import { loadWords } from "../../../ui/strings.js";
import { useWork } from "../../../ui/work.js";
import { Build } from "./build.js";
import { Closing } from "./closing.js";
import { Home } from "./home.js";
import { LessonPage } from "./lesson.js";
import { Opening } from "./opening.js";
import { placeInCourse } from "./progress.js";
import { Puzzle } from "./puzzle.js";
import { Reading } from "./reading.js";
import { record } from "./record.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";
import { Trainer } from "./trainer.js";

/** @import { Desk } from "../playground/bench.js" */
/** @import { Words } from "./types.js" */

/** @type {Record<string, ((props: any) => import("../../../ui/preact.js").Children) | undefined>} */
const SCREENS = {
  lesson: LessonPage,
  closing: Closing,
  puzzle: Puzzle,
  opening: Opening,
  reading: Reading,
  build: Build,
};

/** @param {import("../types.js").Session} session */
export async function prepare({ host }) {
  const t = await loadWords(host.language, catalog, courseCatalog);
  host.adopt(styles);
  return (/** @type {Desk} */ desk) => h(Practice, { ...desk, t });
}

/** @param {Desk & { t: Words }} props */
function Practice(props) {
  const { session, tabs, t } = props;
  const work = useWork();
  const [trainer] = useState(() => new Trainer(session, t, work));
  const { task } = trainer;
  useFollow(record);
  useLifetime(() => {
    const place = tabs.wanted === "course" && placeInCourse(record.tries);
    if (place) trainer.lesson(place.name, place.page);
    if (tabs.wanted === "puzzles") trainer.puzzle();
    tabs.wanted = undefined;
  });

  const [isDismissed, setDismissed] = useState(false);
  const unkept = t(record.isTooNew ? "recordTooNew" : "recordNotKept");
  const floating = { language: session.host.language, class: "floating" };
  // A screen's coach is fixed to one form and one target, so each lesson and form gets a new screen.
  const key = [task.kind, Object(task).name, Object(task).form].join();
  return h(
    Fragment,
    {},
    h(SCREENS[task.kind] ?? Home, { ...props, key, trainer, task }),
    h(Alert, { ...floating, error: work.error, retry: work.retry, onClose: () => work.reset() }),
    h(Alert, {
      ...floating,
      error: !record.isSaved && !isDismissed && unkept,
      onClose: () => setDismissed(true),
    }),
  );
}
