//! A chain document with all its lines. docs/link-format.md describes the parts that hold them.

use super::link::{NOTES, OPENING_MOVE, VARIATIONS, read_placement, write_placement};
use super::search::{Standing, verdict};
use super::{BoardError, Document, Game, MoveTree, Placement};
use crate::Error;
use crate::link::{Envelope, LinkError, Reader, Tool, Writer};

/// A set-up, a queue and perhaps a goal, with a tree of moves. Each line of it is a [`Document`].
///
/// This is all that a chain's link holds.
///
/// ```
/// use popomino_core::chain::{Direction, Placement, Study};
/// use popomino_core::{input, link::Tool};
///
/// let code = input::read("queue: RG BY\nmoves: 1N 2N", Tool::Chain)?.only()?.code;
/// let mut study = Study::from_code(&code)?;
/// let other = study.tree.add(&[Placement { column: 5, direction: Direction::Up }]).unwrap();
/// study.tree.set_note(other, "Or start on the right.");
///
/// let opened = Study::from_code(&study.to_code())?;
/// assert!(opened.has_variations() && opened.tree.has_notes());
/// assert_eq!(opened.main_line().to_code(), code);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Study {
    /// The document before its first move.
    pub start: Document,
    /// The moves, with their variations and notes.
    pub tree: MoveTree,
    /// How many moves of the main line are shown at first.
    pub at: usize,
}

impl Study {
    /// The study whose only line is the moves of `document`.
    pub fn new(mut document: Document) -> Self {
        // Another site's link may place pairs after one that it leaves out. Those are never played,
        // and stay in the queue as they came.
        let line: Vec<Placement> = document.placements_mut().map_while(Option::take).collect();
        let mut tree = MoveTree::default();
        tree.add(&line);
        Self { start: document, tree, at: 0 }
    }

    /// The document in which `line` has been played.
    pub fn playing(&self, line: &[Placement]) -> Document {
        let mut document = self.start.clone();
        // Pairs that came placed after a gap must not join a line that closes it.
        if document.placements_mut().take(line.len() + 1).any(|slot| slot.is_some()) {
            document.set_moves(&[]);
        }
        for (slot, &placement) in document.placements_mut().zip(line) {
            *slot = Some(placement);
        }
        document
    }

    /// Whether `line` can be played, and meets the goal.
    pub fn is_solved_by(&self, line: &[Placement]) -> bool {
        if line.is_empty() || line.iter().any(|each| !each.fits(self.start.board.width())) {
            return false;
        }
        let played = self.playing(line);
        verdict(&played, &Game::new(&played)).state == Standing::Solved
    }

    /// The document in which the main line has been played, without variations or notes.
    pub fn main_line(&self) -> Document {
        self.playing(&self.tree.line(None))
    }

    /// Whether it has more than one line.
    pub fn has_variations(&self) -> bool {
        self.tree.leaves().nth(1).is_some()
    }

    /// Checks the limits, and that each move has a pair and fits the board. Only a study that
    /// passes has a link that opens.
    pub fn validate(&self) -> Result<(), BoardError> {
        self.start.validate()?;
        if self.tree.moves().len() > MoveTree::MAX_MOVES {
            return Err(BoardError::TooManyMoves { limit: MoveTree::MAX_MOVES });
        }
        let lengths = self.tree.moves().iter().map(|each| each.note.chars().count());
        if let Some(length) = lengths.max().filter(|&length| length > MoveTree::MAX_NOTE) {
            return Err(BoardError::NoteTooLong { length, limit: MoveTree::MAX_NOTE });
        }
        let moves = self.tree.line(None).len();
        if self.at > moves {
            return Err(BoardError::OpensPastEnd { at: self.at, moves });
        }
        let (pairs, width) = (self.start.moves().count(), self.start.board.width());
        let mut moves = self.tree.moves().iter();
        match moves.find(|each| each.depth >= pairs || !each.placement.fits(width)) {
            Some(misplaced) => Err(BoardError::Misplaced { number: misplaced.depth + 1 }),
            None => Ok(()),
        }
    }

    /// The study's CODE. With one bare line, this is the CODE of its one document.
    pub fn to_code(&self) -> String {
        let mut link = self.main_line().to_envelope();
        if self.has_variations() {
            link.write(VARIATIONS, |writer| self.write_variations(writer));
        }
        if self.tree.has_notes() {
            link.write(NOTES, |writer| self.write_notes(writer));
        }
        if self.at > 0 {
            link.write(OPENING_MOVE, |writer| writer.number(self.at));
        }
        link.seal(&self.start.caption)
    }

    /// All that a chain's CODE holds. A cut or altered CODE is refused.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let mut study = Self::new(Document::from_code(code)?);
        let mut link = Envelope::open(code, Tool::Chain)?;
        link.read(VARIATIONS, |reader| study.read_variations(reader))?;
        link.read(NOTES, |reader| study.read_notes(reader))?;
        study.at = link.read(OPENING_MOVE, |reader| reader.number(usize::MAX))?.unwrap_or(0);
        study.validate()?;
        Ok(study)
    }

    /// Each line is written as where it leaves the line before it, and its moves from there.
    fn write_variations(&self, writer: &mut Writer) {
        let moves = self.tree.moves();
        for (previous, leaf) in self.tree.leaves().zip(self.tree.leaves().skip(1)) {
            let own = &moves[previous + 1..=leaf];
            writer.number(own[0].depth);
            writer.number(own.len());
            own.iter().for_each(|each| write_placement(writer, &each.placement));
        }
    }

    fn read_variations(&mut self, reader: &mut Reader) -> Result<(), LinkError> {
        let mut line = self.tree.line(None);
        while !reader.is_empty() {
            // A variation is played instead of some move.
            let deepest = line.len().checked_sub(1).ok_or(LinkError::Unsupported)?;
            line.truncate(reader.number(deepest)?);
            let own = reader.number(Document::MAX_QUEUE - line.len())?;
            for _ in 0..own {
                line.push(read_placement(reader)?);
            }
            let expected = self.tree.moves().len() + own;
            self.tree.add(&line);
            if own == 0 || expected > MoveTree::MAX_MOVES || self.tree.moves().len() != expected {
                return Err(LinkError::Unsupported);
            }
        }
        Ok(())
    }

    fn write_notes(&self, writer: &mut Writer) {
        for (index, each) in self.tree.moves().iter().enumerate() {
            if !each.note.is_empty() {
                writer.number(index);
                writer.nested(|writer| writer.text(&each.note));
            }
        }
    }

    fn read_notes(&mut self, reader: &mut Reader) -> Result<(), LinkError> {
        let last = self.tree.moves().len().checked_sub(1).ok_or(LinkError::Unsupported)?;
        while !reader.is_empty() {
            let index = reader.number(last)?;
            self.tree.set_note(index, &reader.nested()?.text()?);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::sites::{self, Loss, Site};
    use crate::chain::testing::line;
    use crate::chain::{Direction, queue};
    use crate::{Message, Random};

    fn upright(column: usize) -> Placement {
        Placement { column, direction: Direction::Up }
    }

    fn study_of(pairs: &str) -> Study {
        Study::new(Document { queue: queue::parse(pairs, 6).unwrap(), ..Document::default() })
    }

    #[test]
    fn any_tree_comes_back_from_its_link_and_a_document_reads_its_main_line() {
        let mut random = Random::new(12);
        let mut study = study_of("RG BY (1,0,0,0,0,0) RR GB YY");
        for _ in 0..200 {
            let line: Vec<_> = (0..=random.below(5)).map(|_| upright(random.below(3))).collect();
            let last = study.tree.add(&line).unwrap();
            match random.below(4) {
                0 => study.tree.promote(last),
                1 => study.tree.remove(last),
                _ => study.tree.set_note(last, ["", "Flat.", "階段 {\n"][random.below(3)]),
            }
            study.at = random.below(study.tree.line(None).len() + 1);
            let code = study.to_code();
            assert_eq!(Study::from_code(&code), Ok(study.clone()));
            assert_eq!(Document::from_code(&code), Ok(study.main_line()));
        }
        assert!(study.has_variations());
    }

    #[test]
    fn a_pair_left_out_keeps_the_code_and_a_line_that_closes_the_gap_ends_there() {
        let mut document = study_of("RG BY RR").playing(&line("1N 2N 3N"));
        assert_eq!(Study::new(document.clone()).to_code(), document.to_code());
        *document.placements_mut().nth(1).unwrap() = None;
        let mut study = Study::new(document.clone());
        assert_eq!(study.to_code(), document.to_code());
        study.tree.add(&line("1N 5N"));
        assert_eq!(Study::from_code(&study.to_code()).unwrap().tree, study.tree);
    }

    #[test]
    fn a_variation_that_replaces_no_move_is_refused() {
        for line in ["", "1N"].map(line) {
            let document = study_of("RG BY").playing(&line);
            let mut link = document.to_envelope();
            link.write(VARIATIONS, |writer| {
                writer.number(line.len());
                writer.number(1);
                write_placement(writer, &upright(3));
            });
            let code = link.seal(&document.caption);
            assert_eq!(Study::from_code(&code).unwrap_err().code(), "link-unsupported");
        }
    }

    #[test]
    fn a_frozen_link_has_its_variations_and_another_site_gets_its_main_line() {
        let study = Study::from_code("1c0Q6Q0c4P8V712CG01K3AOYCN").unwrap();
        let lines: Vec<_> = study.tree.leaves().map(|leaf| study.tree.line(Some(leaf))).collect();
        assert_eq!(lines, ["1N 2N 3N", "1N 4N 5N", "6N"].map(line));
        let export = study.export(Site::Pon2).unwrap();
        assert_eq!(export.url, sites::export(&study.main_line(), Site::Pon2).unwrap().url);
        assert_eq!(export.losses, [Loss::Variations]);
    }

    #[test]
    fn a_tree_past_the_limit_is_refused_by_name() {
        let mut study = study_of(&"RG".repeat(100));
        for number in 0..24 {
            let mut line = vec![upright(number / 6), upright(number % 6)];
            line.resize(100, upright(0));
            study.tree.add(&line);
        }
        assert_eq!(study.validate().unwrap_err().code(), "moves-too-many");
        assert_eq!(Study::from_code(&study.to_code()).unwrap_err().code(), "link-unsupported");
    }
}
