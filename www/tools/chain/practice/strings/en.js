/** The words of Practice. */
export const strings = {
  // The first screen
  course: "The course",
  courseAt: "The course, {number} of {total}",
  begin: "Start",
  goOn: "Go on",
  allLessonsDone: "You have finished every lesson",
  lessonIsDone: ", done",
  puzzles: "Puzzles",
  aboutPuzzles: "From real games, at your level.",
  puzzlesDue: ["{count} that you missed is due again.", "{count} that you missed are due again."],
  dailyPuzzle: "Puzzle of the day",
  dailySolved: "Puzzle of the day: solved ✓",
  level: "Level {level}",
  best: "Best: {best}",
  openings: "Openings",
  aboutOpenings: "Build {form} from any start.",
  ofTheLast: "{stood} of the last {total}",
  moveCount: ["{count} move", "{count} moves"],
  reading: "Reading",
  howLong: "How long is the chain?",
  upToSteps: "Up to {count} steps",
  build: "Build",
  aboutBuild: "A real queue, and no take-backs.",
  yourChains: "Your chains",
  pressAGame: "Press a game to open it.",

  // The record
  aboutRecord: "Your record stays in this browser. ⋯ → Saved exports it, to keep or to move.",
  eraseRecord: "Erase the record",
  aboutErasing:
    "Your place in the course, your levels, your bests and your games will be gone from this browser for good.",
  eraseIt: "Erase it",
  recordNotKept:
    "The browser's storage is full or blocked, so your latest practice is not kept. Before you leave, export it from Saved.",
  recordTooNew:
    "A newer Popomino wrote your record, so this page leaves it as it is and adds nothing. Reload the page.",

  // Every drill
  onward: "Next",
  sameQueue: "Same queue",
  gameGivenUp: "The unfinished game was given up.",
  showCells: "Small squares show the form",
  howToDrill:
    "Click a column to drop the pair, and right-click to turn it. Or use keys: ← → move, Z X turn, ↓ drops, and N goes on.",
  takeBackWord: "Take back",
  pressRetry: "Press Retry.",
  pressDrop: "{hint}. It is aimed, so press Drop.",
  gameLost: "The pile has reached the ×. Take a move back, or start a new game.",
  dailyTomorrow: "There is a new one tomorrow.",
  seconds: "{seconds} s",

  // Lessons
  lessonPage: "Page of the lesson",
  pageOfLesson: "{lesson} · {number} of {total}",
  insteadOfThat: "A wrong way. {note}",
  thisIsTheSolution: "This is the solution.",
  popSomething: "Your own game: pop a group",
  fireAtLeast: "Your own game: a chain of {count} or more",
  tooShort:
    "That was a {count}-chain, which is too short. Take moves back or play on. Coach shows a way.",
  lessonDone: "Well done! That finishes this lesson.",
  courseDone: "A 10-chain of your own! That ends the course. The drills will keep it fresh.",

  // Puzzles
  puzzleTheme: "Theme",
  puzzleLevel: "Level",
  anyTheme: "Any theme",
  "theme-trigger": "Trigger",
  "theme-extend": "Extend",
  "theme-tail": "Tail",
  "theme-dig": "Dig",
  "theme-stairs": "Stairs",
  "theme-sandwich": "Sandwich",
  "theme-gtr": "GTR",
  "theme-all-clear": "All clear",
  "task-trigger": "The chain is built. Find where it starts, and fire it.",
  "task-extend": "Add to the chain before its first step, and then fire it.",
  "task-tail": "Add to the chain after its last step, and then fire it.",
  "task-dig": "Grey nuisance has buried the trigger. It goes when a group pops beside it.",
  "task-stairs": "Finish the stairs, and fire them.",
  "task-sandwich": "Finish the sandwich, and fire it.",
  "task-gtr": "Finish the GTR, and fire it.",
  "task-all-clear": "Leave nothing on the board.",
  missedBefore: "You missed this one on an earlier day.",

  // Openings
  openingForm: "Form",
  openingStart: "The first two pairs",
  anyStart: "Any start",
  "form-gtr": "a GTR",
  "form-stairs": "stairs",
  "form-sandwich": "a sandwich",
  buildForm: "Build {form}",
  aboutForm: "In as few moves as you can. Put the colours that it does not need out of its way.",
  "form-stands": "It stands, after move {count}.",
  "form-spoilt": "Move {count} spoilt it: it can no longer be finished.",
  "form-building": "The game was over before the form was finished.",
  coachStood: "The coach builds it in {count} moves.",
  coachFailed: "The coach could not build it from this queue.",
  coachsWay: "Watch the coach",
  coachsGame: "This is how the coach plays the same queue.",

  // Reading
  lands: "{piece} lands in column {column}",
  answers: "Answer",
  readRight: "Right: a {count}-chain.",
  readWrong: "No, it is a {count}-chain. Watch each step.",

  // Build
  buildGoal: "Build the longest chain that you can",
  buildRules: "There are no take-backs. The first chain of two or more ends the game.",
  splits: ["{count} pair split", "{count} pairs split"],
  time: "{minutes} min {seconds} s",
  newBest: "Your best yet!",
  reviewIt: "Review",

  // The idea of a puzzle
  "idea-trigger":
    "The chain began with {piece}, in column {column}. To find a trigger, trace the steps backwards.",
  "idea-extend": [
    "{count} more step went in front of the old trigger, so {piece} fires it.",
    "{count} more steps went in front of the old trigger, so {piece} fires it.",
  ],
  "idea-tail": [
    "Pieces left at the far end fell together, and added {count} step.",
    "Pieces left at the far end fell together, and added {count} steps.",
  ],
  "idea-dig": "A pop beside the nuisance cleared it, and opened the way into the chain.",
  "idea-stairs":
    "In stairs, each colour's last piece rests on the step before, and falls when that pops.",
  "idea-sandwich": "In a sandwich, each step keeps the next colour apart until it pops.",
  "idea-gtr": "The GTR's L pops first, and lets the piece in its bend fall into the next step.",
  "idea-all-clear": "Every piece had a place in the {chains}-chain, which began with {piece}.",
};
