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
pub use criteria::tiles_by_shifts;
pub use inquiry::{Inquiry, Verdict, tiles_plane};
pub use motion::Vector;
pub use pattern::{Moves, Pattern};
