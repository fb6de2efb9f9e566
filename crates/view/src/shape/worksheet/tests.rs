use popomino_core::shape::{Kind, list};
use popomino_core::{Job, Message};

use super::layout::{LABEL_HEIGHT, Place};
use super::*;
use crate::shape::slots::{PAGE_HEIGHT, PAGE_WIDTH};
use crate::{Align, Figure, Rect};

fn worksheet(n: usize) -> Worksheet {
    Worksheet {
        question: "Which of these fold into a cube?".into(),
        note: String::new(),
        shapes: list(n, Kind::Free).unwrap().map(|shape| shape.rows()).collect(),
        has_boxes: true,
        millimetres: None,
        key: None,
    }
}

fn count(pages: &[Scene], is_meant: impl Fn(&Figure) -> bool) -> usize {
    pages.iter().flat_map(|page| &page.items).filter(|item| is_meant(&item.figure)).count()
}

fn ticked_numbers(pages: &[Scene]) -> usize {
    count(pages, |figure| matches!(figure, Figure::Text { align: Align::Right, bold: true, .. }))
}

#[test]
fn the_hexominoes_take_a_page_and_only_their_key_has_ticks() {
    let mut sheet = worksheet(6);
    let answers = Marking::new(Facet::CubeNet, &sheet.shapes).unwrap().run();
    let (heading, note) = ("Key".into(), String::new());
    sheet.key = Some(AnswerKey { facet: Facet::CubeNet, heading, note, answers });
    let WorksheetPages { questions, key } = sheet.pages().unwrap();
    assert_eq!((questions.len(), key.len()), (1, 1));
    assert_eq!(count(&questions, |figure| matches!(figure, Figure::Rect { .. })), 35);
    assert_eq!((ticked_numbers(&questions), ticked_numbers(&key)), (0, 11));
}

#[test]
fn shapes_keep_their_scale_stay_on_the_page_and_never_touch() {
    let shapes: Vec<Shape> = list(6, Kind::Fixed).unwrap().collect();
    for millimetres in [2.0, 7.5, 20.0, 31.0] {
        let Layout { places, .. } = Layout::to_scale(&shapes, 300.0, millimetres).unwrap();
        let mut taken: Vec<(usize, Rect)> = Vec::new();
        for (shape, &Place { page, origin, side, .. }) in shapes.iter().zip(&places) {
            assert!((side / 96.0 * 25.4 - millimetres).abs() < 0.001);
            let (width, height) = (side * shape.width() as f32, side * shape.height() as f32);
            let rect = Rect::new(origin.x, origin.y, width, height + LABEL_HEIGHT);
            assert!(rect.x >= 0.0 && rect.x + rect.width <= PAGE_WIDTH as f32);
            assert!(rect.y >= if page == 0 { 299.9 } else { 0.0 });
            assert!(rect.y + rect.height <= PAGE_HEIGHT as f32);
            assert!(!taken.iter().any(|&(on, other)| on == page && other.overlaps(rect)));
            taken.push((page, rect));
        }
    }
}

#[test]
fn what_cannot_be_printed_is_refused_with_its_limit() {
    let refusal = |n, millimetres| {
        Worksheet { millimetres: Some(millimetres), ..worksheet(n) }.pages().unwrap_err()
    };
    for millimetres in [0.0, 32.0, f32::NAN] {
        assert!(refusal(6, millimetres).to_string().contains("2 to 31 mm"));
    }
    assert_eq!(refusal(8, 20.0).code(), "worksheet-pages");
    let too_large = Marking::new(Facet::TilesPlane, &["1".repeat(11)]);
    assert_eq!(too_large.unwrap_err().code(), "shapes-facet-limit");
}

#[test]
fn the_longest_question_leaves_room_for_shapes() {
    for question in ["a\n".repeat(250), "階".repeat(500)] {
        assert!(header(&question, "").height < PAGE_HEIGHT as f32 / 3.0);
    }
}
