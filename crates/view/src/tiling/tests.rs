use popomino_core::tiling::{Document, parse_pieces};
use popomino_core::{Grid, Point};

use super::*;
use crate::{Figure, Position, Scene};

pub(super) fn rectangle(width: usize, height: usize, pieces: &str) -> Document {
    let mut document = Document::new(Grid::filled(width, height, true)).unwrap();
    document.pieces = parse_pieces(pieces).unwrap();
    document
}

pub(super) fn solved(mut document: Document) -> Document {
    document.placed = quick_search(&document, 10_000_000).unwrap().tilings.remove(0);
    document
}

#[test]
fn the_rim_is_no_cell() {
    let layout = Layout::new(&Document::default().region, 522.0, 322.0);
    assert_eq!(layout.cell_at(Position::new(5.0, 100.0)), None);
    assert_eq!(layout.cell_at(Position::new(505.0, 305.0)), Some(Point::new(9, 5)));
}

#[test]
fn a_puzzles_picture_gives_nothing_away() {
    let (mut bare, mut finished) = (Document::default(), solved(Document::default()));
    assert_eq!(picture(&bare).unwrap().still, picture(&finished).unwrap().still);
    (bare.puzzle, finished.puzzle) = (true, true);
    let puzzle = picture(&finished).unwrap();
    assert_eq!(puzzle.still, picture(&bare).unwrap().still);
    assert!(puzzle.animation.is_none());
    let is_cell = |item: &&crate::Item| matches!(item.figure, Figure::Rect { .. });
    assert_eq!(puzzle.still.items.iter().filter(is_cell).count(), 1 + 60);
}

#[test]
fn every_printed_cell_has_one_size_and_lies_on_its_page() {
    let Printout { pages, answer } = printout(&solved(Document::default())).unwrap();
    let cells_of = |page: &Scene| -> Vec<f32> {
        let sides = page.items.iter().filter_map(|item| match item.figure {
            Figure::Rect { rect, .. } => Some(rect),
            _ => None,
        });
        let on_page =
            |rect: &crate::Rect| rect.corners()[2].x < 680.0 && rect.corners()[2].y < 830.0;
        sides.filter(on_page).map(|rect| rect.width).collect()
    };
    let side = cells_of(&pages[0])[0];
    assert!(side > 56.0);
    assert_eq!(pages.iter().map(cells_of).collect::<Vec<_>>(), [[side; 60]; 2]);
    assert_eq!(cells_of(&answer.unwrap()), [side; 120]);
}

#[test]
fn pieces_share_the_page_of_the_region_only_if_they_all_fit_there() {
    let pages = |width, height| printout(&rectangle(width, height, "O4:any")).unwrap().pages.len();
    assert_eq!([pages(4, 4), pages(8, 8), pages(10, 12)], [1, 2, 2]);
}

#[test]
fn the_pentominoes_fill_each_preset_of_their_area() {
    for preset in PRESETS.iter().take_while(|preset| preset.name != "diamond") {
        assert!(solved(Document::new(preset.region()).unwrap()).is_complete(), "{}", preset.name);
    }
}

#[test]
fn a_suggested_region_can_be_filled() {
    for list in ["T4", "X5", "111_101_111", "free4", "free5", "S4,Z4", "I1"] {
        assert!(solved(suggest(list).unwrap()).is_complete(), "{list}");
    }
    assert_eq!(suggest("free5").unwrap().region, Document::default().region);
}
