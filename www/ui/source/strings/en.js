export const strings = {
  source: "Source text",
  use: "Use this text",
  copySource: "Copy source",
  discard: "Discard my changes",
};
