//! Scenes on paper: white, outlined so that they read in grey, and at any scale.

use crate::{Figure, Ink, Item, Paint, Position, Rect, Scene};

/// In CSS pixels, 96 to the inch.
pub const MILLIMETRE: f32 = 96.0 / 25.4;

const TINT: f32 = 0.3;
const OUTLINE: Paint = Paint::stroke(Ink::Black, 1.4);
/// In grey, only its mark tells a piece's colour.
const MARK_GROWTH: f32 = 1.4;

impl Scene {
    /// What was drawn for a dark board, as dark lines on white.
    pub(crate) fn on_paper(self) -> Self {
        Self { items: self.items.into_iter().flat_map(printed).collect(), ..self }
    }

    pub(crate) fn scaled(mut self, by: f32) -> Self {
        self.items
            .iter_mut()
            .for_each(|item| carry(item, by, |at| Position::new(at.x * by, at.y * by)));
        Self { width: self.width * by, height: self.height * by, ..self }
    }

    /// After a quarter turn clockwise. Its words stay upright.
    pub(crate) fn turned(mut self) -> Self {
        let height = self.height;
        let turn = |at: Position| Position::new(height - at.y, at.x);
        self.items.iter_mut().for_each(|item| carry(item, 1.0, turn));
        Self { width: height, height: self.width, ..self }
    }
}

fn printed(mut item: Item) -> Vec<Item> {
    let Item { figure, paint } = &item;
    let is_area = paint.stroke.is_none() && !matches!(figure, Figure::Text { .. });
    let is_solid = is_area && paint.alpha == 1.0;
    let bolder = Paint { ink: Ink::Black, alpha: (2.0 * paint.alpha).min(1.0), ..*paint };
    item.paint = match paint.ink {
        Ink::Board if is_solid => OUTLINE.faded(0.6),
        Ink::Board => Paint { ink: Ink::White, ..*paint },
        // A badge stays white, and so does what lightens a piece.
        Ink::White if is_solid || (is_area && matches!(figure, Figure::Polygon { .. })) => *paint,
        Ink::Black if is_area => paint.faded(0.2),
        Ink::OnPiece if is_area => {
            let middle = item.bounds().center();
            carry(&mut item, MARK_GROWTH, |at| middle.toward(at, MARK_GROWTH));
            bolder
        }
        Ink::White | Ink::OnPiece => bolder,
        ink if ink != Ink::Slate && !Ink::PIECES.contains(&ink) => *paint,
        _ if !is_area => Paint { ink: Ink::Quiet, ..*paint },
        _ if paint.alpha < 0.5 => paint.faded(TINT),
        _ => {
            let outline = Item { figure: figure.clone(), paint: OUTLINE.faded(paint.alpha) };
            return vec![Item { paint: paint.faded(TINT), ..item }, outline];
        }
    };
    vec![item]
}

/// Moves each point of `item` `to` its new place, and multiplies its lengths by `scale`.
fn carry(item: &mut Item, scale: f32, to: impl Fn(Position) -> Position) {
    item.paint.stroke = item.paint.stroke.map(|width| width * scale);
    match &mut item.figure {
        Figure::Rect { rect, radius } => {
            let [one, _, other, _] = rect.corners().map(|corner| Rect::square(to(corner), 0.0));
            (*rect, *radius) = (one.joined(other), *radius * scale);
        }
        Figure::Circle { center: at, radius: length } | Figure::Text { at, size: length, .. } => {
            (*at, *length) = (to(*at), *length * scale);
        }
        Figure::Polygon { loops, radius } => {
            loops.iter_mut().flatten().for_each(|corner| *corner = to(*corner));
            *radius *= scale;
        }
        Figure::Line { from, to: end } => (*from, *end) = (to(*from), to(*end)),
    }
}
