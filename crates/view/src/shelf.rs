//! Boxes in rows, as books on shelves.

use crate::Position;

/// Sets boxes of the given sizes in rows of at most `width`, `gap` apart. Gives each one's top left
/// corner, and the height of its row.
pub(crate) fn shelve(sizes: &[(f32, f32)], width: f32, gap: f32) -> Vec<(Position, f32)> {
    let mut places: Vec<(Position, f32)> = Vec::new();
    let mut next = Position::default();
    let mut row_start = 0;
    let mut tallest = 0.0_f32;
    for &(box_width, box_height) in sizes {
        if next.x > 0.0 && next.x + box_width > width {
            next = Position::new(0.0, next.y + tallest + gap);
            row_start = places.len();
            tallest = 0.0;
        }
        tallest = tallest.max(box_height);
        places.push((next, 0.0));
        places[row_start..].iter_mut().for_each(|(_, height)| *height = tallest);
        next.x += box_width + gap;
    }
    places
}
