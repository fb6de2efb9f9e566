//! Reasons that a region has no tiling, and the finding of those that take no search to see.

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::problem::{Kind, Problem, common_divisor};
use super::{Document, Goal, Supply};
use crate::Point;

crate::messages! {
    /// Why there is no tiling. Rows and columns count from 1.
    ///
    /// ```
    /// use popomino_core::tiling::{Document, Search, parse_pieces};
    /// use popomino_core::{Grid, Job, Message};
    ///
    /// let mut document = Document::new(Grid::filled(3, 3, true))?;
    /// document.pieces = parse_pieces("I2:any")?;
    /// let obstacle = Search::new(&document, 0..1)?.run().obstacle.unwrap();
    /// assert_eq!(obstacle.code(), "tiling-area");
    /// # Ok::<(), popomino_core::Error>(())
    /// ```
    pub enum Obstacle {
        EmptyRegion = "tiling-empty": "The region has no cells.",
        TooLittleArea { region: usize, pieces: usize } = "tiling-short": "The region has {region} cells, but the pieces have only {pieces}.",
        Area { area: usize } = "tiling-area": "No choice of the pieces adds up to the {area} cells to be covered.",
        PartArea { row: usize, column: usize, area: usize } = "tiling-part": "The separate part at row {row}, column {column} has an area of {area}, and no choice of the pieces adds up to that.",
        PieceFitsNowhere { name: String } = "tiling-piece": "The piece {name} is needed, but fits nowhere.",
        CellUncovered { row: usize, column: usize } = "tiling-cell": "No piece can cover the cell at row {row}, column {column}.",
        Checkerboard { more: usize, fewer: usize, leads: String, difference: usize } = "tiling-checkerboard": "Coloured as a checkerboard, the cells to be covered are {more} of one colour and {fewer} of the other. Wherever a piece lies, the two colours under it differ by a number of its own ({leads}), and these pieces cannot make a difference of {difference} between them.",
        Exhausted = "tiling-exhausted": "Every way to lay the pieces was tried.",
        TooMuchArea { region: usize, pieces: usize } = "tiling-excess": "The pieces are too large to all go in: they have {pieces} cells, and the region has only {region}.",
        ColorsExactly { each: usize, pieces: usize, needed: usize, total: usize } = "tiling-colors-exactly": "Wherever a piece lies, the numbers under it add up to {each}. So {pieces} pieces need a total of {needed}, but the numbers on the board add up to only {total}.",
        ColorsAtLeast { each: usize, pieces: usize, needed: usize, total: usize } = "tiling-colors-at-least": "Wherever a piece lies, the numbers under it add up to {each} or more. So {pieces} pieces need a total of {needed} or more, but the numbers on the board add up to only {total}.",
        ColorsTogether { needed: usize, total: usize } = "tiling-colors-together": "Put each piece where the numbers under it add up to the least. Even then the pieces need a total of {needed} or more, but the numbers on the board add up to only {total}.",
        ColorsMultiple { modulus: usize, total: usize } = "tiling-colors-multiple": "Wherever a piece lies, the numbers under it add up to a multiple of {modulus}. But the numbers on the board add up to {total}, which is not a multiple of {modulus}.",
        ColorsOdd { pieces: usize, total: usize } = "tiling-colors-odd": "Wherever a piece lies, the numbers under it add up to an odd number. It takes {pieces} pieces, and {pieces} odd numbers cannot add up to {total}, the total on the board.",
        ColorsRemainders { modulus: usize, left: usize, total: usize } = "tiling-colors-remainders": "Divide the sum of the numbers under a piece by {modulus}: each piece leaves its own remainder, wherever it lies. All the pieces together leave {left}, but the total on the board, {total}, does not.",
        CheckerboardOdd { odd: usize, total: usize } = "tiling-checkerboard-odd": "Coloured as a checkerboard, {total} of the cells to be covered are marked 1. Wherever the pieces lie, {odd} of them will cover an odd number of those, and any others an even number. Such numbers cannot add up to {total}.",
        NoGaps { name: String } = "tiling-no-gaps": "The piece {name} comes in any number, so no cell may stay open, and the pieces cannot cover them all. Give it a count, or ask to fit as much as possible (--fit).",
    }
}

/// The numbers that an [`Obstacle`] speaks of: rows of digits, with `.` where a cell has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct Coloring(Vec<String>);

impl Coloring {
    pub(super) fn new(cells: &Cells, width: usize, digit: impl Fn(Point) -> u8) -> Self {
        Self(cells.drawn(width, |cell| char::from(b'0' + digit(cell))))
    }

    /// From the top.
    pub fn rows(&self) -> &[String] {
        &self.0
    }

    /// Each cell that has a number, in reading order.
    pub fn numbers(&self) -> impl Iterator<Item = (Point, u32)> {
        self.0.iter().enumerate().flat_map(|(y, row)| {
            let signs = row.chars().enumerate();
            signs.filter_map(move |(x, sign)| Some((Point::new(x, y), sign.to_digit(10)?)))
        })
    }
}

impl Obstacle {
    /// The plainest reason, if there is one short of a search.
    pub(super) fn find(document: &Document, problem: &Problem) -> Option<Self> {
        let (region, needed) = (document.area(), document.least_piece_area());
        if region == 0 {
            return Some(Self::EmptyRegion);
        }
        let short = document.piece_area().filter(|&pieces| pieces + document.gap_count() < region);
        let has_excess = needed > region && document.goal().needs_every_piece();
        short
            .map(|pieces| Self::TooLittleArea { region, pieces })
            .or(has_excess.then_some(Self::TooMuchArea { region, pieces: needed }))
            .or_else(|| unreachable_area(problem))
            .or_else(|| homeless_piece(problem))
            .or_else(|| uncovered_cell(problem))
            .or_else(|| unmatched_colors(problem))
    }

    /// The checkerboard, if that is what [`find`](Self::find) gave as the reason.
    pub(super) fn coloring(&self, problem: &Problem, width: usize) -> Option<Coloring> {
        let (Self::Checkerboard { .. } | Self::CheckerboardOdd { .. }) = self else { return None };
        Some(Coloring::new(&unmatched_cells(problem)?, width, |cell| is_marked(cell).into()))
    }

    /// Whoever asked for gaps is puzzled by a reason that every cell cannot be covered.
    pub(super) fn plainer(&self, document: &Document) -> Option<Self> {
        let endless = document.pieces.iter().position(|piece| piece.supply == Supply::Any)?;
        let is_plain = matches!(
            self,
            Self::EmptyRegion | Self::TooMuchArea { .. } | Self::PieceFitsNowhere { .. }
        );
        let is_puzzling = document.goal() == Goal::LeaveGaps && !is_plain;
        is_puzzling.then(|| Self::NoGaps { name: document.name_of(endless) })
    }
}

fn unreachable_area(problem: &Problem) -> Option<Obstacle> {
    let area = problem.cells.len();
    let reachable = subset_sums(problem.kinds.iter().map(|kind| (kind.size, kind.count)), area);
    if !reachable[area] {
        return Some(Obstacle::Area { area });
    }
    let part = problem.cells.parts().find(|part| !reachable[part.len()])?;
    let first = part.points().next()?;
    Some(Obstacle::PartArea { row: first.y + 1, column: first.x + 1, area: part.len() })
}

fn homeless_piece(problem: &Problem) -> Option<Obstacle> {
    let (_, kind) = problem.needed_kinds().find(|(_, kind)| problem.place_count(kind) == 0)?;
    let name = if kind.turns { kind.forms[0].name() } else { kind.forms[0].exact_name() };
    Some(Obstacle::PieceFitsNowhere { name })
}

fn uncovered_cell(problem: &Problem) -> Option<Obstacle> {
    let coverable = problem.coverable_cells();
    let cell = problem.cells.points().find(|&cell| !coverable.contains(cell))?;
    Some(Obstacle::CellUncovered { row: cell.y + 1, column: cell.x + 1 })
}

/// Wherever a piece lies, it covers a fixed number more of one colour than of the other.
fn unmatched_cells(problem: &Problem) -> Option<Cells> {
    if problem.surplus() == Some(0) && !all_can_match(problem) {
        return Some(problem.cells.clone());
    }
    problem.cells.parts().find(|part| !some_can_match(&problem.kinds, part))
}

fn unmatched_colors(problem: &Problem) -> Option<Obstacle> {
    let cells = unmatched_cells(problem)?;
    let total = cells.points().filter(|&cell| is_marked(cell)).count();
    // That one colour is too far ahead is the plainer reason.
    let reach: usize = problem.kinds.iter().map(|kind| imbalance_of(kind) * kind.count).sum();
    let odd = odd_pieces(problem).filter(|_| cells == problem.cells && cells.imbalance() <= reach);
    if let Some(odd) = odd.filter(|&odd| odd > 0 && odd % 2 != total % 2) {
        return Some(Obstacle::CheckerboardOdd { odd, total });
    }
    let mut leads: Vec<String> = Vec::new();
    for kind in problem.pieces() {
        let lead = imbalance_of(kind).to_string();
        if !leads.contains(&lead) {
            leads.push(lead);
        }
    }
    let (difference, leads) = (cells.imbalance(), leads.join(", "));
    let fewer = (cells.len() - difference) / 2;
    Some(Obstacle::Checkerboard { more: fewer + difference, fewer, leads, difference })
}

fn is_marked(cell: Point) -> bool {
    cell.x % 2 == cell.y % 2
}

/// How many pieces of a tiling cover an odd number of each colour, if that is always the same.
fn odd_pieces(problem: &Problem) -> Option<usize> {
    let is_odd = |kind: &&Kind| (kind.size - imbalance_of(kind)) / 2 % 2 == 1;
    let is_fixed = problem.surplus() == Some(0) && problem.kinds.iter().all(|it| it.size % 2 == 0);
    is_fixed.then(|| problem.kinds.iter().filter(is_odd).map(|kind| kind.count).sum())
}

fn imbalance_of(kind: &Kind) -> usize {
    Cells::of(kind.forms[0].grid()).imbalance()
}

/// With every piece used, those that favour the rarer colour must undo just enough of the rest.
fn all_can_match(problem: &Problem) -> bool {
    let imbalances = problem.kinds.iter().map(|kind| (imbalance_of(kind), kind.count));
    let most: usize = imbalances.clone().map(|(imbalance, count)| imbalance * count).sum();
    let excess = most.checked_sub(problem.cells.imbalance());
    excess.is_some_and(|excess| subset_sums(imbalances, excess / 2)[excess / 2])
}

fn some_can_match(kinds: &[Kind], part: &Cells) -> bool {
    let (area, imbalance) = (part.len(), part.imbalance());
    let lopsided_enough = |kind: &Kind| imbalance_of(kind) * area >= imbalance * kind.size;
    let step = common_divisor(kinds.iter().map(imbalance_of));
    imbalance.is_multiple_of(step) && kinds.iter().any(lopsided_enough)
}

/// For each number to `limit`, whether some of `items` add up to it. An item is a value and how
/// many times it may be taken.
pub(super) fn subset_sums(items: impl Iterator<Item = (usize, usize)>, limit: usize) -> Vec<bool> {
    let mut reachable = vec![false; limit + 1];
    reachable[0] = true;
    for (value, count) in items {
        let mut taken = vec![0; limit + 1];
        for sum in value..=limit {
            if !reachable[sum] && reachable[sum - value] && taken[sum - value] < count {
                reachable[sum] = true;
                taken[sum] = taken[sum - value] + 1;
            }
        }
    }
    reachable
}
