//! What an edit takes from the user.

use popomino_core::tiling::{Document, Piece};

use super::play::players_pieces;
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

/// A piece that has only been turned is still there.
fn pieces_gone(before: &[Piece], after: &[Piece]) -> usize {
    if before == after {
        return 0;
    }
    let is_gone = |old: &&Piece| {
        let turns = old.shape.turns();
        !after.iter().any(|new| turns.contains(&new.shape))
    };
    before.iter().filter(is_gone).count()
}
