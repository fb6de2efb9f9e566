//! The sheet as the plainest SVG: straight lines at their true places, each path with its own colour.
//! Cutters' programs differ over styles, transforms and inheritance.

use super::lettering::{Line, Text};
use super::nest::Sheet;
use crate::Position;
use crate::svg::escape;

const CUT: &str = r##"fill="none" stroke="#ff0000" stroke-width="0.1""##;
/// A slicer gives height to what is filled, and to a stroke only as a thin wall.
const SOLID: &str = r##"fill="#ff9999" fill-rule="evenodd""##;
const MARK: &str = r##"fill="none" stroke="#0000ff" stroke-width="0.2""##;
const TEXT: &str = r##"fill="#0000ff" font-family="sans-serif" text-anchor="middle""##;

pub(super) fn svg(Sheet { width, height, parts }: &Sheet, is_solid: bool) -> String {
    let paint = if is_solid { SOLID } else { CUT };
    let (mut cuts, mut marks, mut pieces) = (String::new(), String::new(), 0);
    for &(part, origin) in parts {
        let mut id = part.name.to_owned();
        if part.rim == 0.0 {
            pieces += 1;
            id += &format!("-{pieces}");
        }
        let outlines = path(&part.outlines, origin, " Z");
        cuts += &format!("<path id=\"{id}\" {paint} d=\"{outlines}\"/>\n");
        if !part.marks.is_empty() {
            marks += &format!("<path {MARK} d=\"{}\"/>\n", path(&part.marks, origin, ""));
        }
        marks.extend(part.texts.iter().map(|label| text(label, origin)));
    }
    let mut layers = [layer("marks", &marks), layer("parts", &cuts)];
    // A laser marks first, since a part may shift once it is free. A fill would hide the marks.
    if is_solid {
        layers.reverse();
    }
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" \
         xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" width=\"{width}mm\" \
         height=\"{height}mm\" viewBox=\"0 0 {width} {height}\">\n{}</svg>\n",
        layers.concat(),
    )
}

fn layer(name: &str, content: &str) -> String {
    format!(
        "<g id=\"{name}\" inkscape:groupmode=\"layer\" inkscape:label=\"{name}\">\n{content}</g>\n"
    )
}

fn path(lines: &[Line], origin: Position, ending: &str) -> String {
    let pair = |at: &Position| format!("{} {}", number(origin.x + at.x), number(origin.y + at.y));
    let drawn =
        |line: &Line| format!("M{}{ending}", line.iter().map(pair).collect::<Vec<_>>().join(" L"));
    lines.iter().map(drawn).collect::<Vec<_>>().join(" ")
}

fn text(Text { words, at, size }: &Text, origin: Position) -> String {
    let [x, y, size] = [origin.x + at.x, origin.y + at.y, *size].map(number);
    format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {TEXT}>{}</text>\n", escape(words))
}

/// To the micrometre.
pub(super) fn number(length: f32) -> f64 {
    (f64::from(length) * 1000.0).round() / 1000.0
}
