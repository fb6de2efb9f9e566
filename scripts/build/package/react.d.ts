// The elements in React's JSX. Without React's types, the two lines that name it are let pass.

// @ts-ignore
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { ShapeCount, SolvedEvent } from "./index.js";

type Tags = HTMLElementTagNameMap;

type Props<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & {
  link?: string;
  editable?: boolean;
  theme?: "light" | "dark";
  onsolved?: (event: SolvedEvent) => void;
};

// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "popomino-chain": Props<Tags["popomino-chain"]>;
      "popomino-shapes": Props<Tags["popomino-shapes"]> & {
        n?: number | string;
        kind?: ShapeCount["kind"];
      };
      "popomino-tiling": Props<Tags["popomino-tiling"]> & { pieces?: string };
      "popomino-lesson": Props<Tags["popomino-lesson"]>;
    }
  }
}
