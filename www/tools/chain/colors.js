import { css } from "../../ui/dom.js";

/** Gives an element whose `data-color` is a piece's letter the colour that the board draws it in. */
export const colorStyles = css`
  [data-color="R"] {
    --piece: #f2555a;
  }
  [data-color="G"] {
    --piece: #3fbf7f;
  }
  [data-color="B"] {
    --piece: #4c8df6;
  }
  [data-color="Y"] {
    --piece: #f7c33f;
  }
  [data-color="P"] {
    --piece: #b277f0;
  }
`;
