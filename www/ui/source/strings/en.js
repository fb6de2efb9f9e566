export const strings = {
  source: "Source text",
  use: "Use this text",
  copySource: "Copy source",
  discard: "Discard my changes",
  outdated: "There have been other edits since you began this text. Using it replaces them.",
};
