//! Questions that a shape answers with yes or no, however it is turned or flipped.
//!
//! The filter, the inspector, links, source text and the command all follow [`Facet::ALL`].

mod columns;
mod conditions;
pub mod cube;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use conditions::Conditions;
use serde::{Deserialize, Serialize};

use super::listing::{Entry, MAX_N};
use super::{Shape, ShapeError, plane};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Facet {
    /// No row or column has a gap.
    Convex,
    /// There is just one way from any cell to any other.
    Tree,
    /// It folds into a cube.
    CubeNet,
    /// Copies that are neither turned nor flipped cover the plane.
    TilesByShifts,
    /// Copies cover the plane, turned and flipped as need be.
    TilesPlane,
}

impl Facet {
    pub const COUNT: usize = 5;
    /// Links store an index into this list.
    pub const ALL: [Self; Self::COUNT] =
        [Self::Convex, Self::Tree, Self::CubeNet, Self::TilesByShifts, Self::TilesPlane];

    pub fn name(self) -> &'static str {
        match self {
            Self::Convex => "convex",
            Self::Tree => "tree",
            Self::CubeNet => "cube-net",
            Self::TilesByShifts => "tiles-by-shifts",
            Self::TilesPlane => "tiles-plane",
        }
    }

    /// The answer for a drawing's shape that passes [`check_limit`](Self::check_limit).
    pub fn of(self, shape: &Shape) -> bool {
        match self {
            Self::Convex => columns::is_convex(&columns::of(shape)),
            Self::Tree => columns::is_tree(&columns::of(shape)),
            Self::CubeNet => cube::is_net(shape),
            Self::TilesByShifts => plane::tiles_by_shifts(shape),
            // The search settles every shape within the limit, as its own tests hold.
            Self::TilesPlane => plane::tiles_plane(shape) == Some(true),
        }
    }

    /// The same for a listed shape, in nanoseconds where its columns tell.
    pub(super) fn of_listed(self, entry: &Entry) -> bool {
        let (columns, width) = (entry.columns().map(u64::from), entry.width().max(entry.height()));
        match self {
            Self::Convex => columns::is_convex(&columns[..width]),
            Self::Tree => columns::is_tree(&columns[..width]),
            _ => self.of(&entry.shape()),
        }
    }

    /// If the answer takes a search: the most cells that it is run for, and about how many
    /// microseconds it takes.
    fn search(self) -> Option<(usize, u64)> {
        match self {
            Self::Convex | Self::Tree | Self::CubeNet => None,
            Self::TilesByShifts => Some((12, 10)),
            Self::TilesPlane => Some((10, 500)),
        }
    }

    /// Whether the answer takes a search.
    pub fn is_costly(self) -> bool {
        self.search().is_some()
    }

    /// About how long the answer for one shape takes.
    pub fn nanoseconds(self) -> u64 {
        self.search().map_or(100, |(_, microseconds)| 1000 * microseconds)
    }

    /// The most cells that the shapes of a list can have for it to be sorted by this facet.
    pub fn limit(self) -> usize {
        self.search().map_or(MAX_N, |(limit, _)| limit)
    }

    /// Refuses a search on shapes that are too large for it.
    pub fn check_limit(self, n: usize) -> Result<(), ShapeError> {
        if self.is_costly() && n > self.limit() {
            return Err(ShapeError::FacetLimit { facet: self.name().into(), limit: self.limit() });
        }
        Ok(())
    }

    /// The one number of cells that a shape with this facet can have, if there is one.
    pub fn only_size(self) -> Option<usize> {
        (self == Self::CubeNet).then_some(cube::FACES)
    }

    /// False if the number of cells alone rules it out.
    pub fn is_possible(self, n: usize) -> bool {
        self.only_size().is_none_or(|size| size == n)
    }

    /// Whether it is worth asking about in the list for `n` cells.
    pub fn applies_to(self, n: usize) -> bool {
        n <= self.limit() && self.is_possible(n)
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
