//! Figures in rows, and rows on sheets.

use crate::{Position, Scene};

/// Sets `figures` in rows, as words are set in lines. One that is too large gets the room it needs.
pub fn sheets(figures: Vec<Scene>, width: f32, height: f32) -> Vec<Scene> {
    let rows = gather(figures, |row, figure| {
        (row.width + figure.width <= width).then_some(Position::new(row.width, 0.0))
    });
    gather(rows, |sheet, row| {
        (sheet.height + row.height <= height).then_some(Position::new(0.0, sheet.height))
    })
}

/// Adds each of `parts` to the last group, where `place_in` says, or else starts a group with it.
fn gather(parts: Vec<Scene>, place_in: impl Fn(&Scene, &Scene) -> Option<Position>) -> Vec<Scene> {
    let mut groups: Vec<Scene> = Vec::new();
    for part in parts {
        match groups.last_mut().and_then(|group| Some((place_in(group, &part)?, group))) {
            Some((at, group)) => {
                group.width = group.width.max(at.x + part.width);
                group.height = group.height.max(at.y + part.height);
                group.place(part, at);
            }
            None => groups.push(part),
        }
    }
    groups
}
