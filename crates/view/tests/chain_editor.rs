//! The chain editor, driven as the page drives it.

use popomino_core::Point;
use popomino_core::chain::{Board, Cell, Color, Document, Mark, queue};
use popomino_view::chain::{Brush, Edit, Editor, Mode, Steer};
use popomino_view::{Figure, Position};

const RED: Cell = Cell::Color(Color::Red);
const TWO_CHAIN: &str = "G.....\nRGG...\nRRRG..";

fn board(rows: &str) -> Board {
    rows.parse().unwrap()
}

fn painting(rows: &str) -> Editor {
    let mut editor = Editor::new(Document::new(board(rows)));
    editor.mode = Mode::Paint;
    editor
}

fn apply(editor: &mut Editor, edit: Edit) {
    let mut next = editor.document().clone();
    edit.apply(&mut next).unwrap();
    editor.replace(next);
}

fn playing(rows: &str, pairs: &str) -> Editor {
    let mut editor = painting(rows);
    editor.mode = Mode::Play;
    apply(&mut editor, Edit::Queue(queue::parse(pairs, 6).unwrap()));
    editor
}

fn stroke(editor: &mut Editor, brush: Brush, points: &[(usize, usize)]) {
    editor.begin_stroke(brush, Point::new(points[0].0, points[0].1));
    for &(x, y) in &points[1..] {
        editor.extend_stroke(Some(Point::new(x, y)));
    }
    editor.end_stroke();
}

fn play(editor: &mut Editor, steering: &[Steer]) -> bool {
    steering.iter().for_each(|&steer| editor.steer(steer));
    editor.drop_pair()
}

fn moves(editor: &Editor) -> Vec<String> {
    editor.document().moves().flatten().map(|placement| placement.to_string()).collect()
}

fn edited(rows: &str, edit: Edit) -> Board {
    let mut editor = painting(rows);
    apply(&mut editor, edit);
    let after = editor.document().board.clone();
    editor.undo();
    assert_eq!(editor.document().board, board(rows), "the edit is one undo step");
    after
}

/// The numbers on the pieces, each with its cell.
fn numbers(editor: &Editor) -> Vec<(Point, String)> {
    let layout = editor.layout(Position::new(400.0, 800.0));
    let labels = editor.scene(&layout).items.into_iter().filter_map(|item| match item.figure {
        Figure::Text { at, text, .. } => Some((layout.hit(at)?, text)),
        _ => None,
    });
    let mut labels: Vec<_> = labels.collect();
    labels.sort();
    labels
}

#[test]
fn a_fast_stroke_skips_no_cell_and_is_one_undo_step() {
    let mut editor = painting("......");
    stroke(&mut editor, Brush::Paint(RED), &[(0, 12), (5, 12)]);
    assert_eq!(editor.document().board, board("RRRRRR"));
    editor.undo();
    assert!(editor.document().board.is_empty());
}

#[test]
fn inserting_pushes_a_column_up_once_and_deleting_pulls_it_down() {
    let mut editor = painting("G.....\nBY....");
    stroke(&mut editor, Brush::Insert(RED), &[(0, 11), (0, 12), (1, 12)]);
    assert_eq!(editor.document().board, board("G.....\nRY....\nBR...."));
    stroke(&mut editor, Brush::Insert(Cell::Empty), &[(0, 12)]);
    assert_eq!(editor.document().board, board("GY....\nRR...."));
}

#[test]
fn a_stroke_that_starts_on_a_mark_takes_marks_off() {
    let mut editor = painting("RG....");
    stroke(&mut editor, Brush::Mark(Mark::Ring), &[(0, 12), (2, 12)]);
    stroke(&mut editor, Brush::Mark(Mark::Ring), &[(1, 12), (3, 12)]);
    assert_eq!(editor.document().presentation.marks, [(Point::new(0, 12), Mark::Ring)]);
}

#[test]
fn whole_board_edits_do_what_they_say() {
    let rows = "B.....\n......\nRG...Y";
    assert_eq!(edited(rows, Edit::Mirror), board(".....B\n......\nY...GR"));
    assert_eq!(edited(rows, Edit::Shift { right: 1, down: 0 }), board(".B....\n......\nYRG..."));
    assert_eq!(edited(rows, Edit::Shift { right: 0, down: 1 }), board("B.....\n......"));
    let swap = Edit::SwapColors(Color::Red, Color::Blue);
    assert_eq!(edited(rows, swap), board("R.....\n......\nBG...Y"));
}

#[test]
fn a_dealt_board_is_settled_and_repeatable() {
    let dealt = edited("......", Edit::Deal(7));
    assert!(dealt.falls().is_empty() && dealt.pieces().count() >= 36);
    assert_eq!(edited("......", Edit::Deal(7)), dealt);
    assert_ne!(edited("......", Edit::Deal(8)), dealt);
}

#[test]
fn clearing_also_drops_what_spoke_of_the_board() {
    let mut editor = playing("RG....", "RG");
    stroke(&mut editor, Brush::Mark(Mark::Ring), &[(0, 12)]);
    editor.drop_pair();
    editor.clear();
    assert_eq!(editor.document(), playing("......", "RG").document());
}

#[test]
fn each_piece_shows_the_step_that_pops_it() {
    let mut editor = painting("G....B\n......\nRGG...\nRRRG..");
    let shown: String = numbers(&editor).into_iter().map(|(_, number)| number).collect();
    assert_eq!(shown, "21221112");
    let mut plain = editor.document().clone();
    plain.presentation.hide_numbers = true;
    editor.replace(plain);
    assert_eq!(numbers(&editor), []);
}

#[test]
fn a_frame_depends_on_the_time_alone() {
    let mut editor = painting(TWO_CHAIN);
    let layout = editor.layout(Position::new(300.0, 600.0));
    let mut frame_at = |time| {
        editor.seek(time);
        editor.scene(&layout)
    };
    let forward: Vec<_> = (0..2000).step_by(50).map(&mut frame_at).collect();
    assert_ne!(forward[0], forward[5]);
    assert!((0..40).rev().all(|index| frame_at(index * 50) == forward[index as usize]));
}

#[test]
fn continuing_takes_the_board_on_screen() {
    let mut editor = painting(TWO_CHAIN);
    editor.seek(700);
    editor.continue_from_here();
    assert_eq!(editor.document().board, board("GGGG.."));
}

#[test]
fn a_turn_against_a_wall_pushes_the_pair_off_it() {
    let mut editor = playing("......", "RG");
    assert!(play(&mut editor, &[Steer::Left, Steer::Left, Steer::Left, Steer::Anticlockwise]));
    assert_eq!(moves(&editor), ["21"]);
}

#[test]
fn a_swipe_says_where_the_child_goes() {
    let mut editor = playing("......", "RG RG RG");
    let layout = editor.layout(Position::new(400.0, 800.0));
    let press = layout.origin.moved(4.5 * layout.cell, 6.0 * layout.cell);
    for (dx, dy) in [(0.0, 0.0), (-60.0, 10.0), (5.0, 70.0)] {
        assert!(editor.aim_by_gesture(press, press.moved(dx, dy), &layout));
        assert!(editor.drop_pair());
    }
    assert_eq!(moves(&editor), ["5N", "54", "5S"]);
}

#[test]
fn a_move_made_after_scrubbing_back_replaces_the_later_ones() {
    let mut editor = playing("......", "RG BY RG");
    assert!((0..3).all(|_| play(&mut editor, &[Steer::Right])));
    editor.seek(1);
    assert!(play(&mut editor, &[Steer::Left]));
    assert_eq!(moves(&editor), ["4N", "2N"]);
}

#[test]
fn a_replay_pauses_before_a_move_but_a_player_does_not_wait() {
    let mut editor = playing("......", "RG");
    editor.drop_pair();
    assert_eq!(editor.rows_in_view()[12], "..R...");
    editor.seek(200);
    assert_eq!(editor.rows_in_view()[12], "......");
}

#[test]
fn no_move_follows_death() {
    let mut editor = playing("......", &"RG BY ".repeat(4));
    assert_eq!((0..8).filter(|_| editor.drop_pair()).count(), 6);
}

#[test]
fn a_mirrored_game_plays_out_mirrored() {
    let mut editor = playing("......", "RG (1,0,0,0,0,0) BY");
    play(&mut editor, &[Steer::Clockwise]);
    apply(&mut editor, Edit::Mirror);
    assert_eq!(moves(&editor), ["43"]);
    assert_eq!(editor.rows_in_view()[12], "..GR.O");
}

#[test]
fn a_cropped_widget_is_as_tall_as_its_pieces() {
    let mut document = Document::new(board(TWO_CHAIN));
    document.presentation.cropped = true;
    assert_eq!(Editor::new(document).extent().y.floor(), 3.0);
}
