//! Whether copies of one shape, turned and flipped at will, tile the plane, and why.
//!
//! ```
//! use popomino_core::{internal::plane, shape::Shape};
//!
//! let shape = Shape::from_name("U5").unwrap();
//! assert!(!plane::tiles_by_shifts(&shape));
//! assert_eq!(plane::tiles_plane(&shape), Some(true));
//! ```

mod attempt;
mod boundary;
mod coloring;
mod corona;
mod criteria;
mod inquiry;
mod lattice;
mod motion;
mod patches;
mod pattern;
#[cfg(test)]
mod tests;
mod tile;

pub use attempt::Attempt;
pub use coloring::Coloring;
pub use inquiry::Inquiry;
pub use lattice::Lattice;
pub use motion::Vector;
pub use pattern::{Moves, Pattern};

use super::Shape;
use crate::Job;
use boundary::Boundary;

/// An answer with its evidence, in cells counted from the top left of the shape's box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Tiles(Pattern),
    /// It encloses these cells, and no copy fits inside it.
    Hole(Vec<Vector>),
    /// It cannot be surrounded this many times, though it can be once less.
    Blocked {
        times: usize,
        attempt: Attempt,
    },
    /// The allowance of work ran out, or the shape is too large to search.
    Unknown,
}

impl Verdict {
    /// Whether the shape tiles the plane, if that is known.
    fn tiles(&self) -> Option<bool> {
        match self {
            Self::Tiles(_) => Some(true),
            Self::Hole(_) | Self::Blocked { .. } => Some(false),
            Self::Unknown => None,
        }
    }
}

/// Whether copies that are neither turned nor flipped tile the plane.
pub fn tiles_by_shifts(shape: &Shape) -> bool {
    Boundary::of(&cells_of(shape)).is_some_and(|boundary| criteria::allows_shifts(&boundary))
}

/// What an [`Inquiry`] finds, without its evidence. It is known for every shape of up to ten cells.
pub fn tiles_plane(shape: &Shape) -> Option<bool> {
    let mut inquiry = Inquiry::new(shape);
    while !inquiry.step(u64::MAX) {}
    inquiry.tiles()
}

fn cells_of(shape: &Shape) -> Vec<Vector> {
    shape.cells().map(Vector::from).collect()
}
