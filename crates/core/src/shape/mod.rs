//! Polyominoes: naming, describing and listing them.
//!
//! ```
//! use popomino_core::shape::{self, Kind};
//!
//! let names: Vec<String> = shape::list(4, Kind::OneSided)?.map(|shape| shape.name()).collect();
//! assert_eq!(names, ["I4", "L4", "J4", "T4", "Z4", "S4", "O4"]);
//! # Ok::<(), popomino_core::Error>(())
//! ```

mod document;
pub(crate) mod drawing;
pub(crate) mod error;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod facet;
mod facts;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod filter;
mod kind;
mod link;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod listing;
mod name;
#[allow(missing_docs, reason = "only `internal` exports it")]
pub(crate) mod plane;
mod polyomino;
mod square;
mod symmetry;

pub use document::Document;
pub(crate) use drawing::NameError;
pub(crate) use drawing::{ambiguous, read_drawing, shapes_lettered};
pub(crate) use error::ShapeError;
pub(crate) use filter::{Bounds, Filter, Holes};
pub use kind::Kind;
pub(crate) use link::read_shape;
pub use listing::list;
pub use polyomino::Shape;
pub use symmetry::Symmetry;
