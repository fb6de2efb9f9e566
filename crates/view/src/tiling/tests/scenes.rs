//! The board, the tray and the picture of a link.

use super::*;
use crate::tiling::board::Layout;
use crate::tiling::colors::colors_of;
use crate::tiling::picture;

#[test]
fn the_rim_is_no_cell() {
    let document = Document::default();
    let layout = Layout::new(&document, Position::new(522.0, 322.0));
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
fn a_pictures_headline_names_a_rule_that_is_not_the_usual_one() {
    let mut document = rectangle(1, 2, "I2");
    document.set_freedom(Freedom::AsGiven);
    assert_eq!(picture(&document).unwrap().headline, "No tiling (not turned or flipped)");
    let mut document = rectangle(2, 2, "I2");
    (document.puzzle, document.gaps) = (true, true);
    assert_eq!(picture(&document).unwrap().headline, "Tiling puzzle, with gaps");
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
    let lines = |piece| lines_in(&editor.piece_scene(piece, 52.0));
    assert_eq!([0, 1, 2].map(lines), [0, 3, 4]);
}

#[test]
fn a_giant_in_the_tray_shrinks_the_rest_no_more_than_a_pentomino_does() {
    let domino = |pieces| editor_in(Mode::Set, rectangle(4, 4, pieces)).piece_scene(0, 52.0);
    assert_eq!(domino("I2,12x3"), domino("I2,I5"));
}

#[test]
fn a_packings_picture_names_what_is_in_and_what_is_left_over() {
    let mut bag = rectangle(2, 2, r#"O4=40 "Armour", I1:2=500 "Long <ring>", I3=9"#);
    bag.set_goal(Goal::Fit);
    let shown = picture(&bag).unwrap();
    assert_eq!(shown.headline, "Value 1000 · 2 of 4 cells covered");
    let words = shown.still.items.iter().filter_map(|item| match &item.figure {
        Figure::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    let words = Vec::from_iter(words).join("|");
    assert_eq!(words, "Left over|Armour = 40|= 9|Long|<ring>|500|Long|<ring>|500");

    bag.set_freedom(Freedom::AsGiven);
    let up_marks = picture(&bag).unwrap().still.items.len() - shown.still.items.len();
    assert_eq!(up_marks, 2);
}
