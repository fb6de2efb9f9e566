//! What the editor, the reader and a lesson each work out of a study.

use popomino_core::chain::{Game, Report, Study};

/// A line break takes about the room of this many letters.
const BREAK_LENGTH: usize = 30;

/// The JSON of `popomino chain` for the study's CODE.
pub fn report(study: &Study) -> Report {
    let document = study.main_line();
    Report::new(&document, &Game::new(&document))
}

/// A puzzle's CODE has no moves.
pub(crate) fn unspoiled_code(study: &Study) -> String {
    if study.start.goal.is_some() { study.start.to_code() } else { study.to_code() }
}

pub(crate) fn longest_note(study: &Study) -> &str {
    let notes = study.tree.moves().iter().map(|each| each.note.as_str());
    notes.max_by_key(|note| room_for(note)).unwrap_or_default()
}

/// About how many letters' room a text takes.
pub(crate) fn room_for(text: &str) -> usize {
    text.len() + BREAK_LENGTH * text.matches('\n').count()
}

#[cfg(test)]
pub(super) mod tests {
    use popomino_core::{input, link::Tool};

    use super::*;

    /// The study that some source text describes.
    pub fn study(text: &str) -> Study {
        Study::from_code(&input::read(text, Tool::Chain).unwrap().only().unwrap().code).unwrap()
    }

    #[test]
    fn a_line_break_makes_a_note_longer() {
        let mut game = study("queue: RR GG\nmoves: 1N {Many more letters.} 2N");
        game.tree.set_note(1, "Two\nlines.");
        assert_eq!(longest_note(&game), "Two\nlines.");
    }
}
