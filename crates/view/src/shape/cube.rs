//! Shows on a hexomino how it folds round a cube.

use popomino_core::internal::facet::cube::{Face, fold};
use popomino_core::shape::Shape;

use crate::{Ink, Paint, Position, Scene};

/// Numbers the faces of a net. Of another hexomino, it gives a letter to each set of cells that
/// would overlap. `origin` is the corner of the shape's box.
pub(super) fn mark_faces(scene: &mut Scene, shape: &Shape, origin: Position, side: f32) {
    let Some(faces) = fold(shape) else { return };
    let center = |Face { cell, .. }: &Face| {
        origin.moved((cell.x as f32 + 0.5) * side, (cell.y as f32 + 0.5) * side)
    };
    // Six cells can overlap on three faces at most.
    let covered_twice = |&number: &u8| faces.iter().any(|it| it.overlaps && it.number == number);
    for (number, letter) in (1..=6).filter(covered_twice).zip(["A", "B", "C"]) {
        for at in faces.iter().filter(|face| face.number == number).map(center) {
            scene.circle(at, side * 0.33, Paint::fill(Ink::OnPiece));
            scene.label(at, letter.into(), side * 0.42, true, Paint::fill(Ink::White));
        }
    }
    if faces.iter().all(|face| !face.overlaps) {
        for face in &faces {
            let number = face.number.to_string();
            scene.label(center(face), number, side * 0.55, true, Paint::fill(Ink::OnPiece));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Figure;

    fn marks(name: &str) -> String {
        let mut scene = Scene::default();
        mark_faces(&mut scene, &Shape::from_name(name).unwrap(), Position::default(), 10.0);
        let texts = scene.items.into_iter().filter_map(|item| match item.figure {
            Figure::Text { text, .. } => Some(text),
            _ => None,
        });
        let mut texts: Vec<String> = texts.collect();
        texts.sort();
        texts.concat()
    }

    #[test]
    fn a_net_has_numbers_another_hexomino_letters_and_any_other_shape_nothing() {
        let names = ["0100_1111_0100", "111111", "1111_1001", "X5"];
        assert_eq!(names.map(marks), ["123456", "AABB", "AA", ""]);
    }
}
