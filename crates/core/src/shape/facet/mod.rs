//! Questions that a shape answers with yes or no, however it is turned or flipped.
//!
//! The filter, the inspector, links, source text and the command all follow the table below. A new
//! facet is one entry at its end, and a label in each language.

mod columns;
mod conditions;
pub mod cube;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use conditions::Conditions;

use super::listing::{Entry, MAX_N};
use super::{Shape, ShapeError, plane};

/// Declares the facets. Each has either a `quick` test, which reads a shape's columns in
/// nanoseconds, or a costly `search`, with a `limit` of cells and an average time that paces its
/// jobs.
macro_rules! facets {
    ($(
        $(#[$doc:meta])*
        $facet:ident = $name:literal {
            $(quick: $quick:path, $(only_size: $size:literal,)?)?
            $(search: $search:path, limit: $limit:literal, microseconds: $time:literal,)?
        }
    )+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub enum Facet {
            $($(#[$doc])* #[cfg_attr(feature = "typescript", ts(rename = $name))] $facet,)+
        }

        impl Facet {
            pub const COUNT: usize = [$($name),+].len();
            /// Links store an index into this list.
            pub const ALL: [Self; Self::COUNT] = [$(Self::$facet),+];

            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            /// The one number of cells that a shape with this facet can have, if there is one.
            pub fn only_size(self) -> Option<usize> {
                [$(if_given!($($($size)?)?)),+][self as usize]
            }

            fn cost(self) -> Option<Cost> {
                [$(if_given!($(Cost { limit: $limit, microseconds: $time })?)),+][self as usize]
            }

            fn quick_test(self) -> Option<fn(&[u64]) -> bool> {
                match self {
                    $(Self::$facet => if_given!($($quick)?),)+
                }
            }

            fn search(self) -> Option<fn(&Shape) -> bool> {
                match self {
                    $(Self::$facet => if_given!($($search)?),)+
                }
            }
        }
    };
}

macro_rules! if_given {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

facets! {
    /// No row or column has a gap.
    Convex = "convex" { quick: columns::is_convex, }
    /// There is just one way from any cell to any other.
    Tree = "tree" { quick: columns::is_tree, }
    /// It folds into a cube.
    CubeNet = "cube-net" { quick: cube::is_net, only_size: 6, }
    /// Copies that are neither turned nor flipped cover the plane.
    TilesByShifts = "tiles-by-shifts" {
        search: plane::tiles_by_shifts, limit: 12, microseconds: 10,
    }
    /// Copies cover the plane, turned and flipped as need be.
    TilesPlane = "tiles-plane" {
        search: tiles_plane, limit: 10, microseconds: 500,
    }
}

/// The search settles every shape within the limit, as its own tests hold.
fn tiles_plane(shape: &Shape) -> bool {
    plane::tiles_plane(shape) == Some(true)
}

#[derive(Clone, Copy)]
struct Cost {
    limit: usize,
    microseconds: u64,
}

impl Facet {
    /// The most cells that the shapes of a list can have for it to be sorted by this facet.
    pub fn limit(self) -> usize {
        self.cost().map_or(MAX_N, |cost| cost.limit)
    }

    pub fn check_limit(self, n: usize) -> Result<(), ShapeError> {
        if n > self.limit() {
            return Err(ShapeError::FacetLimit { facet: self.name().into(), limit: self.limit() });
        }
        Ok(())
    }

    /// Whether the answer takes a search.
    pub fn is_costly(self) -> bool {
        self.cost().is_some()
    }

    /// False if the number of cells alone rules it out.
    pub fn is_possible(self, n: usize) -> bool {
        self.only_size().is_none_or(|size| size == n)
    }

    /// Whether it is worth asking about in the list for `n` cells.
    pub fn applies_to(self, n: usize) -> bool {
        n <= self.limit() && self.is_possible(n)
    }

    /// About how long the answer for one shape takes.
    pub fn nanoseconds(self) -> u64 {
        self.cost().map_or(100, |cost| 1000 * cost.microseconds)
    }

    /// The answer for a shape no larger than a drawing, unless the facet is costly.
    pub fn at_a_glance(self, shape: &Shape) -> Option<bool> {
        Some(self.quick_test()?(&columns::of(shape)?))
    }

    /// The answer, or the refusal of a shape that is too large for it.
    pub fn of(self, shape: &Shape) -> Result<bool, ShapeError> {
        if let Some(answer) = self.at_a_glance(shape) {
            return Ok(answer);
        }
        self.check_limit(shape.size())?;
        Ok(self.search().is_some_and(|search| search(shape)))
    }

    /// The answer for a shape of a list that is within the [`limit`](Self::limit).
    pub(super) fn of_listed(self, entry: &Entry) -> bool {
        match self.quick_test() {
            Some(test) => {
                let width = entry.width().max(entry.height());
                test(&entry.columns().map(u64::from)[..width])
            }
            None => self.search().is_some_and(|search| search(&entry.shape())),
        }
    }
}

/// Reads a [`name`](Facet::name).
impl FromStr for Facet {
    type Err = ShapeError;

    fn from_str(name: &str) -> Result<Self, ShapeError> {
        Self::ALL.into_iter().find(|facet| facet.name() == name).ok_or_else(|| {
            let known = Self::ALL.map(Self::name).join(", ");
            ShapeError::UnknownFacet { name: name.to_owned(), known }
        })
    }
}
