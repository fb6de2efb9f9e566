//! A board, its rules and one line of play.

use super::text::Size;
use super::{Board, BoardError, Entry, Goal, Placement, Rules, Scoring};
use crate::Point;
use crate::link::Caption;

/// A board with its rules, and the queue and goal that make it a game or a puzzle.
///
/// It holds one line of play, and no notes on its moves. A [`Study`](super::Study) has both the
/// variations and the notes.
///
/// ```
/// use popomino_core::chain::Document;
///
/// let document = Document::new("RRGGBB".parse()?);
/// assert_eq!(Document::from_code(&document.to_code())?, document);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The board as painted.
    pub board: Board,
    /// How it pops and scores.
    pub rules: Rules,
    /// Whether the board waits as it is, floating pieces too, until the first pair has landed.
    /// Puzzles do; a painted board falls and pops first.
    pub waits: bool,
    /// The pairs and drops to come, with the moves made so far.
    pub queue: Vec<Entry>,
    /// What a puzzle asks for.
    pub goal: Option<Goal>,
    /// The author's own solution, a placement a pair, if they chose to send it.
    pub answer: Vec<Placement>,
    /// Whether the author has switched hints off.
    pub no_hints: bool,
    /// The author's words.
    pub caption: Caption,
    /// How the board is shown.
    pub presentation: Presentation,
}

/// Choices that change the picture and nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Presentation {
    /// The cells that the author points at.
    pub marks: Vec<(Point, Mark)>,
    /// Whether widgets and pictures leave out the empty rows at the top.
    pub cropped: bool,
    /// Whether rows and columns are numbered.
    pub rulers: bool,
    /// Whether the step in which each piece pops is left off it.
    pub hide_numbers: bool,
    /// Whether `marks` are kept out of sight.
    pub hide_marks: bool,
}

/// A way to point at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A ring around it.
    Ring,
    /// Drawn faintly.
    Dim,
}

impl Document {
    /// The most pairs and drops that a queue may hold.
    pub const MAX_QUEUE: usize = 256;

    /// A document of `board` alone, under the default rules.
    pub fn new(board: Board) -> Self {
        Self { board, ..Self::default() }
    }

    /// Checks that the queue is not too long and stays within the board. Only a document that
    /// passes has a link that opens.
    pub fn validate(&self) -> Result<(), BoardError> {
        if self.queue.len().max(self.answer.len()) > Self::MAX_QUEUE {
            return Err(BoardError::QueueTooLong { limit: Self::MAX_QUEUE });
        }
        let width = self.board.width();
        let misplaced = self.queue.iter().position(|entry| !entry.fits(width));
        let misplaced = misplaced.or_else(|| self.answer.iter().position(|step| !step.fits(width)));
        misplaced.map_or(Ok(()), |index| Err(BoardError::Misplaced { number: index + 1 }))
    }

    /// Changes the board's size, keeping its pieces and marks in the bottom left corner.
    pub fn resize(
        &mut self,
        width: usize,
        visible: usize,
        hidden: usize,
    ) -> Result<(), BoardError> {
        let board = Board::empty(width, visible, hidden)?.holding(self.board.grid())?;
        let lowered = board.height() as isize - self.board.height() as isize;
        self.presentation.marks.retain_mut(|(point, _)| {
            let Some(moved) = point.offset(0, lowered) else { return false };
            *point = moved;
            board.grid().contains(moved)
        });
        for entry in &mut self.queue {
            if let Entry::Drop { counts, .. } = entry {
                counts.resize(width, 0);
            }
        }
        self.board = board;
        self.validate()
    }

    /// Applies the `chain` command's flags, each of which overrides what the document says.
    #[doc(hidden)]
    pub fn overrule(
        &mut self,
        size: Size,
        scoring: Option<Scoring>,
        pop: Option<usize>,
    ) -> Result<(), BoardError> {
        let (width, visible, hidden) = self.board.size();
        let (width, visible) = size.visible.unwrap_or((width, visible));
        self.resize(width, visible, size.hidden.unwrap_or(hidden))?;
        if let Some(scoring) = scoring {
            self.rules = self.rules.clone().with_scoring(scoring);
        }
        if let Some(pop) = pop {
            self.rules = self.rules.clone().with_pop(pop)?;
        }
        Ok(())
    }

    /// Where each pair went, if it has been played.
    pub fn moves(&self) -> impl Iterator<Item = Option<Placement>> {
        self.queue.iter().filter_map(|entry| match entry {
            Entry::Pair(_, placement) => Some(*placement),
            Entry::Drop { .. } => None,
        })
    }

    /// Plays the first pairs as `moves` says, and takes the others back.
    pub fn set_moves(&mut self, moves: &[Placement]) {
        let mut moves = moves.iter().copied();
        self.placements_mut().for_each(|slot| *slot = moves.next());
    }

    pub(super) fn placements_mut(&mut self) -> impl Iterator<Item = &mut Option<Placement>> {
        self.queue.iter_mut().filter_map(Entry::placement_mut)
    }
}
