//! The part of a filter that is about facets.

use super::Facet;
use crate::shape::ShapeError;

/// For each facet, whether a shape must have it, must lack it, or is free to do either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions([Option<bool>; Facet::COUNT]);

impl Conditions {
    /// Reads two lists of names, with commas or spaces between.
    pub fn parse(only: &str, not: &str) -> Result<Self, ShapeError> {
        Self::default().and_named(only, true)?.and_named(not, false)
    }

    /// These, and the answer `wanted` for each of `names`.
    pub(crate) fn and_named(self, names: &str, wanted: bool) -> Result<Self, ShapeError> {
        let mut names = names.split([',', ' ']).filter(|name| !name.is_empty());
        names.try_fold(self, |conditions, name| conditions.and(name.parse()?, wanted))
    }

    /// These and one more, which must not contradict them.
    pub(crate) fn and(self, facet: Facet, wanted: bool) -> Result<Self, ShapeError> {
        if self.wanted(facet) == Some(!wanted) {
            return Err(ShapeError::FacetBothWays { facet: facet.name().into() });
        }
        Ok(self.with(facet, Some(wanted)))
    }

    /// These, with another condition for `facet` or with none.
    pub fn with(mut self, facet: Facet, wanted: Option<bool>) -> Self {
        self.0[facet as usize] = wanted;
        self
    }

    pub fn wanted(self, facet: Facet) -> Option<bool> {
        self.0[facet as usize]
    }

    /// Whether any of them takes a search.
    pub fn are_costly(self) -> bool {
        self.iter().any(|(facet, _)| facet.is_costly())
    }

    /// Each facet that is asked about, with the answer that is wanted.
    pub fn iter(self) -> impl Iterator<Item = (Facet, bool)> {
        Facet::ALL.into_iter().filter_map(move |facet| Some((facet, self.wanted(facet)?)))
    }

    /// The names of the facets whose answer must be `wanted`.
    pub fn names(self, wanted: bool) -> Vec<&'static str> {
        self.iter().filter(|&(_, answer)| answer == wanted).map(|(facet, _)| facet.name()).collect()
    }

    /// Those whose facets apply to shapes of `n` cells.
    pub fn applying_to(self, n: usize) -> Self {
        Self(Facet::ALL.map(|facet| self.wanted(facet).filter(|_| facet.applies_to(n))))
    }

    pub(crate) fn check_limits(self, n: usize) -> Result<(), ShapeError> {
        self.iter().try_for_each(|(facet, _)| facet.check_limit(n))
    }

    /// False if the number of cells alone rules out every shape.
    pub(crate) fn are_possible(self, n: usize) -> bool {
        self.iter().all(|(facet, wanted)| !wanted || facet.is_possible(n))
    }
}
