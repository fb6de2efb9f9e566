//! A picture as a list of figures, which a canvas and an SVG writer draw alike.

use crate::Ink;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub x: f32,
    pub y: f32,
}

impl Position {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The position `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn square(center: Position, side: f32) -> Self {
        Self::new(center.x - side / 2.0, center.y - side / 2.0, side, side)
    }

    pub fn center(self) -> Position {
        Position::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// The smallest rectangle around both.
    pub fn joined(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self::new(x, y, right - x, bottom - y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let both = self.joined(other);
        both.width < self.width + other.width && both.height < self.height + other.height
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Position; 4] {
        let origin = Position::new(self.x, self.y);
        let (width, height) = (self.width, self.height);
        [origin, origin.moved(width, 0.0), origin.moved(width, height), origin.moved(0.0, height)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Rect {
        rect: Rect,
        radius: f32,
    },
    Circle {
        center: Position,
        radius: f32,
    },
    /// Closed loops with rounded corners. A loop that runs against the one around it is a hole.
    Polygon {
        loops: Vec<Vec<Position>>,
        radius: f32,
    },
    /// Always stroked.
    Line {
        from: Position,
        to: Position,
    },
    /// One line in the system font, centred vertically on `at`. Always filled.
    Text {
        at: Position,
        text: String,
        size: f32,
        align: Align,
        bold: bool,
    },
}

impl Figure {
    /// How far a text's baseline lies below its middle, as a share of its size.
    pub const BASELINE: f32 = 0.36;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub ink: Ink,
    pub alpha: f32,
    /// The width of the outline, or `None` to fill.
    pub stroke: Option<f32>,
}

impl Paint {
    pub const fn fill(ink: Ink) -> Self {
        Self { ink, alpha: 1.0, stroke: None }
    }

    pub const fn stroke(ink: Ink, width: f32) -> Self {
        Self { ink, alpha: 1.0, stroke: Some(width) }
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub figure: Figure,
    pub paint: Paint,
}

/// Figures in the order they are drawn.
#[derive(Clone, Debug, Default, PartialEq, ts_rs::TS)]
#[ts(rename = "SvgFile", type = "string")]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub items: Vec<Item>,
}

impl Scene {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, items: Vec::new() }
    }

    pub fn add(&mut self, figure: Figure, paint: Paint) {
        self.items.push(Item { figure, paint });
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, paint: Paint) {
        self.add(Figure::Rect { rect, radius }, paint);
    }

    pub fn circle(&mut self, center: Position, radius: f32, paint: Paint) {
        self.add(Figure::Circle { center, radius }, paint);
    }

    pub fn polygon(&mut self, loops: Vec<Vec<Position>>, radius: f32, paint: Paint) {
        self.add(Figure::Polygon { loops, radius }, paint);
    }

    pub fn line(&mut self, from: Position, to: Position, paint: Paint) {
        self.add(Figure::Line { from, to }, paint);
    }

    /// Adds centred text. [`add`](Self::add) takes any other.
    pub fn label(&mut self, at: Position, text: String, size: f32, bold: bool, paint: Paint) {
        self.add(Figure::Text { at, text, size, align: Align::Center, bold }, paint);
    }

    /// Adds all of `other`, with its top left corner at `origin`.
    pub fn place(&mut self, other: Self, origin: Position) {
        let shift = |position: &mut Position| *position = position.moved(origin.x, origin.y);
        for mut item in other.items {
            match &mut item.figure {
                Figure::Rect { rect, .. } => {
                    rect.x += origin.x;
                    rect.y += origin.y;
                }
                Figure::Circle { center: at, .. } | Figure::Text { at, .. } => shift(at),
                Figure::Polygon { loops, .. } => loops.iter_mut().flatten().for_each(shift),
                Figure::Line { from, to } => [from, to].into_iter().for_each(shift),
            }
            self.items.push(item);
        }
    }
}
