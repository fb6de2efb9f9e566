//! The picked shapes of a document. A card of the list stands for every pose that the list's kind
//! counts as the same shape, so a pick is shown on it however the pick lies.

use popomino_core::shape::{Document, Shape};

/// The place, from 0, of the first pick that the card of `shape` stands for.
pub(super) fn place_of(document: &Document, shape: &Shape) -> Option<usize> {
    if document.picked.is_empty() {
        return None;
    }
    let poses = shape.orientations(document.kind);
    document.picked.iter().position(|picked| poses.contains(picked))
}

/// Picks `shape`, unless its card shows a pick already.
pub(super) fn add(document: &mut Document, shape: Shape) {
    if place_of(document, &shape).is_none() {
        document.picked.push(shape);
    }
}

/// A press on the card of `shape`.
pub(super) fn toggle(document: &mut Document, shape: Shape) {
    if place_of(document, &shape).is_none() {
        return document.picked.push(shape);
    }
    let poses = shape.orientations(document.kind);
    document.picked.retain(|picked| !poses.contains(picked));
}
