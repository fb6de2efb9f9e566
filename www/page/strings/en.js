/** The words of the playground around the tools. */
export const strings = {
  // The header
  tools: "Tools",
  examples: "Examples",
  open: "Open…",
  saved: "Saved",
  share: "Share",
  menu: "Menu",
  shortcuts: "Keyboard shortcuts",
  pasteShortcut: "Open the text or link on the clipboard",
  blogExample: "See it in a blog post",

  // Arriving
  resumed: "This is where you left off.",
  startAfresh: "Start afresh",
  notKept:
    "The browser's storage is full, so your latest work is not kept for your next visit. Bookmark this page, or delete something from Saved.",

  // Help
  help: "Help",
  aboutPopomino:
    "Popomino plays Puyo Puyo chains, lists polyominoes and tiles regions with them. It all runs in your browser, and the address holds what is on screen.",
  manual: "Read the manual",
  words: "Words",

  // Open
  openTitle: "Open",
  box: "Text or a link",
  textIs: "Read text as",
  openIt: "Open",
  chooseFile: "Choose a file…",
  hint: "Links from ishikawapuyo, IPS, Pon!通, Puyo Nexus, puyop, rens.im, pndsng and inosendo open too. So does a screenshot of a game. You can also paste or drop anywhere on the page.",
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
  importInSaved:
    "This is a list exported from Saved. To bring in all its links and its practice record, use Import under ⋯ → Saved.",
  withRecord: "The file holds your practice record too.",
  "record-merged": "The practice record was added to this browser's.",
  "record-too-new":
    "The practice record is from a newer Popomino, and was left out. Reload the page, and try again.",
  "record-damaged": "The practice record in the file is damaged, and was left out.",
  "record-not-saved":
    "The practice record could not be stored, and lasts only until you leave the page. Keep the file.",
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
  startLesson: "Add a page, to make a lesson",
  addToLesson: "Add this to the lesson",
  addToTitled: "Add this to “{title}”",
  replacedLesson: "This has taken the place of your lesson, which you can find under ⋯ → Saved.",
  copyFence: "Copy as a Markdown block",
  fenceHasNoTheme:
    "Only the HTML keeps this theme. A Markdown block follows the page that it is in.",
  lessonInvitation: "A lesson is pages of your own, in one link.",
  drafts: "Edited lately, and not saved",
  startAnotherLesson: "Start a new lesson with this",
};
