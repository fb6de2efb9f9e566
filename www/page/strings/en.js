/** The words of the playground around the tools. */
export const strings = {
  // The header
  tools: "Tools",
  chain: "Chains",
  shapes: "Shapes",
  tiling: "Tiling",
  examples: "Examples",
  open: "Open…",
  saved: "Saved",
  share: "Share",
  menu: "Menu",
  shortcuts: "Keyboard shortcuts",
  pasteShortcut: "Open the text or link on the clipboard",
  blogExample: "See it in a blog post",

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

  // Open
  openTitle: "Open",
  box: "Text or a link",
  textIs: "Read text as",
  board: "Board",
  shape: "Shape",
  region: "Region",
  openIt: "Open",
  chooseFile: "Choose a file…",
  hint: "Links from ishikawapuyo, IPS, Pon!通, Puyo Nexus, puyop, pndsng and inosendo open too. You can also paste or drop anywhere on the page.",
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
  longLink: "This link is too long for some chat apps. A shorter caption may help.",
  iframeHint:
    "Paste it into your post's HTML. Some sites, such as Qiita and Zenn, remove iframes: use the picture there.",
  frameScrolls:
    "After “Try it yourself” this frame scrolls, unless you raise its height to {height} and remove any max-height.",
  hasPolicy: "If your site has a Content Security Policy",
  addToPolicy: "Add these sources to those that it already allows.",
  scriptHint:
    "For sites that allow scripts. It sizes itself, many on a page stay light, and feed readers still show its text.",
  pictureHint:
    "For sites that allow only pictures. Upload the file beside your post, and the Markdown links it to the live version.",
  privateAddress:
    "This Popomino runs on localhost or a private network, so its links will not work for your readers. Publish it first, or build it with POPOMINO_BASE_URL.",
};
