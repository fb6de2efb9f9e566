//! A puzzle's level, from the trying that it takes.

use super::reasoner::{Findings, Quest, Reasoner};
use crate::Level;
use crate::tiling::method::{Effort, MILLISECOND};
use crate::tiling::{Document, Goal};

/// A puzzle that takes the model longer is too hard to hand to anyone.
pub(super) const PATIENCE: Effort = 40 * MILLISECOND;

/// For each level, the fewest pieces that are laid on trial and lead nowhere, and the fewest of them
/// in one line. At level 1 every piece is forced in its turn.
const LEAST: [(usize, usize); 5] = [(0, 0), (1, 1), (12, 2), (60, 4), (300, 5)];

/// How hard it is to complete the clues of `document`. `None` unless that can be done in exactly one
/// way, and that is quickly seen. The placed pieces play no part.
pub fn level_of(document: &Document) -> Option<Level> {
    let is_gradable = document.goal() != Goal::Fit && document.validate().is_ok();
    is_gradable.then(|| grade(document, &mut 0))?
}

/// The same for a valid document, adding to `effort`.
pub(super) fn grade(document: &Document, effort: &mut Effort) -> Option<Level> {
    let mut reasoner = Reasoner::new(document, effort)?;
    let Findings { answers, trials, depth, is_whole } =
        reasoner.explore(Quest { answers: 2, patience: PATIENCE, order: None });
    *effort += reasoner.spent;
    let reached = LEAST.iter().filter(|least| trials >= least.0 && depth >= least.1).count();
    Level::new(reached).filter(|_| is_whole && answers.len() == 1)
}
