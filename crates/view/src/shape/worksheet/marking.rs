//! Works out an answer key.

use popomino_core::internal::facet::Facet;
use popomino_core::internal::shape::NameError;
use popomino_core::shape::Shape;
use popomino_core::{Error, Job};

/// A shape that is not in a list's compact form takes at least this long.
const LEAST_NANOSECONDS: u64 = 2000;

/// The job that says which of some shapes have a facet.
#[derive(Debug)]
pub struct Marking {
    facet: Facet,
    shapes: Vec<Shape>,
    answers: Vec<bool>,
}

impl Marking {
    /// Refuses shapes that are too large for `facet`.
    pub fn new(facet: Facet, rows: &[String]) -> Result<Self, Error> {
        let shapes = read_shapes(rows)?;
        shapes.iter().try_for_each(|shape| facet.check_limit(shape.size()))?;
        Ok(Self { facet, shapes, answers: Vec::new() })
    }
}

impl Job for Marking {
    type Output = Vec<bool>;

    fn step(&mut self, budget: u64) -> bool {
        let affordable =
            budget.saturating_mul(1000) / self.facet.nanoseconds().max(LEAST_NANOSECONDS);
        let count = usize::try_from(affordable).unwrap_or(usize::MAX).max(1);
        for shape in self.shapes[self.answers.len()..].iter().take(count) {
            self.answers.push(self.facet.of(shape));
        }
        self.answers.len() == self.shapes.len()
    }

    fn progress(&self) -> f64 {
        self.answers.len() as f64 / self.shapes.len().max(1) as f64
    }

    fn finish(self) -> Vec<bool> {
        self.answers
    }
}

pub(super) fn read_shapes(rows: &[String]) -> Result<Vec<Shape>, Error> {
    let read = |rows: &String| {
        let unknown = || NameError::Unknown { name: rows.clone() }.into();
        Shape::from_name(rows).ok_or_else(unknown)
    };
    rows.iter().map(read).collect()
}
