/** Regions with their pieces, as links or source text. */
export const EXAMPLES = {
  trominoes: "1t644VUV1P422D04gavKI",
  dominoes: "1t6A2VVVVP421303TlSLn",
  corners: "1tA66UVVVVVV0P421301ivP4l",
  fiveTetrominoes: "1t654VVVVPN41F132F0122F132N0132J111rcUPz",
  holed: "1tF88VVVVVJVSVVVVFPqx33P5151V142V014237132N1133P3132F1133F2133PC133Q5142F1133S313JZ94W",
  narrow: "1tEK3VVVVVVVVVVVVPqx33P5151V142V014237132N1133P3132F1133F2133PC133Q5142F1133S312K5Q5E",
  eleven: "size: 11x5\npieces: L3, I4, O4, L4, L5, N5, P5, U5, V5, W5, X5, Y5",
  calendar: "puzzle: yes\ncalendar: today",
  bag: `
fit: yes
turn: no
pieces: 3x3, 2x3:2, 4x2, 2x2:2, 1x4, T4, L3, U5
.######.
########
########
########
########
.######.`,
};
