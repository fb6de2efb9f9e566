//! The plain engine: it takes any board and rules, and records all that happens.

use std::fmt;

use super::{Board, Cell, Color, Rules, Score};
use crate::shape::Shape;
use crate::{Grid, Point};

/// Connected pieces of one colour that pop together.
///
/// ```
/// use popomino_core::chain::{Color, Rules, Trace};
///
/// let trace = Trace::new(".B..../BBB...".parse()?, &Rules::default());
/// let group = &trace.steps[0].groups[0];
/// assert_eq!((group.color, group.shape().name().as_str()), (Color::Blue, "T4"));
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Their colour.
    pub color: Color,
    /// Where they are, in reading order.
    pub cells: Vec<Point>,
}

impl Group {
    /// The polyomino that the group makes.
    pub fn shape(&self) -> Shape {
        Shape::from_cells(&self.cells).expect("a group is connected")
    }

    /// A bit for each colour among `groups`.
    pub(super) fn colors_of(groups: &[Self]) -> u16 {
        groups.iter().fold(0, |seen, group| seen | 1 << group.color as u16)
    }
}

/// One link of a chain: groups pop, then everything falls.
///
/// ```
/// use popomino_core::chain::{Rules, Trace};
///
/// let trace = Trace::new("G...../RRRRO.".parse()?, &Rules::default());
/// let step = &trace.steps[0];
/// assert_eq!(step.cleared.len(), 1);
/// assert_eq!(step.popped.rows()[11..], ["G.....", "......"]);
/// assert_eq!(step.fallen.rows()[11..], ["......", "G....."]);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The groups that pop.
    pub groups: Vec<Group>,
    /// The nuisance of every kind that goes with them.
    pub cleared: Vec<Point>,
    /// The step's score.
    pub score: Score,
    /// The nuisance that the step sends. In a [`Game`](super::Game), that includes what earlier
    /// chains left over, and the bonus of an all clear before it.
    pub nuisance: u64,
    /// The board after the pop.
    pub popped: Board,
    /// The board after the fall.
    pub fallen: Board,
}

/// A whole chain, step by step.
///
/// ```
/// use popomino_core::chain::{Rules, Trace};
///
/// let board = "G.....\nRGG...\nRRRG..".parse()?;
/// let trace = Trace::new(board, &Rules::default());
/// assert_eq!((trace.steps.len(), trace.score()), (2, 360));
/// assert_eq!(trace.steps[0].groups[0].shape().name(), "J4");
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The board on which the first step pops.
    pub start: Board,
    /// The steps. Their number is the chain's length.
    pub steps: Vec<Step>,
}

/// What goes with the next pop of a game.
#[derive(Default)]
pub(super) struct Unsent {
    /// Too few to make a nuisance piece.
    points: u32,
    /// The nuisance earned by an all clear.
    bonus: u32,
}

impl Trace {
    /// Runs the chain on `board` as it stands: floating pieces stay until something pops.
    pub fn new(board: Board, rules: &Rules) -> Self {
        Self::in_game(board, rules, &mut Unsent::default())
    }

    /// The same, for a chain that takes over what earlier ones left `unsent`, and leaves its own.
    pub(super) fn in_game(board: Board, rules: &Rules, unsent: &mut Unsent) -> Self {
        let mut trace = Self::none(board);
        while let Some(step) = pop(trace.end(), rules, trace.steps.len(), unsent) {
            trace.steps.push(step);
        }
        if trace.is_all_clear() {
            unsent.bonus = rules.all_clear_bonus();
        }
        trace
    }

    /// The trace in which nothing happens to `board`.
    pub(super) fn none(board: Board) -> Self {
        Self { start: board, steps: Vec::new() }
    }

    /// The board just before step `index`, counted from 0.
    ///
    /// # Panics
    ///
    /// If `index` is greater than the number of steps.
    pub fn before(&self, index: usize) -> &Board {
        index.checked_sub(1).map_or(&self.start, |previous| &self.steps[previous].fallen)
    }

    /// The board when the chain is over.
    pub fn end(&self) -> &Board {
        self.before(self.steps.len())
    }

    /// The score of all steps.
    pub fn score(&self) -> u64 {
        self.steps.iter().map(|step| u64::from(step.score.total)).sum()
    }

    /// The nuisance that all steps send.
    pub fn nuisance(&self) -> u64 {
        self.steps.iter().map(|step| step.nuisance).sum()
    }

    /// Whether the chain leaves nothing behind.
    pub fn is_all_clear(&self) -> bool {
        !self.steps.is_empty() && self.end().is_empty()
    }
}

/// The board at the start and after each pop and each fall, each under a heading, to compare with
/// another program's.
impl fmt::Display for Trace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "start\n{}", self.start)?;
        for (number, step) in (1_usize..).zip(&self.steps) {
            write!(formatter, "\n\npop {number}\n{}", step.popped)?;
            write!(formatter, "\n\nfall {number}\n{}", step.fallen)?;
        }
        Ok(())
    }
}

fn pop(board: &Board, rules: &Rules, index: usize, unsent: &mut Unsent) -> Option<Step> {
    let groups = popping_groups(board, rules);
    if groups.is_empty() {
        return None;
    }
    let mut popped = board.clone();
    let mut hits = Grid::filled(board.width(), board.height(), 0_u8);
    for &point in groups.iter().flat_map(|group| &group.cells) {
        popped[point] = Cell::Empty;
        for neighbor in board.grid().neighbors(point) {
            if neighbor.y >= board.hidden() || rules.clears_hidden_nuisance() {
                hits[neighbor] += 1;
            }
        }
    }
    let cleared = strike_nuisance(&mut popped, &hits);
    let count = |kind| cleared.iter().filter(|&&point| board[point] == kind).count() as u32;

    let sizes = groups.iter().map(|group| group.cells.len());
    let score = rules.score_sizes(index, Group::colors_of(&groups), sizes, count(Cell::Point));
    let points = unsent.points + score.total;
    unsent.points = points % rules.target();
    let bonus = std::mem::take(&mut unsent.bonus);
    let sent_per_sun = if index == 0 { 3 } else { 6 * index as u32 };
    let nuisance = u64::from(points / rules.target() + bonus + count(Cell::Sun) * sent_per_sun);

    let mut fallen = popped.clone();
    fallen.settle();
    Some(Step { groups, cleared, score, nuisance, popped, fallen })
}

impl Board {
    /// Whether nothing is about to fall or pop.
    pub(super) fn is_at_rest(&self, rules: &Rules) -> bool {
        self.falls().is_empty() && popping_groups(self, rules).is_empty()
    }
}

pub(super) fn popping_groups(board: &Board, rules: &Rules) -> Vec<Group> {
    let can_join = |point: Point| point.y >= board.hidden() && board[point].color().is_some();
    let mut groups = Vec::new();
    for mut area in board.grid().areas(can_join) {
        if let Some(color) = board[area[0]].color().filter(|_| area.len() >= rules.pop()) {
            area.sort_unstable();
            groups.push(Group { color, cells: area });
        }
    }
    groups
}

/// Removes or cracks the nuisance that was hit, and says where some was removed.
fn strike_nuisance(board: &mut Board, hits: &Grid<u8>) -> Vec<Point> {
    let mut cleared = Vec::new();
    for point in hits.points() {
        match (board[point], hits[point]) {
            (Cell::Hard, 1) => board[point] = Cell::Nuisance,
            (Cell::Nuisance | Cell::Hard | Cell::Point | Cell::Sun, 1..) => {
                board[point] = Cell::Empty;
                cleared.push(point);
            }
            _ => {}
        }
    }
    cleared
}
