//! A document played out: the board's own chain, then each move.

use super::trace::Unsent;
use super::{Board, Document, Entry, Rules, Trace};
use crate::Point;

/// Pieces land, and the chain that they start runs to its end.
///
/// ```
/// use popomino_core::chain::{Color, Direction, Document, Entry, Game, Pair, Placement};
///
/// let mut document = Document::new("RR....".parse()?);
/// let reds = Pair { pivot: Color::Red, child: Color::Red };
/// document.queue.push(Entry::Pair(reds, Some(Placement { column: 2, direction: Direction::Up })));
/// let turn = &Game::new(&document).turns[0];
/// assert_eq!(turn.landed.len(), 2);
/// assert!(turn.trace.is_all_clear());
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Where the new pieces came to rest on the trace's first board.
    pub landed: Vec<Point>,
    /// The chain, which may have no steps.
    pub trace: Trace,
}

impl Turn {
    /// Plays `entry` on `board`.
    pub fn new(board: Board, entry: &Entry, rules: &Rules) -> Self {
        Self::in_game(board, entry, rules, &mut Unsent::default())
    }

    fn in_game(mut board: Board, entry: &Entry, rules: &Rules, unsent: &mut Unsent) -> Self {
        let landed = entry.land_on(&mut board);
        Self { landed, trace: Trace::in_game(board, rules, unsent) }
    }
}

/// Everything that happens in a document, up to its first pair that has not been played.
///
/// ```
/// use popomino_core::chain::{Document, Game};
///
/// let floating = Document::new("R.....\n......\nRRR...".parse()?);
/// let game = Game::new(&floating);
/// assert_eq!(game.last_chain().steps.len(), 1);
/// assert!(game.end().is_empty());
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// What the board does before anything lands on it.
    pub opening: Trace,
    /// A turn for each entry of the queue that has been played.
    pub turns: Vec<Turn>,
}

impl Game {
    /// Plays `document` out.
    pub fn new(document: &Document) -> Self {
        let mut unsent = Unsent::default();
        let mut game = Self { opening: opening(document, &mut unsent), turns: Vec::new() };
        let is_played = |entry: &&Entry| !matches!(entry, Entry::Pair(_, None));
        for entry in document.queue.iter().take_while(is_played) {
            game.turns.push(Turn::in_game(game.end().clone(), entry, &document.rules, &mut unsent));
        }
        game
    }

    /// The opening's chain, then each turn's.
    pub fn traces(&self) -> impl DoubleEndedIterator<Item = &Trace> {
        std::iter::once(&self.opening).chain(self.turns.iter().map(|turn| &turn.trace))
    }

    /// The board after the last turn.
    pub fn end(&self) -> &Board {
        self.turns.last().map_or(&self.opening, |turn| &turn.trace).end()
    }

    /// The last chain that fired, or the opening if none did.
    pub fn last_chain(&self) -> &Trace {
        self.traces().rfind(|trace| !trace.steps.is_empty()).unwrap_or(&self.opening)
    }
}

fn opening(document: &Document, unsent: &mut Unsent) -> Trace {
    let mut board = document.board.clone();
    if !document.waits {
        board.settle();
    } else if !document.queue.is_empty() {
        return Trace::none(board);
    }
    Trace::in_game(board, &document.rules, unsent)
}
