//! "How they are found": one moment of the plain search at a time.

use popomino_core::Point;
use popomino_core::shape::trial::{Trial, Verdict};
use popomino_core::shape::{Document, ShapeError};
use serde::Serialize;

use super::Card;
use super::look::grid_scene;
use crate::{Ink, Scene};

#[derive(Debug)]
pub struct Lesson {
    trial: Trial,
    cards: Vec<Card>,
}

/// The search just after it has judged one candidate.
#[derive(Debug, Serialize)]
pub struct Moment<'a> {
    pub verdict: Verdict,
    /// The candidate's cells, for a reader who cannot see them.
    pub cells: Vec<Point>,
    /// Which of `kept` the candidate is, if it is connected.
    pub shape: Option<usize>,
    pub kept: &'a [Card],
    /// The verdicts that this search gives at some time.
    pub tallies: Vec<Tally>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub verdict: Verdict,
    pub so_far: usize,
    /// The next candidate with this verdict; after the last comes the first.
    pub next: usize,
}

impl Lesson {
    pub fn new(document: &Document) -> Result<Self, ShapeError> {
        let trial = Trial::run(document.n, document.kind)?;
        let cards = trial.kept.iter().map(|shape| Card::new(document, shape)).collect();
        Ok(Self { trial, cards })
    }

    pub fn candidates(&self) -> usize {
        self.trial.candidates.len()
    }

    /// The moment of candidate `number`, or of the last if there are not so many.
    pub fn moment(&self, number: usize) -> Moment<'_> {
        let number = number.min(self.candidates() - 1);
        let tallies: Vec<Tally> =
            Verdict::ALL.into_iter().filter_map(|verdict| self.tally(verdict, number)).collect();
        let kept = tallies.iter().find(|tally| tally.verdict == Verdict::Kept);
        let kept = &self.cards[..kept.map_or(0, |tally| tally.so_far)];
        let candidate = self.trial.candidates[number];
        let grid = self.trial.grid(&candidate);
        let cells = grid.points().filter(|&point| grid[point]).collect();
        Moment { verdict: candidate.verdict, cells, shape: candidate.shape, kept, tallies }
    }

    /// Candidate `number` on its grid, `width` units wide.
    pub fn scene(&self, number: usize, width: f32) -> Scene {
        let candidate = &self.trial.candidates[number.min(self.candidates() - 1)];
        let grid = self.trial.grid(candidate);
        let ink = if candidate.verdict == Verdict::Kept { Ink::Blue } else { Ink::Grey };
        grid_scene(&grid, width / grid.width() as f32, ink)
    }

    fn tally(&self, verdict: Verdict, number: usize) -> Option<Tally> {
        let has_verdict = |&other: &usize| self.trial.candidates[other].verdict == verdict;
        let next = (number + 1..self.candidates()).chain(0..=number).find(has_verdict)?;
        Some(Tally { verdict, so_far: (0..=number).filter(has_verdict).count(), next })
    }
}

#[cfg(test)]
mod tests {
    use popomino_core::shape::Kind;

    use super::*;

    #[test]
    fn a_moment_knows_what_came_before_and_what_comes_next() {
        let lesson = Lesson::new(&Document::new(4, Kind::OneSided).unwrap()).unwrap();
        let first = lesson.moment(0);
        assert_eq!((first.verdict, first.kept.len()), (Verdict::Kept, 1));
        for tally in first.tallies {
            assert_eq!(lesson.moment(tally.next).verdict, tally.verdict);
        }
        let last = lesson.moment(usize::MAX);
        assert_eq!(last.kept.len(), 7);
        assert_eq!(last.tallies.iter().map(|tally| tally.so_far).sum::<usize>(), 1820);
    }
}
