//! What an edit takes from the user.

use popomino_core::tiling::{Document, Piece};

use super::facts::players_pieces;
use crate::editor::{Losses, Possession};

pub(super) fn between(before: &Document, after: &Document) -> Losses {
    let new_clues = after.clues.len().saturating_sub(before.clues.len());
    let still_placed = after.placed.len() + new_clues;
    vec![
        (Possession::Cells, if after.area() == 0 { before.area() } else { 0 }),
        (Possession::Pieces, pieces_gone(&before.pieces, &after.pieces)),
        (Possession::Clues, before.clues.len().saturating_sub(after.clues.len())),
        (Possession::Placed, players_pieces(before).len().saturating_sub(still_placed)),
        (Possession::Labels, before.labels.all().len().saturating_sub(after.labels.all().len())),
    ]
}

/// A piece that has only been turned is still there. One that has lost its name or value is not.
fn pieces_gone(before: &[Piece], after: &[Piece]) -> usize {
    if before == after {
        return 0;
    }
    let is_gone = |old: &&Piece| {
        let turns = old.shape.turns();
        let is_plain = old.name.is_none() && old.value.is_none();
        !after
            .iter()
            .any(|new| turns.contains(&new.shape) && (is_plain || new.is_described_as(old)))
    };
    before.iter().filter(is_gone).count()
}
