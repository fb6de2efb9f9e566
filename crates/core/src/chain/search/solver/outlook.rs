//! Pruning: the most that the pieces on a board and in the queue could ever do.

use crate::chain::{Cell, Color, Comparison, Entry, Goal, Measure, Pieces, Target};

/// How many pieces there are of each colour, and of nuisance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    colors: [usize; 5],
    nuisance: usize,
}

impl Census {
    pub fn from_fn(count: impl Fn(Pieces) -> usize) -> Self {
        let colors = Color::ALL.map(|color| count(Pieces::Only(color)));
        Self { colors, nuisance: count(Pieces::Nuisance) }
    }

    pub fn of_queue(queue: &[Entry]) -> Self {
        let mut census = Self::default();
        for entry in queue {
            match entry {
                Entry::Pair(pair, _) => {
                    census.colors[pair.pivot as usize] += 1;
                    census.colors[pair.child as usize] += 1;
                }
                Entry::Drop { counts, .. } => {
                    census.nuisance +=
                        counts.iter().map(|&count| usize::from(count)).sum::<usize>();
                }
            }
        }
        census
    }

    /// A bit for each colour that it has.
    fn color_bits(&self) -> u16 {
        self.colors.iter().rfold(0, |bits, &count| bits << 1 | u16::from(count > 0))
    }
}

/// What a position could still remove, wherever its pieces lie.
pub struct Outlook {
    on_board: Census,
    /// The pieces on the board and to come, less the colours that are too few to pop.
    removable: Census,
    pop: usize,
    carried: u16,
}

impl Outlook {
    pub fn new(on_board: Census, coming: &Census, pop: usize, carried: u16) -> Self {
        let totals = std::array::from_fn(|index| on_board.colors[index] + coming.colors[index]);
        let colors = totals.map(|total| if total >= pop { total } else { 0 });
        let nuisance = if colors == [0; 5] { 0 } else { on_board.nuisance + coming.nuisance };
        Self { on_board, removable: Census { colors, nuisance }, pop, carried }
    }

    /// Never true of a position that has a solution.
    pub fn is_hopeless(&self, goal: &Goal) -> bool {
        goal.clear.is_some_and(|pieces| self.strands(pieces))
            || goal.target.is_some_and(|target| self.misses(target))
    }

    /// Whether some of `pieces` are on the board for good.
    fn strands(&self, pieces: Pieces) -> bool {
        let mut kinds = counts(&self.on_board, pieces).zip(counts(&self.removable, pieces));
        kinds.any(|(on_board, removable)| on_board > removable)
    }

    fn misses(&self, target: Target) -> bool {
        let removable = counts(&self.removable, target.pieces);
        let of_colors = removable.clone().take(Color::ALL.len());
        let colors = self.removable.color_bits();
        let carried = usize::from(self.carried);
        let (least, most) = match target.measure {
            Measure::Chain | Measure::Place => (0, of_colors.map(|count| count / self.pop).sum()),
            Measure::Color => (0, colors.count_ones() as usize),
            Measure::Count => (0, removable.sum()),
            Measure::Connection => (0, of_colors.max().unwrap_or(0)),
            Measure::AccumColor => {
                (carried.count_ones() as usize, (colors | self.carried).count_ones() as usize)
            }
            Measure::AccumCount => (carried, carried + removable.sum::<usize>()),
        };
        let n = usize::from(target.n);
        most < n || (target.comparison == Comparison::Exact && least > n)
    }
}

/// The count of each colour and then of nuisance, or 0 where it is not among `pieces`.
fn counts(census: &Census, pieces: Pieces) -> impl Iterator<Item = usize> + Clone {
    let colors = Color::ALL.into_iter().map(Cell::Color).zip(census.colors);
    let kinds = colors.chain([(Cell::Nuisance, census.nuisance)]);
    kinds.map(move |(cell, count)| if pieces.includes(cell) { count } else { 0 })
}
