//! What an edit takes from the user.

use popomino_core::chain::Study;

use crate::chain::example::is_example;
use crate::editor::{Losses, Possession};

pub fn between(before: &Study, after: &Study) -> Losses {
    let mut losses = Losses::new();
    for ((possession, had), (_, has)) in tally(before).into_iter().zip(tally(after)) {
        let is_own = || possession != Possession::Cells || !is_example(&before.start.board);
        if has < had && is_own() {
            losses.push((possession, had - has));
        }
    }
    losses
}

fn tally(Study { start, tree, .. }: &Study) -> [(Possession, usize); 8] {
    [
        (Possession::Moves, tree.moves().len()),
        (Possession::Variations, tree.leaves().skip(1).count()),
        (Possession::Notes, tree.moves().iter().filter(|each| !each.note.is_empty()).count()),
        (Possession::Cells, start.board.pieces().count()),
        (Possession::Marks, start.presentation.marks.len()),
        (Possession::Pairs, start.moves().count()),
        (Possession::Goal, start.goal.is_some().into()),
        (Possession::Answer, (!start.answer.is_empty()).into()),
    ]
}
