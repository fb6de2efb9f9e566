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
mod drawing;
#[doc(hidden)]
pub mod facet;
mod facts;
#[doc(hidden)]
mod filter;
mod kind;
mod link;
#[doc(hidden)]
pub mod listing;
mod name;
#[doc(hidden)]
pub mod plane;
mod polyomino;
mod square;
mod symmetry;
#[doc(hidden)]
pub mod trial;

pub use document::Document;
#[doc(hidden)]
pub use drawing::NameError;
pub(crate) use drawing::{ambiguous, read_drawing, shapes_lettered};
#[doc(hidden)]
pub use filter::{Bounds, Filter, Holes};
pub use kind::Kind;
pub(crate) use link::read_shape;
pub use listing::list;
pub use polyomino::Shape;
pub use symmetry::Symmetry;

crate::messages! {
    /// Why a list of shapes, a filter or a drawing was refused.
    #[doc(hidden)]
    pub enum ShapeError {
        Size { limit: usize } = "shapes-size": "Shapes are listed for a whole number of cells from 1 to {limit}.",
        UnknownKind { kind: String } = "shapes-kind": "“{kind}” is not a kind of shape. Use one-sided, free or fixed.",
        UnknownSymmetry { name: String, known: String } = "shapes-symmetry": "“{name}” is not a symmetry class. Use {known}.",
        UnknownFormat { format: String } = "shapes-format": "“{format}” is not a format. Use text, json or svg.",
        BadHoles { text: String } = "shapes-holes": "“{text}” is not a number of holes. Use a number, such as 0, or “some”.",
        BadBox { text: String } = "shapes-box": "“{text}” is not a box. Give its two sides, such as 4x3.",
        UnknownFacet { name: String, known: String } = "shapes-facet": "“{name}” is not a facet. Use {known}.",
        FacetBothWays { facet: String } = "shapes-facet-both": "“{facet}” is under both “only” and “not”. Take it out of one.",
        FacetLimit { facet: String, limit: usize } = "shapes-facet-limit": "“{facet}” is worked out for shapes of up to {limit} cells.",
        FacetDropped { n: usize } = "shapes-facet-dropped": "A filter that does not apply to n = {n} has been switched off.",
        SquareNeedsJson = "shapes-square": "Only JSON has rotations to put in a square. Add --format json.",
        DrawingTooLarge { width: usize, height: usize, limit: usize } = "shapes-drawing-size": "The drawing is {width} × {height}; the limit is {limit} × {limit}.",
        TooManyPicked { limit: usize } = "shapes-picked": "At most {limit} shapes can be picked.",
    }
}
