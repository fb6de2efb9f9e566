//! The plainest search there is, kept step by step to show how shapes are found: try every way to
//! choose n cells of an n × n grid, and keep those that are connected and new.

use serde::Serialize;

use super::{Kind, Shape, ShapeError};
use crate::{Grid, Point};

/// What the search makes of one choice of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Finding {
    /// Connected, and unlike every shape kept so far.
    Kept,
    /// A kept shape in another place.
    Shifted,
    /// A kept shape, turned.
    Turned,
    /// A kept shape, flipped over.
    Flipped,
    /// Every cell has a neighbour, and yet they are in several parts.
    Apart,
    /// Some cell has no neighbour.
    Lonely,
}

impl Finding {
    pub const ALL: [Self; 6] =
        [Self::Kept, Self::Shifted, Self::Turned, Self::Flipped, Self::Apart, Self::Lonely];
}

/// One choice of cells.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    /// A bit for each cell of the grid, in reading order.
    chosen: u32,
    pub finding: Finding,
    /// Which kept shape it is, if it is connected.
    pub shape: Option<usize>,
}

/// A finished search.
#[derive(Debug)]
pub struct Trial {
    n: usize,
    pub candidates: Vec<Candidate>,
    /// The shapes, in the order they were found.
    pub kept: Vec<Shape>,
}

impl Trial {
    /// Five cells make 53,130 candidates; six would make two million.
    pub const MAX_N: usize = 5;

    pub fn run(n: usize, kind: Kind) -> Result<Self, ShapeError> {
        if !(1..=Self::MAX_N).contains(&n) {
            return Err(ShapeError::Size { limit: Self::MAX_N });
        }
        let mut trial = Self { n, candidates: Vec::new(), kept: Vec::new() };
        let mut poses = Vec::new();
        for chosen in choices(n * n, n) {
            let (finding, shape) = trial.judge(chosen, kind, &mut poses);
            trial.candidates.push(Candidate { chosen, finding, shape });
        }
        Ok(trial)
    }

    /// The n × n grid, true at the cells of `candidate`.
    pub fn grid(&self, candidate: &Candidate) -> Grid<bool> {
        let is_chosen = |point: Point| candidate.chosen >> (point.y * self.n + point.x) & 1 == 1;
        Grid::from_fn(self.n, self.n, is_chosen)
    }

    /// `poses` has, for each kept shape, all that count as the same shape.
    fn judge(
        &mut self,
        chosen: u32,
        kind: Kind,
        poses: &mut Vec<Vec<Shape>>,
    ) -> (Finding, Option<usize>) {
        let places = (0..self.n * self.n).filter(|place| chosen >> place & 1 == 1);
        let cells: Vec<Point> = places.map(|at| Point::new(at % self.n, at / self.n)).collect();
        if cells.len() > 1 && cells.iter().any(|&cell| is_lonely(cell, &cells)) {
            return (Finding::Lonely, None);
        }
        let Some(shape) = Shape::from_cells(&cells) else { return (Finding::Apart, None) };
        let Some(earlier) = poses.iter().position(|same| same.contains(&shape)) else {
            poses.push(shape.orientations(kind));
            self.kept.push(shape);
            return (Finding::Kept, Some(self.kept.len() - 1));
        };
        let finding = match self.kept[earlier].turns().iter().position(|turn| *turn == shape) {
            Some(0) => Finding::Shifted,
            Some(_) => Finding::Turned,
            None => Finding::Flipped,
        };
        (finding, Some(earlier))
    }
}

fn is_lonely(cell: Point, cells: &[Point]) -> bool {
    !cells.iter().any(|other| other.x.abs_diff(cell.x) + other.y.abs_diff(cell.y) == 1)
}

/// Every number of `places` bits with `count` of them set, ascending (Gosper's method).
fn choices(places: usize, count: usize) -> impl Iterator<Item = u32> {
    let next = |&chosen: &u32| {
        let carried = chosen + (1 << chosen.trailing_zeros());
        Some(carried | ((chosen ^ carried) >> (chosen.trailing_zeros() + 2)))
    };
    std::iter::successors(Some((1 << count) - 1), next)
        .take_while(move |chosen| chosen >> places == 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::list;

    fn count(trial: &Trial, finding: Finding) -> usize {
        trial.candidates.iter().filter(|candidate| candidate.finding == finding).count()
    }

    #[test]
    fn it_finds_the_shapes_of_the_list() {
        for (n, kind) in (1..=5).flat_map(|n| Kind::ALL.map(|kind| (n, kind))) {
            let kept = Trial::run(n, kind).unwrap().kept;
            assert_eq!(kept.len(), list(n, kind).unwrap().count());
            for shape in list(n, kind).unwrap() {
                assert!(shape.orientations(kind).iter().any(|pose| kept.contains(pose)));
            }
        }
    }

    #[test]
    fn neighbours_are_not_enough_from_four_cells_on() {
        assert_eq!(count(&Trial::run(3, Kind::OneSided).unwrap(), Finding::Apart), 0);
        let trial = Trial::run(4, Kind::OneSided).unwrap();
        assert_eq!(trial.candidates.len(), 1820);
        assert!(count(&trial, Finding::Apart) > 0);
    }

    #[test]
    fn a_repeat_is_explained_by_the_least_move_that_makes_it() {
        let verdicts = |kind| -> Vec<Finding> {
            Trial::run(2, kind).unwrap().candidates.iter().map(|one| one.finding).collect()
        };
        use Finding::{Kept, Lonely, Shifted, Turned};
        assert_eq!(verdicts(Kind::Free), [Kept, Turned, Lonely, Lonely, Turned, Shifted]);
        assert_eq!(verdicts(Kind::Fixed), [Kept, Kept, Lonely, Lonely, Shifted, Shifted]);
        assert_eq!(count(&Trial::run(4, Kind::OneSided).unwrap(), Finding::Flipped), 0);
        assert!(count(&Trial::run(4, Kind::Free).unwrap(), Finding::Flipped) > 0);
    }
}
