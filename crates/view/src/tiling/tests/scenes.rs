use popomino_core::text::read_cells;
use popomino_core::tiling::{Document, parse_pieces};
use popomino_core::{Grid, Point};

use super::colors::colors_of;
use super::*;
use crate::{Figure, Ink, Item, Position, Scene};

pub(super) fn rectangle(width: usize, height: usize, pieces: &str) -> Document {
    let mut document = Document::new(Grid::filled(width, height, true)).unwrap();
    document.pieces = parse_pieces(pieces).unwrap();
    document
}

pub(super) fn solved(mut document: Document) -> Document {
    document.placed = quick_search(&document, 10_000_000).unwrap().tilings.remove(0);
    document
}

fn drawn(rows: &str, pieces: &str) -> Document {
    let mut document = rectangle(1, 1, pieces);
    document.region = read_cells(&rows.replace(' ', "\n")).unwrap().cells;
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
    let is_cell = |item: &&Item| matches!(item.figure, Figure::Rect { .. });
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
fn a_print_made_without_the_answer_has_the_pieces_for_any() {
    let puzzle = drawn("##... ###.. .###. ..### ...#.", "free4:any");
    let pages = printout(&puzzle).unwrap().pages;
    for ink in &Ink::PIECES[..5] {
        let items = pages.iter().flat_map(|page| &page.items);
        assert_eq!(items.filter(|item| item.paint.ink == *ink).count(), 12 / 4, "{ink:?}");
    }
}

#[test]
fn a_hole_is_printed_dark_and_a_notch_is_not() {
    let dark_areas = |rows| {
        let is_dark = |item: &&Item| item.paint.ink == Ink::Black && item.paint.stroke.is_none();
        printout(&drawn(rows, "I2:any")).unwrap().pages[0].items.iter().filter(is_dark).count()
    };
    assert_eq!(["### #.# ###", "#.# #.# ###", "##### #.#.# ####."].map(dark_areas), [1, 0, 2]);
}

#[test]
fn pieces_that_touch_differ_in_color() {
    for pieces in ["I1:any", "I2:any", "O4:any", "L3:any", "free4:any", "free6"] {
        let tiled = solved(rectangle(6, 8, pieces));
        let mut owners = Grid::filled(6, 8, 0);
        for (index, placement) in tiled.placements().enumerate() {
            placement.cells(&tiled.pieces).into_iter().for_each(|cell| owners[cell] = index);
        }
        let colors = colors_of(&tiled);
        for cell in owners.points() {
            for other in owners.neighbors(cell).filter(|&other| owners[other] != owners[cell]) {
                assert_ne!(colors[owners[cell]], colors[owners[other]], "{pieces}");
            }
        }
    }
}

#[test]
fn a_piece_in_the_tray_has_a_line_between_each_two_cells() {
    let editor = Editor::new(Tilings::default(), rectangle(4, 4, "I1,I4,O4"));
    let is_line = |item: &&Item| matches!(item.figure, Figure::Line { .. });
    let lines = |piece| editor.piece_scene(piece, 52.0).items.iter().filter(is_line).count();
    assert_eq!([0, 1, 2].map(lines), [0, 3, 4]);
}

#[test]
fn the_pentominoes_fill_each_preset_of_their_area() {
    for preset in PRESETS.iter().take_while(|preset| preset.name != "diamond") {
        assert!(solved(Document::new(preset.region()).unwrap()).is_complete(), "{}", preset.name);
    }
}

#[test]
fn a_suggested_region_is_a_rectangle_to_fill_or_else_to_pack() {
    for list in ["T4", "free5", "I1"] {
        assert!(solved(suggest(list).unwrap()).is_complete(), "{list}");
    }
    for (list, is_lone) in [("X5", true), ("111_101_111", true), ("free4", false), ("S4,Z4", false)]
    {
        let document = suggest(list).unwrap();
        assert_eq!(document.area(), document.region.width() * document.region.height(), "{list}");
        assert_eq!((document.fit, document.gaps), (is_lone, !is_lone), "{list}");
        assert!(is_lone || document.is_complete(), "{list}");
    }
    assert_eq!(suggest("free5").unwrap().region, Document::default().region);
}
