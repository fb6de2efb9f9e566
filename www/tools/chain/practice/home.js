// The first screen of Practice: the course, the four drills and the record.

import { Button, classes } from "../../../ui/controls.js";
import { Thumbnail } from "../../../ui/picture/thumbnail.js";
import { h } from "../../../ui/preact.js";
import { Boardless } from "../playground/bench.js";
import { describeChain } from "./game-words.js";
import { GamesCard, Keeping } from "./history.js";
import { homeStyles } from "./home-styles.js";
import * as progress from "./progress.js";
import { record } from "./record.js";
import { bestGame, bestOpening, bestPuzzle, bestReading } from "./tries.js";

/** @import { Children } from "../../../ui/preact.js" */
/** @typedef {import("./types.js").Drill & { tries: import("./tries.js").Tries }} Props */

/** Of each drill's small board. */
const PICTURES = {
  puzzles: "1cBL01H01H01H015l5Ik",
  openings: "1c99008E0GW00jmYUl",
  reading: "1cCSL0BN1IUMGMo0wU75a",
  build: "1cCE0094L8IVGVM2Chg7m",
};
const RECENT_OPENINGS = 20;

/** @param {import("./types.js").Drill} drill */
export function Home(drill) {
  const { session, tabs } = drill;
  const { host, status, view } = session;
  host.adopt(homeStyles);
  const props = { ...drill, tries: record.tries };
  const own = view.puzzle && status.settings.isAuthor ? "goOnEditing" : "setPuzzle";
  const setOwn = h(Button, { onClick: () => tabs.makeOwn() }, session.t(own));
  const drills = [PuzzlesCard, OpeningsCard, ReadingCard, BuildCard].map((Card) => h(Card, props));
  return h(
    Boardless,
    { desk: drill, besideTabs: h("div", { class: "beside-tabs" }, setOwn) },
    h(CourseCard, props),
    h("div", { class: "drills" }, drills),
    props.tries.games.length > 0 && h(GamesCard, props),
    h(Keeping, props),
  );
}

/** @param {Props} props */
function CourseCard({ t, trainer, tries }) {
  const lessons = progress.lessonsOf(tries);
  const place = progress.placeInCourse(tries);
  const number = lessons.findIndex(({ name }) => name === place?.name) + 1;
  const steps = lessons.map(({ name, page, share, isDone }) => {
    const look = {
      class: classes(name === place?.name && "current"),
      style: { "--share": `${100 * share}%` },
      title: t(`${name}-title`),
    };
    const done = isDone && h("span", { class: "for-screen-readers" }, t("lessonIsDone"));
    const onClick = () => trainer.lesson(name, page);
    return h("li", {}, h(Button, { ...look, onClick }, t(`${name}-label`), done));
  });
  const words = h(
    "div",
    {},
    h(
      "p",
      { class: "quiet" },
      place ? t("courseAt", { number, total: lessons.length }) : t("course"),
    ),
    h("h2", {}, place ? t(`${place.name}-title`) : t("allLessonsDone")),
  );
  const goOn =
    place &&
    h(
      Button,
      { class: "primary", onClick: () => trainer.lesson(place.name, place.page) },
      t(tries.lessons.length > 0 ? "goOn" : "begin"),
    );
  return h(
    "section",
    { class: "card course", "aria-label": t("course") },
    words,
    goOn,
    h("ol", {}, steps),
  );
}

/**
 * @param {Props & { name: keyof PICTURES, about: string, standing: unknown[], onClick: () => void,
 *   children?: Children }} props
 */
function DrillCard({ session, t, name, about, standing, onClick, children }) {
  const words = h(
    "div",
    {},
    h("h2", {}, h(Button, { onClick }, t(name))),
    h("p", { class: "quiet" }, about),
    h("p", { class: "drill-standing" }, standing.filter(Boolean).join(" · ")),
    children,
  );
  const picture = h(Thumbnail, { code: PICTURES[name], place: session.host, isCloseUp: true });
  return h("section", { class: "card drill-card", "aria-label": t(name) }, picture, words);
}

/** @param {Props} props */
function PuzzlesCard(props) {
  const { t, trainer, tries } = props;
  const level = Math.floor(progress.ratingOf(progress.PUZZLE_LADDER, tries.puzzles));
  const best = bestPuzzle(tries.puzzles)?.level ?? 0;
  const due = progress.duePuzzles(tries).length;
  const daily = t(progress.hasSolvedToday(tries) ? "dailySolved" : "dailyPuzzle");
  return h(
    DrillCard,
    {
      ...props,
      name: "puzzles",
      about: due > 0 ? t("puzzlesDue", { count: due }) : t("aboutPuzzles"),
      standing: [
        t("level", { level }),
        best > level && t("best", { best: t("level", { level: best }) }),
      ],
      onClick: () => trainer.puzzle(),
    },
    h(Button, { class: "daily", onClick: () => trainer.dailyPuzzle() }, daily),
  );
}

/** @param {Props} props */
function OpeningsCard(props) {
  const { t, trainer, tries } = props;
  const { form } = trainer.choices;
  const recent = tries.openings.filter((it) => it.form === form).slice(-RECENT_OPENINGS);
  const stood = recent.filter((it) => it.isStanding).length;
  const best = bestOpening(tries.openings, form);
  return h(DrillCard, {
    ...props,
    name: "openings",
    about: t("aboutOpenings", { form: t(`form-${form}`) }),
    standing: [
      recent.length > 0 && t("ofTheLast", { stood, total: recent.length }),
      best && t("best", { best: t("moveCount", { count: best.moves }) }),
    ],
    onClick: () => trainer.opening(),
  });
}

/** @param {Props} props */
function ReadingCard(props) {
  const { session, t, trainer, tries } = props;
  const steps = Math.floor(progress.ratingOf(progress.READING_LADDER, tries.readings));
  const best = bestReading(tries.readings);
  return h(DrillCard, {
    ...props,
    name: "reading",
    about: t("howLong"),
    standing: [
      t("upToSteps", { count: steps }),
      best && t("best", { best: session.t("chain", { count: best.chains }) }),
    ],
    onClick: () => trainer.reading(),
  });
}

/** @param {Props} props */
function BuildCard(props) {
  const { t, trainer, tries } = props;
  const best = bestGame(tries.games);
  return h(DrillCard, {
    ...props,
    name: "build",
    about: t("aboutBuild"),
    standing: [best?.chains && t("best", { best: describeChain(props, best) })],
    onClick: () => trainer.resumeBuilding(),
  });
}
