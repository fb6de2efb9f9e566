use popomino_core::tiling::{Document, Supply, parse_pieces};
use popomino_core::{Grid, Point, Random};

use super::*;
use crate::{Figure, Position, Scene};

fn rectangle(width: usize, height: usize, pieces: &str) -> Document {
    let mut document = Document::new(Grid::filled(width, height, true)).unwrap();
    document.pieces = parse_pieces(pieces).unwrap();
    document
}

fn solved(mut document: Document) -> Document {
    document.placed = quick_search(&document, 10_000_000).unwrap().tilings.remove(0);
    document
}

fn editor_in(mode: Mode, document: Document) -> Editor {
    let mut editor = Editor::new(document);
    editor.set_mode(mode);
    editor
}

fn tap(editor: &mut Editor, x: usize, y: usize) {
    editor.regrip(Point::new(x, y));
    editor.press(false);
    editor.release(false);
}

fn drag_from_tray(editor: &mut Editor, piece: usize, x: usize, y: usize) {
    editor.take(piece);
    editor.point_at(Some(Point::new(x, y)));
    editor.release(true);
}

#[test]
fn a_stroke_skips_no_cell_and_is_one_step() {
    let mut editor = editor_in(Mode::Set, Document::default());
    editor.point_at(Some(Point::new(0, 0)));
    editor.press(false);
    editor.point_at(Some(Point::new(9, 0)));
    editor.release(true);
    assert_eq!(editor.status().area, 50);
    editor.undo();
    assert_eq!(editor.document(), Document::default());
}

#[test]
fn a_piece_that_does_not_fit_stays_in_hand_to_be_turned() {
    let mut editor = editor_in(Mode::Play, rectangle(1, 3, "I3"));
    drag_from_tray(&mut editor, 0, 0, 1);
    assert_eq!((editor.status().held, editor.status().held_fits), (Some(0), false));
    editor.turn();
    tap(&mut editor, 0, 2);
    assert!(editor.status().complete);
    assert!(!editor.take(0));
}

#[test]
fn a_tap_on_any_cell_of_a_gap_lays_the_piece_that_fills_it() {
    let mut document = rectangle(7, 7, "F5");
    let gap: Vec<Point> =
        document.pieces[0].shape.cells().flat_map(|own| own.offset(2, 2)).collect();
    document.region = Grid::from_fn(7, 7, |cell| gap.contains(&cell));
    for cell in gap {
        let mut editor = editor_in(Mode::Play, document.clone());
        editor.take(0);
        editor.release(false);
        tap(&mut editor, cell.x, cell.y);
        assert!(editor.status().complete, "{cell:?}");
    }
}

#[test]
fn a_lifted_piece_goes_back_or_to_the_tray() {
    let mut editor = editor_in(Mode::Play, rectangle(4, 2, "O4:2"));
    drag_from_tray(&mut editor, 0, 0, 0);
    tap(&mut editor, 1, 1);
    assert_eq!(editor.status().placed, 0);
    editor.cancel();
    assert_eq!(editor.status().placed, 1);
    editor.press(false);
    editor.point_at(None);
    editor.release(true);
    assert_eq!((editor.status().placed, editor.status().held), (0, None));
}

#[test]
fn a_clue_is_picked_from_the_tiling_and_cannot_be_moved() {
    let mut editor = Editor::new(solved(Document::default()));
    tap(&mut editor, 4, 3);
    assert_eq!((editor.status().clues, editor.status().complete), (1, true));
    editor.set_mode(Mode::Play);
    assert!(!editor.press(false));
    assert_eq!((editor.shared().clues.len(), editor.shared().placed.len()), (1, 0));
}

#[test]
fn a_tiling_of_an_earlier_problem_is_not_shown() {
    let mut editor = Editor::new(Document::default());
    editor.set_flip(false);
    editor.show(solved(Document::default()), false);
    assert!(!editor.has_tiling());
}

#[test]
fn no_run_of_actions_breaks_the_document() {
    let mut random = Random::new(3);
    let mut editor = Editor::new(rectangle(4, 4, "L3:2,I2:any,S4"));
    for _ in 0..4000 {
        let (a, b) = (random.below(5), random.below(5));
        match random.below(20) {
            0 => editor.set_mode([Mode::Set, Mode::Solve, Mode::Play][a.min(2)]),
            1 => editor.undo(),
            2 => editor.redo(),
            3 => editor.turn(),
            4 => editor.flip(),
            5 => editor.set_flip(a > 1),
            6 => _ = editor.resize(a + 1, b),
            7 => _ = editor.set_supply(Some(a), Supply::Count(b)),
            8 => editor.remove_piece(Some(a)),
            9 => _ = editor.add_piece(parse_pieces("free3,I2,S4,I1").unwrap().remove(a).shape),
            10 => editor.fix_placed(),
            11 => editor.take_next(),
            12 => _ = editor.press(false),
            13 => editor.set_gaps(a > 1),
            14 => editor.fill(true),
            15 | 16 => tap(&mut editor, a, b),
            _ => drag_from_tray(&mut editor, random.below(4), a, b),
        }
        editor.status();
        editor.scene(&editor.layout(100.0, 100.0), true);
        assert_eq!(Document::from_code(&editor.document().to_code()), Ok(editor.document()));
    }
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
