export const strings = {
  cutTitle: "Cut a real puzzle",
  machine: "Machine",
  laser: "Laser cutter",
  printer: "3D printer",
  cellSize: "Cell (mm)",
  kerfSize: "Kerf (mm)",
  clearanceSize: "Clearance (mm)",
  download: "Download SVG",
  sheet: ["{width} × {height} mm · {count} piece", "{width} × {height} mm · {count} pieces"],
  laserHelp:
    "Score the blue lines and cut the red ones, then glue the frame on the base. The kerf is the width that your beam burns away.",
  printerHelp:
    "Give the red parts a height in your slicer, then glue the frame on the base. The blue lines are optional.",
  datesTitle: "Every date",
  checkingDates: "Checking every date…",
  datesStopped: "The dates were not all checked.",
  datesWork: "All {all} dates can be solved.",
  datesFail: "{count} of the {all} dates cannot be solved.",
};
