//! What comes down onto a board: pairs, and drops of nuisance.

use std::fmt;

use itertools::Itertools;

use super::{Board, Cell, Color};
use crate::Point;

/// Two pieces that come down together. The child turns around the pivot.
///
/// ```
/// use popomino_core::chain::{Color, Pair};
///
/// assert_eq!(Pair { pivot: Color::Red, child: Color::Green }.to_string(), "RG");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    /// The colour of the piece that stays put when the pair turns.
    pub pivot: Color,
    /// The colour of the other piece.
    pub child: Color,
}

/// Where the child is, seen from the pivot.
///
/// ```
/// use popomino_core::chain::{Board, Direction, Placement};
///
/// let at_the_wall = |direction| Board::standard().can_reach(Placement { column: 0, direction });
/// assert!(at_the_wall(Direction::Right));
/// assert!(!at_the_wall(Direction::Left));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// The directions, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
}

/// Where a pair is let go.
///
/// It is written as the pivot's column, counted from 1, then `N` for the child above, `S` for the
/// child below, or the child's column. Past nine columns a hyphen stands between two numbers.
///
/// ```
/// use popomino_core::chain::{Direction, Placement};
///
/// assert_eq!(Placement { column: 2, direction: Direction::Down }.to_string(), "3S");
/// assert_eq!(Placement { column: 2, direction: Direction::Left }.to_string(), "32");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// The pivot's column, counted from 0.
    pub column: usize,
    /// Where the child is.
    pub direction: Direction,
}

impl Placement {
    /// The child's column. Left of the board, it is a number that no board is wide enough for.
    pub fn child_column(self) -> usize {
        match self.direction {
            Direction::Up | Direction::Down => self.column,
            Direction::Right => self.column.saturating_add(1),
            Direction::Left => self.column.wrapping_sub(1),
        }
    }

    /// Whether both pieces are within `width` columns.
    pub fn fits(self, width: usize) -> bool {
        self.column < width && self.child_column() < width
    }

    /// The placement that is written as `name`, on a board of any width.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all(Board::MAX_WIDTH).find(|each| each.to_string().eq_ignore_ascii_case(name))
    }

    /// Every placement within `width` columns.
    pub fn all(width: usize) -> impl Iterator<Item = Self> {
        let across = move |direction| (0..width).map(move |column| Self { column, direction });
        Direction::ALL.into_iter().flat_map(across).filter(move |placement| placement.fits(width))
    }
}

/// One item of a queue.
///
/// ```
/// use popomino_core::chain::Entry;
///
/// let drop = Entry::Drop { counts: vec![1, 0, 0, 0, 0, 2], hard: false };
/// assert_eq!(drop.to_string(), "(1,0,0,0,0,2)");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A pair, and where it went if it has been played.
    Pair(Pair, Option<Placement>),
    /// Nuisance that falls without the player's say.
    Drop {
        /// How many pieces fall on each column.
        counts: Vec<u8>,
        /// Whether they are hard.
        hard: bool,
    },
}

impl Entry {
    /// Whether the entry stays within `width` columns.
    pub(crate) fn fits(&self, width: usize) -> bool {
        match self {
            Self::Pair(_, placement) => placement.is_none_or(|placement| placement.fits(width)),
            Self::Drop { counts, .. } => counts.len() == width,
        }
    }

    /// Where a pair went. A drop has no such thing.
    pub(crate) fn placement_mut(&mut self) -> Option<&mut Option<Placement>> {
        match self {
            Self::Pair(_, placement) => Some(placement),
            Self::Drop { .. } => None,
        }
    }

    /// Stacks the entry's pieces on `board` and says where they came to rest.
    pub fn land_on(&self, board: &mut Board) -> Vec<Point> {
        let mut pieces = Vec::new();
        match *self {
            Self::Pair(_, None) => {}
            Self::Pair(pair, Some(placement)) => {
                pieces.push((placement.column, Cell::Color(pair.pivot)));
                pieces.push((placement.child_column(), Cell::Color(pair.child)));
                if placement.direction == Direction::Down {
                    pieces.reverse();
                }
            }
            Self::Drop { ref counts, hard } => {
                let cell = Cell::dropped(hard);
                for (column, &count) in counts.iter().enumerate() {
                    let at_most_a_column = usize::from(count).min(board.height());
                    pieces.extend(std::iter::repeat_n((column, cell), at_most_a_column));
                }
            }
        }
        let width = board.width();
        let on_board = pieces.into_iter().filter(|&(column, _)| column < width);
        on_board.filter_map(|(column, cell)| board.stack(column, cell)).collect()
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.pivot.letter(), self.child.letter())
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pivot = self.column.wrapping_add(1);
        let child = self.child_column().wrapping_add(1);
        match self.direction {
            Direction::Up => write!(formatter, "{pivot}N"),
            Direction::Down => write!(formatter, "{pivot}S"),
            _ if pivot.max(child) > 9 => write!(formatter, "{pivot}-{child}"),
            _ => write!(formatter, "{pivot}{child}"),
        }
    }
}

/// A pair is `RG`. A drop is its counts, `(1,0,0,0,0,2)`, in square brackets if it is hard.
impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pair(pair, _) => pair.fmt(formatter),
            Self::Drop { counts, hard } => {
                let (open, close) = if *hard { ('[', ']') } else { ('(', ')') };
                write!(formatter, "{open}{}{close}", counts.iter().format(","))
            }
        }
    }
}
