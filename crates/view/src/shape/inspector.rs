//! What the inspector says of a drawing.

use popomino_core::internal::facet::Facet;
use popomino_core::shape::{Document, Shape};
use serde::Serialize;
use ts_rs::TS;

use super::Card;
use super::picture::pictured_drawing;

#[derive(Debug, Serialize, TS)]
pub struct Inspection {
    pub cells: usize,
    /// How many connected parts the cells are in.
    pub parts: usize,
    /// Present if that is one.
    pub shape: Option<Description>,
    /// Whether the link's picture is of the drawing, and not of the list.
    pub pictured: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct Description {
    pub card: Card,
    pub chiral: bool,
    pub perimeter: usize,
    /// Whether the gallery has a list for its size.
    pub listable: bool,
    /// Its different turns, clockwise.
    pub turns: Vec<Card>,
    /// Those of its mirror image, if they are different again.
    pub flips: Vec<Card>,
    /// The facets that a shape of its size could have.
    pub facets: Vec<FacetAnswer>,
}

#[derive(Debug, Serialize, TS)]
pub struct FacetAnswer {
    pub facet: Facet,
    /// Missing if it takes a search.
    pub answer: Option<bool>,
}

impl Inspection {
    pub fn of(document: &Document) -> Self {
        let parts = document.drawing.as_ref().map(|grid| grid.areas(|point| grid[point]));
        let parts = parts.unwrap_or_default();
        Self {
            cells: parts.iter().map(Vec::len).sum(),
            parts: parts.len(),
            shape: document.shape().map(|shape| describe(document, &shape)),
            pictured: pictured_drawing(document).is_some(),
        }
    }
}

fn describe(document: &Document, shape: &Shape) -> Description {
    let poses = shape.turns_and_flips();
    let mut turns: Vec<Card> = poses.iter().map(|pose| Card::new(document, pose)).collect();
    let flips = turns.split_off(shape.turns().len());
    let possible = Facet::ALL.into_iter().filter(|facet| facet.is_possible(shape.size()));
    let answer =
        |facet: Facet| FacetAnswer { facet, answer: (!facet.is_costly()).then(|| facet.of(shape)) };
    Description {
        card: turns[0].clone(),
        chiral: shape.symmetry().is_chiral(),
        perimeter: shape.perimeter(),
        listable: shape.size() <= Document::MAX_N,
        turns,
        flips,
        facets: possible.map(answer).collect(),
    }
}

#[cfg(test)]
mod tests {
    use popomino_core::Grid;

    use super::*;

    #[test]
    fn a_shape_is_described_as_it_is_drawn() {
        let document = Document::inspecting(Shape::from_name("10_11_01").unwrap().grid()).unwrap();
        let shape = Inspection::of(&document).shape.unwrap();
        assert_eq!((shape.card.name.as_str(), shape.card.rows.as_str()), ("S4", "10_11_01"));
        assert_eq!((shape.chiral, shape.perimeter), (true, 10));
        assert_eq!((shape.turns.len(), shape.flips[0].name.as_str()), (2, "Z4"));
    }

    #[test]
    fn a_drawing_is_pictured_until_another_size_is_chosen() {
        let mut document = Document::inspecting(&Grid::filled(2, 2, true)).unwrap();
        assert!(Inspection::of(&document).pictured);
        document.resize(5);
        assert!(!Inspection::of(&document).pictured);
    }

    #[test]
    fn cells_that_only_meet_at_corners_are_parts() {
        let document = Document::inspecting(&Grid::from_fn(3, 3, |at| at.x == at.y)).unwrap();
        let inspection = Inspection::of(&document);
        assert_eq!((inspection.cells, inspection.parts, inspection.shape.is_some()), (3, 3, false));
    }
}
