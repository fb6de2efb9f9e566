//! "How they are found": one moment of the plain search at a time.

use popomino_core::Point;
use popomino_core::internal::listing::Query;
use popomino_core::internal::shape::{Filter, ShapeError};
use popomino_core::internal::trial::{Finding, Trial};
use popomino_core::shape::{Document, Shape};
use serde::Serialize;
use ts_rs::TS;

use super::Card;
use super::look::grid_scene;
use crate::{Ink, Scene};

#[derive(Debug)]
pub struct Walkthrough {
    trial: Trial,
    kept: Vec<Kept>,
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
    pub fn new(document: &Document) -> Result<Self, ShapeError> {
        let trial = Trial::run(document.n, document.kind)?;
        let query = Query::without_facets(document.n, document.kind, Filter::default())?;
        let listed: Vec<Shape> = query.entries().map(|entry| entry.shape()).collect();
        let numbered = |shape: &Shape| {
            let poses = shape.orientations(document.kind);
            let earlier = listed.iter().take_while(|other| !poses.contains(other)).count();
            Kept { number: earlier + 1, card: Card::new(document, shape) }
        };
        let kept = trial.kept.iter().map(numbered).collect();
        Ok(Self { trial, kept })
    }

    pub fn candidates(&self) -> usize {
        self.trial.candidates.len()
    }

    /// The moment of candidate `number`, or of the last if there are not so many.
    pub fn moment(&self, number: usize) -> Moment {
        let number = number.min(self.candidates() - 1);
        let totals: Vec<Total> =
            Finding::ALL.into_iter().filter_map(|finding| self.total(finding, number)).collect();
        let kept = totals.iter().find(|total| total.finding == Finding::Kept);
        let kept = self.kept[..kept.map_or(0, |total| total.so_far)].to_vec();
        let candidate = self.trial.candidates[number];
        let grid = self.trial.grid(&candidate);
        let cells = grid.points().filter(|&point| grid[point]).collect();
        let shape = candidate.shape.map(|index| self.kept[index].number);
        Moment { finding: candidate.finding, cells, shape, kept, totals }
    }

    /// Candidate `number` on its grid, `width` units wide.
    pub fn scene(&self, number: usize, width: f32) -> Scene {
        let candidate = &self.trial.candidates[number.min(self.candidates() - 1)];
        let grid = self.trial.grid(candidate);
        let ink = if candidate.finding == Finding::Kept { Ink::Blue } else { Ink::Grey };
        grid_scene(&grid, width / grid.width() as f32, ink)
    }

    fn total(&self, finding: Finding, number: usize) -> Option<Total> {
        let has_finding = |&other: &usize| self.trial.candidates[other].finding == finding;
        let next = (number + 1..self.candidates()).chain(0..=number).find(has_finding)?;
        Some(Total { finding, so_far: (0..=number).filter(has_finding).count(), next })
    }
}

#[cfg(test)]
mod tests {
    use popomino_core::shape::Kind;

    use super::*;

    #[test]
    fn kept_shapes_have_their_numbers_in_the_list() {
        let walkthrough = Walkthrough::new(&Document::new(4, Kind::OneSided).unwrap()).unwrap();
        let mut kept = walkthrough.moment(usize::MAX).kept;
        kept.sort_by_key(|shape| shape.number);
        let names: Vec<String> =
            kept.iter().map(|shape| format!("{} {}", shape.number, shape.card.name)).collect();
        assert_eq!(names, ["1 I4", "2 L4", "3 J4", "4 T4", "5 Z4", "6 S4", "7 O4"]);
    }

    #[test]
    fn a_moment_knows_what_came_before_and_what_comes_next() {
        let walkthrough = Walkthrough::new(&Document::new(4, Kind::OneSided).unwrap()).unwrap();
        let first = walkthrough.moment(0);
        assert_eq!((first.finding, first.kept.len()), (Finding::Kept, 1));
        for total in first.totals {
            assert_eq!(walkthrough.moment(total.next).finding, total.finding);
        }
        let last = walkthrough.moment(usize::MAX);
        assert_eq!(last.kept.len(), 7);
        assert_eq!(last.totals.iter().map(|total| total.so_far).sum::<usize>(), 1820);
    }
}
