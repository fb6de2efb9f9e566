//! What a document loses on the way to or from another site.

use crate::chain::{Document, Entry};

crate::messages! {
    /// Something that is lost on the way to or from another site's link.
    ///
    /// ```
    /// use popomino_core::chain::Document;
    /// use popomino_core::chain::sites::{self, Site};
    ///
    /// let with_sun = Document::new("RRS...".parse()?);
    /// let loss = &sites::export(&with_sun, Site::Pon2)?.losses[0];
    /// assert_eq!(loss.to_string(), "Pieces that the site lacks (S) become plain nuisance.");
    /// # Ok::<(), popomino_core::Error>(())
    /// ```
    pub enum Loss {
        Size { width: usize, visible: usize, hidden: usize } = "loss-size": "The board becomes {width} × {visible}, with {hidden} more hidden above.",
        Pieces { letters: String } = "loss-pieces": "Pieces that the site lacks ({letters}) become plain nuisance.",
        Rules = "loss-rules": "The rules are left out, so the site uses its own pop size and scoring.",
        Queue = "loss-queue": "The pairs and moves are left out.",
        Drops { count: usize } = "loss-drops": "Nuisance drops that the site cannot hold are left out ({count}).",
        Goal = "loss-goal": "The goal is left out.",
        Clear = "loss-clear": "The goal no longer asks to clear pieces.",
        Start = "loss-start": "The site differs in whether the board falls and pops before the first pair.",
        Answer = "loss-answer": "The author's answer is left out.",
        Caption = "loss-caption": "The caption is left out.",
        Marks = "loss-marks": "Rings and dimmed cells are left out.",
        OldPuzzle = "loss-old-puzzle": "This link is from Pon!通 before 0.27, and its pairs or goal cannot be read. Only its board is kept.",
        Variations = "loss-variations": "The variations are left out. Only the main line is kept.",
        Notes = "loss-notes": "The notes on the moves are left out.",
        EditedBoards = "loss-edited-boards": "The board was edited in the middle of this game. Only the moves that go on from the board in view are kept.",
        Cut = "loss-cut": "This link may be cut short: it lacks the end that its site writes. If the board or the moves look wrong, copy the whole link again.",
    }
}

/// How `theirs`, which was read back from a site's link, differs from `ours`.
pub(super) fn between(ours: &Document, theirs: &Document) -> Vec<Loss> {
    let (width, visible, hidden) = theirs.board.size();
    let letters = changed_letters(ours, theirs);
    let starts_otherwise = !theirs.queue.is_empty() && ours.waits != theirs.waits;
    let lost_pairs = ours.moves().count() > theirs.moves().count();
    let count = drops(ours) - drops(theirs);
    let clear = |document: &Document| document.goal.and_then(|goal| goal.clear);
    let checks = [
        (ours.board.size() != theirs.board.size(), Loss::Size { width, visible, hidden }),
        (!letters.is_empty(), Loss::Pieces { letters }),
        (ours.rules != theirs.rules, Loss::Rules),
        (lost_pairs, Loss::Queue),
        (count > 0, Loss::Drops { count }),
        (ours.goal.is_some() && theirs.goal.is_none(), Loss::Goal),
        (theirs.goal.is_some() && clear(ours) != clear(theirs), Loss::Clear),
        (starts_otherwise && !ours.board.is_at_rest(&ours.rules), Loss::Start),
        (!ours.answer.is_empty(), Loss::Answer),
        (!ours.caption.is_empty(), Loss::Caption),
        (!ours.presentation.marks.is_empty(), Loss::Marks),
    ];
    checks.into_iter().filter_map(|(is_lost, loss)| is_lost.then_some(loss)).collect()
}

fn changed_letters(ours: &Document, theirs: &Document) -> String {
    let mut letters = Vec::new();
    for (before, after) in ours.board.pieces().zip(theirs.board.pieces()) {
        let letter = ours.board[before].letter().to_string();
        if ours.board[before] != theirs.board[after] && !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    letters.join(" ")
}

fn drops(document: &Document) -> usize {
    document.queue.iter().filter(|entry| matches!(entry, Entry::Drop { .. })).count()
}
