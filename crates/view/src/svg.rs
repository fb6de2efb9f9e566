//! Scenes as SVG.

use serde::{Serialize, Serializer};

use crate::{Align, Figure, Item, Paint, Position, Scene, Segment, Theme, rounded_path};

const FONTS: &str = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', sans-serif";

/// A scene reaches the page as a whole file with an empty title, in the colours of paper.
impl Serialize for Scene {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&document(self, Theme::Light, ""))
    }
}

/// A whole SVG file. `title` is what a screen reader says of it.
pub fn document(scene: &Scene, theme: Theme, title: &str) -> String {
    described(scene, theme, title, "")
}

/// As [`document`], with `details` for a listener who wants more than the title.
pub fn described(scene: &Scene, theme: Theme, title: &str, details: &str) -> String {
    let details = match details {
        "" => String::new(),
        _ => format!("<desc>{}</desc>\n", escape(details)),
    };
    let (width, height) = (number(scene.width), number(scene.height));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONTS}\">\n\
         <title>{}</title>\n{details}{}</svg>\n",
        escape(title),
        elements(scene, theme),
    )
}

/// The scene's figures, an element a line, for a writer that supplies the `<svg>` itself.
pub fn elements(scene: &Scene, theme: Theme) -> String {
    scene.items.iter().map(|item| element(item, theme) + "\n").collect()
}

fn element(Item { figure, paint }: &Item, theme: Theme) -> String {
    let paint = paint_attributes(*paint, theme);
    match figure {
        Figure::Rect { rect, radius } => {
            let [x, y, width, height, radius] =
                [rect.x, rect.y, rect.width, rect.height, *radius].map(number);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
            )
        }
        Figure::Circle { center, radius } => {
            let [x, y, radius] = [center.x, center.y, *radius].map(number);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
        }
        Figure::Polygon { loops, radius } => {
            format!(r#"<path d="{}" {paint}/>"#, path_data(loops, *radius))
        }
        Figure::Line { from, to } => {
            format!(r#"<path d="M{}L{}" {paint}/>"#, pair(*from), pair(*to))
        }
        Figure::Text { at, text, size, align, bold } => {
            let [x, y, size] = [at.x, at.y + size * Figure::BASELINE, *size].map(number);
            let anchor = match align {
                Align::Left => "start",
                Align::Center => "middle",
                Align::Right => "end",
            };
            let weight = if *bold { 700 } else { 400 };
            let font =
                format!(r#"font-size="{size}" font-weight="{weight}" text-anchor="{anchor}""#);
            format!(r#"<text x="{x}" y="{y}" {font} {paint}>{}</text>"#, escape(text))
        }
    }
}

fn paint_attributes(paint: Paint, theme: Theme) -> String {
    let color = paint.ink.hex(theme);
    let mut attributes = match paint.stroke.map(number) {
        Some(width) => {
            format!(r#"fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="round""#)
        }
        None => format!(r#"fill="{color}""#),
    };
    if paint.alpha < 1.0 {
        // A plain `opacity` looks the same, but has each figure drawn on a layer of its own.
        let part = if paint.stroke.is_some() { "stroke" } else { "fill" };
        attributes += &format!(r#" {part}-opacity="{}""#, number(paint.alpha));
    }
    attributes
}

fn path_data(loops: &[Vec<Position>], radius: f32) -> String {
    let mut data = String::new();
    for corners in loops {
        rounded_path(corners, radius, |segment| match segment {
            Segment::Move(to) => data += &format!("M{}", pair(to)),
            Segment::Line(to) => data += &format!("L{}", pair(to)),
            Segment::Curve(points) => data += &format!("C{}", points.map(pair).join(" ")),
            Segment::Close => data.push('Z'),
        });
    }
    data
}

fn pair(position: Position) -> String {
    format!("{} {}", number(position.x), number(position.y))
}

/// Hundredths of a pixel are finer than any screen.
fn number(value: f32) -> String {
    // An integer has no negative zero.
    let hundredths = (value * 100.0).round() as i32;
    (f64::from(hundredths) / 100.0).to_string()
}

/// Keeps text from being read as markup. XML has no way to write control characters.
pub(crate) fn escape(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let printable = text.replace(is_forbidden, " ");
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Ink;

    #[test]
    fn numbers_are_rounded_to_hundredths_and_have_no_spare_zeros() {
        let written = [12.0, 12.5, 0.049, -0.25, -0.001, 1234.567].map(number);
        assert_eq!(written, ["12", "12.5", "0.05", "-0.25", "0", "1234.57"]);
    }

    #[test]
    fn text_stays_text() {
        let hostile = "</text><script>&\u{0}";
        let mut scene = Scene::new(10.0, 10.0);
        scene.label(Position::default(), hostile.into(), 8.0, false, Paint::fill(Ink::Text));
        let svg = document(&scene, Theme::Light, hostile);
        assert_eq!(svg.matches("&lt;/text&gt;&lt;script&gt;&amp; <").count(), 2);
        assert!(!svg.contains("<script"));
    }
}
