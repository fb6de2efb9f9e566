//! "How they are found": the plainest search there is, one moment at a time. It tries every way to
//! choose n cells of an n × n grid, and keeps those that are connected and new.

use popomino_core::internal::shape::ShapeError;
use popomino_core::shape::{self, Document, Shape};
use popomino_core::{Error, Grid, Point};
use serde::Serialize;
use ts_rs::TS;

use super::Card;
use super::look::grid_scene;
use crate::{Ink, Scene};

/// What the search makes of one choice of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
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
    const ALL: [Self; 6] =
        [Self::Kept, Self::Shifted, Self::Turned, Self::Flipped, Self::Apart, Self::Lonely];
}

/// A finished search.
#[derive(Debug)]
pub struct Walkthrough {
    n: usize,
    candidates: Vec<Candidate>,
    kept: Vec<Kept>,
}

#[derive(Debug)]
struct Candidate {
    /// A bit for each cell of the grid, in reading order.
    chosen: u32,
    finding: Finding,
    /// The number of its shape, if it is connected.
    shape: Option<usize>,
}

/// A shape as it lay when it was first found.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Kept {
    /// Its number in the unfiltered list, from 1.
    pub number: usize,
    pub card: Card,
}

/// The search just after it has judged one candidate.
#[derive(Debug, Serialize, TS)]
pub struct Moment {
    pub finding: Finding,
    /// The candidate's cells, for a reader who cannot see them.
    pub cells: Vec<Point>,
    /// The number of the kept shape that the candidate is, if it is connected.
    pub shape: Option<usize>,
    pub kept: Vec<Kept>,
    /// The findings that this search gives at some time.
    pub totals: Vec<Total>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Total {
    pub finding: Finding,
    pub so_far: usize,
    /// The next candidate with this finding; after the last comes the first.
    pub next: usize,
}

impl Walkthrough {
    /// Five cells make 53,130 candidates; six would make two million.
    pub(super) const MAX_N: usize = 5;

    pub fn new(document: &Document) -> Result<Self, Error> {
        let Document { n, kind, .. } = *document;
        ShapeError::check_size(n, Self::MAX_N)?;
        let poses: Vec<_> = shape::list(n, kind)?.map(|shape| shape.orientations(kind)).collect();
        // For each listed shape, once it is kept, its turns from the way that it lay.
        let mut kept_turns: Vec<Vec<Shape>> = vec![Vec::new(); poses.len()];
        let mut kept = Vec::new();
        let mut judge = |cells: &[Point]| {
            if n > 1 && cells.iter().any(|&cell| is_lonely(cell, cells)) {
                return (Finding::Lonely, None);
            }
            let Some(shape) = Shape::from_cells(cells) else { return (Finding::Apart, None) };
            let place = poses.iter().take_while(|same| !same.contains(&shape)).count();
            let finding = match kept_turns[place].iter().position(|turn| *turn == shape) {
                Some(0) => Finding::Shifted,
                Some(_) => Finding::Turned,
                None if !kept_turns[place].is_empty() => Finding::Flipped,
                None => {
                    kept_turns[place] = shape.turns();
                    kept.push(Kept { number: place + 1, card: Card::new(document, &shape) });
                    Finding::Kept
                }
            };
            (finding, Some(place + 1))
        };
        let candidates = choices(n * n, n).map(|chosen| {
            let (finding, shape) = judge(&cells_of(chosen, n));
            Candidate { chosen, finding, shape }
        });
        Ok(Self { n, candidates: candidates.collect(), kept })
    }

    pub fn candidates(&self) -> usize {
        self.candidates.len()
    }

    /// The moment of candidate `number`, or of the last if there are not so many.
    pub fn moment(&self, number: usize) -> Moment {
        let number = number.min(self.candidates() - 1);
        let totals: Vec<Total> =
            Finding::ALL.into_iter().filter_map(|finding| self.total(finding, number)).collect();
        let kept = totals.iter().find(|total| total.finding == Finding::Kept);
        let kept = self.kept[..kept.map_or(0, |total| total.so_far)].to_vec();
        let Candidate { chosen, finding, shape } = self.candidates[number];
        Moment { finding, cells: cells_of(chosen, self.n), shape, kept, totals }
    }

    /// Candidate `number` on its grid, `width` units wide.
    pub fn scene(&self, number: usize, width: f32) -> Scene {
        let Candidate { chosen, finding, .. } = self.candidates[number.min(self.candidates() - 1)];
        let cells = cells_of(chosen, self.n);
        let grid = Grid::from_fn(self.n, self.n, |point| cells.contains(&point));
        let ink = if finding == Finding::Kept { Ink::Blue } else { Ink::Grey };
        grid_scene(&grid, width / self.n as f32, ink)
    }

    fn total(&self, finding: Finding, number: usize) -> Option<Total> {
        let has_finding = |&other: &usize| self.candidates[other].finding == finding;
        let next = (number + 1..self.candidates()).chain(0..=number).find(has_finding)?;
        Some(Total { finding, so_far: (0..=number).filter(has_finding).count(), next })
    }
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

fn cells_of(chosen: u32, n: usize) -> Vec<Point> {
    let places = (0..n * n).filter(|place| chosen >> place & 1 == 1);
    places.map(|place| Point::new(place % n, place / n)).collect()
}

fn is_lonely(cell: Point, cells: &[Point]) -> bool {
    !cells.iter().any(|other| other.x.abs_diff(cell.x) + other.y.abs_diff(cell.y) == 1)
}

#[cfg(test)]
mod tests {
    use popomino_core::shape::Kind;

    use super::*;

    fn search(n: usize, kind: Kind) -> Walkthrough {
        Walkthrough::new(&Document::new(n, kind).unwrap()).unwrap()
    }

    fn findings(n: usize, kind: Kind) -> Vec<Finding> {
        search(n, kind).candidates.iter().map(|candidate| candidate.finding).collect()
    }

    #[test]
    fn it_keeps_each_shape_of_the_list_under_its_number() {
        for (n, kind) in (1..=5).flat_map(|n| Kind::ALL.map(|kind| (n, kind))) {
            let kept = search(n, kind).moment(usize::MAX).kept;
            assert_eq!(kept.len(), shape::list(n, kind).unwrap().count());
            for (number, shape) in (1..).zip(shape::list(n, kind).unwrap()) {
                let card = &kept.iter().find(|kept| kept.number == number).unwrap().card;
                assert!(shape.orientations(kind).iter().any(|pose| pose.rows() == card.rows));
            }
        }
    }

    #[test]
    fn neighbours_are_not_enough_from_four_cells_on() {
        let finds_apart = |n| findings(n, Kind::OneSided).contains(&Finding::Apart);
        assert_eq!([3, 4].map(finds_apart), [false, true]);
    }

    #[test]
    fn a_repeat_is_explained_by_the_least_move_that_makes_it() {
        use Finding::{Flipped, Kept, Lonely, Shifted, Turned};
        assert_eq!(findings(2, Kind::Free), [Kept, Turned, Lonely, Lonely, Turned, Shifted]);
        assert_eq!(findings(2, Kind::Fixed), [Kept, Kept, Lonely, Lonely, Shifted, Shifted]);
        assert!(!findings(4, Kind::OneSided).contains(&Flipped));
        assert!(findings(4, Kind::Free).contains(&Flipped));
    }

    #[test]
    fn a_moment_knows_what_came_before_and_what_comes_next() {
        let walkthrough = search(4, Kind::OneSided);
        let first = walkthrough.moment(0);
        assert_eq!((first.finding, first.kept.len()), (Finding::Kept, 1));
        for total in first.totals {
            assert_eq!(walkthrough.moment(total.next).finding, total.finding);
        }
        let last = walkthrough.moment(usize::MAX);
        assert_eq!(last.totals.iter().map(|total| total.so_far).sum::<usize>(), 1820);
    }
}
