/** The words of the playground around the tools. */
export const strings = {
  // The header
  tools: "Tools",
  chain: "Chains",
  shapes: "Shapes",
  tiling: "Tiling",
  examples: "Examples",
  open: "Open…",
  judge: "Baekjoon 11559",
  judgeInvitation: "Testing a program of your own?",
  saved: "Saved",
  share: "Share",
  menu: "Menu",
  shortcuts: "Keyboard shortcuts",
  pasteShortcut: "Open the text or link on the clipboard",
  blogExample: "See it in a blog post",

  // Arriving
  resumed: "This is where you left off.",
  startAfresh: "Start afresh",
  shapesSentence: "See every shape that n squares can make, and press one to learn about it.",
  tilingSentence: "Fill a region with pieces: see every way to do it, or try it yourself.",

  // Help
  help: "Help",
  aboutPopomino:
    "Popomino plays Puyo Puyo chains, lists polyominoes and tiles regions with them. It all runs in your browser, and the address holds what is on screen.",
  manual: "Read the manual",
  words: "Words",
  chainWord: "Chain",
  chainMeaning:
    "Four or more of a colour pop when they touch, and what was above them falls. Each time that makes more pop, the chain is one step longer.",
  pairWord: "Pair",
  pairMeaning: "The two pieces that you place in one move. The pairs to come are the queue.",
  triggerWord: "Trigger",
  triggerMeaning: "The place where one more piece starts the chain.",
  nuisanceWord: "Nuisance",
  nuisanceMeaning:
    "Grey pieces, which go only when a neighbour pops. In a match, a chain sends them to the opponent: usually one for every 70 points.",
  hiddenRowWord: "Hidden row",
  hiddenRowMeaning:
    "The 13th row, above what the game shows. Pieces there fall, but do not pop until they have.",
  allClearWord: "All clear",
  allClearMeaning: "A chain that leaves the board empty.",
  polyominoWord: "Polyomino",
  polyominoMeaning:
    "A shape of squares that are joined edge to edge. A tetromino has four, and a pentomino five.",
  oneSidedWord: "One-sided",
  oneSidedMeaning: "A turned shape counts as the same one, but a flipped shape may not.",
  freeWord: "Free",
  freeMeaning: "Turned and flipped shapes count as the same one.",
  fixedWord: "Fixed",
  fixedMeaning: "Every turn and flip that looks different counts on its own.",
  tilingWord: "Tiling",
  tilingMeaning: "A way to fill a region with pieces, with no gap and no overlap.",

  // Examples
  first: "A first 2-chain",
  firstCaption:
    "Four of a colour pop. The green on top of the reds then falls and joins three more: a second pop, so a 2-chain.",
  stairs: "Stairs",
  stairsCaption:
    "Stack three of a colour, and rest the fourth on top of the column that pops before it. Each new column adds a step.",
  sandwich: "Sandwich",
  sandwichCaption:
    "Each colour is split by one piece of the colour before it. When that filling pops, the two halves close up.",
  gtr: "GTR",
  gtrCaption:
    "The yellow L holds the purples apart, and can be fired from above. This corner lets a chain come down from a second floor and run along the first.",
  trigger: "One piece short",
  triggerCaption:
    "Nothing pops yet, as in many boards that players share. Add one red in the first column, and these 2-2 stairs run for five steps.",
  puzzle: "A two-move puzzle",
  puzzleCaption:
    "Clear the board with a 3-chain, using both pairs. There is one way, and the first pair must not pop anything.",
  nuisance: "Digging out nuisance",
  nuisanceCaption:
    "Nuisance never pops by itself, but goes when a neighbour pops. Here that lets the blue down, and the second step clears the rest.",
  hard: "A hard piece",
  hardCaption:
    "A hard piece takes two hits. The purples turn it into plain nuisance, and the blues finish it.",
  twoGroups: "Two groups, one step",
  twoGroupsCaption:
    "Red and blue pop together, which counts once. A program that counts groups answers 3 here; the answer is 2.",
  gaps: "Several gaps in a column",
  gapsCaption:
    "The reds leave two gaps in one column, so one green falls one row and another falls two. Gravity that closes only one gap misses the second step.",
  topRow: "The top row",
  topRowCaption:
    "The yellow in the top row must fall too. A loop that stops one row early leaves it there, and answers 1 for this 2-chain.",
  hiddenRow: "The hidden row",
  hiddenRowCaption:
    "Four greens touch, but one is in the 13th row, where pieces join no group. They pop only once the reds have let them down.",
  longest: "The longest: a 19-chain",
  longestCaption:
    "Nineteen groups of four take 76 of the 78 cells, hidden row included, so no chain on this board can be longer. It scores 175,080.",
  tetrominoes: "The seven tetrominoes",
  tetrominoesCaption:
    "These are the pieces of falling-block games. S and Z count as two, as do J and L, because a piece turns but never flips.",
  fixedShapes: "Every turn counted",
  fixedShapesCaption:
    "When a turn makes a new shape, the seven tetrominoes become 19. The square still appears only once.",
  pentominoes: "The twelve pentominoes",
  pentominoesCaption:
    "Five cells make twelve shapes, if pieces may be flipped. Each is named after a letter that it looks like.",
  hexominoes: "Which fold into a cube?",
  hexominoesCaption: "Of these 35 hexominoes, eleven fold into a cube. Can you find them?",
  firstHole: "The first hole",
  firstHoleCaption:
    "It takes seven cells to enclose an empty one. Just one of these 108 shapes does.",
  trominoes: "One cell missing",
  trominoesCaption:
    "Five L pieces fill a 4 × 4 square with one cell cut out. Move the hole: it works wherever that is.",
  dominoes: "Dominoes in a strip",
  dominoesCaption:
    "Dominoes fill a strip of 10 × 2 in 89 ways. Shorten it, and the counts are Fibonacci numbers.",
  corners: "Two corners cut off",
  cornersCaption:
    "On a chessboard both corners have one colour, while every domino covers one cell of each. So there is no tiling.",
  fiveTetrominoes: "The area is not enough",
  fiveTetrominoesCaption:
    "The five tetrominoes have the 20 cells of this rectangle, yet never fill it. On a chessboard, only the T covers its colours unevenly.",
  holed: "A square with a hole",
  holedCaption:
    "The twelve pentominoes fill 8 × 8 around its centre in 65 ways, apart from turns and flips of the whole.",
  eleven: "Twelve pieces in 11 × 5",
  elevenCaption: "Pieces of three, four and five cells fill this board in 371,020 ways.",
  calendar: "A calendar",
  calendarCaption:
    "Cover all but the month and the day with these eight pieces. Every date of the year can be done.",
  bag: "Pack a bag",
  bagCaption:
    "These items may not turn, and they do not all fit. How much of the bag can they fill?",
  narrow: "The narrowest rectangle",
  narrowCaption:
    "The twelve pentominoes fill 20 × 3 in only two ways, apart from turns and flips of the whole.",

  // Open
  openTitle: "Open",
  box: "Text or a link",
  textIs: "Read text as",
  board: "Board",
  shape: "Shape",
  region: "Region",
  openIt: "Open",
  chooseFile: "Choose a file…",
  hint: "Links from ishikawapuyo, IPS, Pon!通, Puyo Nexus, puyop, rens.im, pndsng and inosendo open too. You can also paste or drop anywhere on the page.",
  whichBoard: "The text holds {count} boards. Which one?",
  numberedBoard: "Board {number}",
  whichLink: "The text holds {count} links. Which one?",
  numberedLink: "Link {number}",
  whichDigits: "This board is written in digits. What does each one mean?",
  useDigits: "Open with these colours",
  emptyCell: "Empty",
  red: "Red",
  green: "Green",
  blue: "Blue",
  yellow: "Yellow",
  purple: "Purple",
  nuisancePiece: "Nuisance",
  showMore: "Show more",

  // Saved
  savedTitle: "Saved",
  name: "Save what is on screen as",
  save: "Save",
  savedAs: "Saved “{name}”.",
  empty: "Nothing is saved yet.",
  rename: "Rename “{name}”",
  newName: "New name",
  done: "Done",
  delete: "Delete “{name}”",
  deleted: "Deleted “{name}”.",
  undoDelete: "Undo delete",
  export: "Export all",
  import: "Import…",
  imported: ["Imported {count} new link.", "Imported {count} new links."],
  damaged: [
    "{count} entry in the file is damaged and was left out.",
    "{count} entries in the file are damaged and were left out.",
  ],
  notAnExport:
    "This file is not a list exported from Popomino. To open a board from a file, use Open.",
  where:
    "This list lives in this browser only, and Safari clears it after seven days without a visit. Export it to keep a copy or to move it.",
  full: "The browser's storage is full, so not everything was saved. Export the list and delete some of it, or bookmark this page.",
  blocked:
    "The browser blocks this site's storage, so nothing can be saved here. Allow it, or bookmark this page: its address holds everything.",

  // Share
  forms: "Share as",
  link: "Link",
  iframe: "Iframe",
  script: "Script",
  picture: "Picture",
  sites: "Other sites",
  preview: "Preview",
  caption: "Caption",
  theme: "Theme",
  auto: "Automatic",
  light: "Light",
  dark: "Dark",
  copyLink: "Copy link",
  copyHtml: "Copy HTML",
  copyMarkdown: "Copy Markdown",
  copyPicture: "Copy picture",
  pictureCopied: "The picture is on the clipboard.",
  shareSheet: "Send to…",
  download: "Download",
  format: "Format",
  gif: "Animated GIF",
  drawing: "Drawing the picture",
  site: "Site",
  openThere: "Open it there",
  linkHint: "Everything is in the link itself. Nothing is uploaded.",
  longLink:
    "This link has {length} characters, and many chat programs take only {limit}. Send a picture, or put it in a post.",
  iframeHint:
    "Paste it into your post's HTML. Some sites, such as Qiita and Zenn, remove iframes: use the picture there.",
  frameScrolls:
    "After “Try it yourself” this frame scrolls, unless you raise its height to {height} and remove any max-height.",
  hasPolicy: "If your site has a Content Security Policy",
  addToPolicy: "Add these sources to those that it already allows.",
  scriptHint:
    "For sites that allow scripts. You can edit the text in place, and feed readers and search engines can read it. One script tag serves a whole page.",
  pictureHint:
    "For sites that allow only pictures. Upload the file beside your post, and the Markdown links it to the live version.",
  privateAddress:
    "This Popomino runs on localhost or a private network, so its links will not work for your readers. Publish it first, or build it with POPOMINO_BASE_URL.",
  lesson: "Lesson",
  startLesson: "Add a page, to make a lesson",
  addToLesson: "Add this to the lesson",
  lessonTitle: "Title",
  copyFence: "Copy as a Markdown block",
  fenceHasNoTheme:
    "Only the HTML keeps this theme. A Markdown block follows the page that it is in.",
  lessonInvitation: "A lesson is pages of your own, in one link.",
  drafts: "Edited lately, and not saved",
  startAnotherLesson: "Start a new lesson with this",
  notationWord: "3N, 3S, 34",
  notationMeaning:
    "Moves. The first digit is the column of the piece that the pair turns around. The other piece is above it (N), below it (S), or in the second digit's column.",
};
