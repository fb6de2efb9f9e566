//! Narrows a list by symmetry, holes, bounding box and facets.

use std::str::FromStr;

use derive_more::Display;

use super::facet::{Conditions, Facet};
use super::{ShapeError, Symmetry};
use crate::Error;

/// No number in a filter is greater, which is far beyond any shape that can be listed.
pub(super) const LARGEST_NUMBER: usize = 64;

/// What a shape must be like to be listed. The default lets every shape through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// The classes to keep. None means all.
    pub symmetries: Vec<Symmetry>,
    pub holes: Option<Holes>,
    pub bounds: Option<Bounds>,
    pub facets: Conditions,
}

impl Filter {
    /// Reads the words of the command line: classes with commas between, holes and a box.
    /// An empty word asks for nothing.
    pub fn parse(symmetries: &str, holes: &str, bounds: &str) -> Result<Self, Error> {
        let names = symmetries.split(',').map(str::trim).filter(|name| !name.is_empty());
        let named: Vec<Symmetry> = names.map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self {
            symmetries: Symmetry::ALL.into_iter().filter(|class| named.contains(class)).collect(),
            holes: (!holes.is_empty()).then(|| holes.parse()).transpose()?,
            bounds: (!bounds.is_empty()).then(|| bounds.parse()).transpose()?,
            facets: Conditions::default(),
        })
    }

    /// Whether the shapes that pass are found without meeting most of the others.
    pub fn is_narrow(&self) -> bool {
        self.is_symmetric() || self.is_convex()
    }

    /// Whether only symmetric shapes pass, of which there are few.
    pub fn is_symmetric(&self) -> bool {
        !self.symmetries.is_empty() && !self.symmetries.contains(&Symmetry::None)
    }

    pub(super) fn is_convex(&self) -> bool {
        self.facets.wanted(Facet::Convex) == Some(true)
    }

    pub(super) fn fewest_holes(&self) -> usize {
        match self.holes {
            None => 0,
            Some(Holes::AtLeastOne) => 1,
            Some(Holes::Exactly(holes)) => holes,
        }
    }

    pub(super) fn accepts_bounds(&self, bounds: Bounds) -> bool {
        self.bounds.is_none_or(|wanted| wanted == bounds)
    }

    pub(super) fn accepts_class(&self, symmetry: Symmetry, holes: usize) -> bool {
        let has_holes = match self.holes {
            Some(Holes::Exactly(wanted)) => holes == wanted,
            _ => holes >= self.fewest_holes(),
        };
        has_holes && (self.symmetries.is_empty() || self.symmetries.contains(&symmetry))
    }
}

/// How many holes a shape must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Holes {
    #[display("some")]
    AtLeastOne,
    Exactly(usize),
}

impl FromStr for Holes {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        if text == "some" {
            return Ok(Self::AtLeastOne);
        }
        let holes = small_number(text).map(Self::Exactly);
        holes.ok_or_else(|| ShapeError::BadHoles { text: text.to_owned() })
    }
}

/// A bounding box, lying on its wide side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{width}x{height}")]
pub struct Bounds {
    pub width: usize,
    pub height: usize,
}

impl Bounds {
    /// The box with these two sides, in either order.
    pub fn new(side: usize, other: usize) -> Self {
        Self { width: side.max(other), height: side.min(other) }
    }
}

impl FromStr for Bounds {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let side = |text| small_number(text).filter(|&side| side > 0);
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self::new(side(width)?, side(height)?)))
            .ok_or_else(|| ShapeError::BadBox { text: text.to_owned() })
    }
}

fn small_number(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|&number| number <= LARGEST_NUMBER)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Message;

    #[test]
    fn the_order_of_classes_and_of_sides_does_not_matter() {
        let filter = Filter::parse("full, mirror,full", "some", "3x4").unwrap();
        assert_eq!(filter, Filter::parse("mirror,full", "some", "4×3").unwrap());
        assert_eq!(Filter::parse("", "", ""), Ok(Filter::default()));
    }

    #[test]
    fn each_bad_word_has_its_own_error() {
        let code =
            |classes, holes, bounds| Filter::parse(classes, holes, bounds).unwrap_err().code();
        assert_eq!(code("round", "", ""), "shapes-symmetry");
        assert_eq!(code("", "-1", ""), "shapes-holes");
        for bounds in ["4", "4x", "0x3", "4x3x2", "99999999999999999999x1"] {
            assert_eq!(code("", "", bounds), "shapes-box");
        }
    }
}
