//! Taking, turning and laying pieces in Play.

use super::*;

#[test]
fn a_piece_that_does_not_fit_stays_in_hand_to_be_turned() {
    let mut editor = editor_in(Mode::Play, rectangle(1, 3, "I3"));
    drag_from_tray(&mut editor, 0, (0, 1));
    assert_eq!((view(&editor).held, Tilings::glance(&editor).held_fits), (Some(0), false));
    editor.must(Command::Look(Look::Turn));
    editor.drag(&[(0, 2)]);
    assert!(view(&editor).complete);
    assert!(!editor.take(0));
}

#[test]
fn a_piece_in_hand_is_drawn_above_the_place_where_it_would_lie() {
    let corner_and_alpha = |editor: &Editor| {
        let scene = Tilings::scene(editor, Position::new(400.0, 400.0));
        let piece = scene.items.iter().find(|item| item.paint.ink == Ink::Blue).unwrap();
        let Figure::Polygon { loops, .. } = &piece.figure else { panic!("{piece:?}") };
        (loops[0][0], piece.paint.alpha)
    };
    let mut editor = editor_in(Mode::Play, rectangle(4, 4, "O4:4"));
    drag_from_tray(&mut editor, 0, (1, 1));
    let (laid, laid_alpha) = corner_and_alpha(&editor);
    editor.drag(&[(1, 1)]);
    let (held, held_alpha) = corner_and_alpha(&editor);
    assert!(held.y < laid.y - 10.0 && held_alpha < 0.7 * laid_alpha);
}

#[test]
fn gaps_alone_are_no_tiling() {
    let mut editor = editor_in(Mode::Play, rectangle(3, 3, "O4"));
    editor.must(Command::Edit(Edit::Goal(Goal::LeaveGaps)));
    assert!(view(&editor).leaves_gaps);
    editor.must(Command::Edit(Edit::RemovePiece(None)));
    assert!(!view(&editor).complete);
    let found = quick_search(editor.document(), 1000).unwrap();
    assert_eq!((found.tilings.len(), found.obstacle.unwrap().code()), (0, "tiling-short"));
}

#[test]
fn a_tap_on_any_cell_of_a_gap_lays_the_piece_that_fills_it() {
    let mut document = rectangle(7, 7, "F5");
    let gap: Vec<Point> =
        document.pieces[0].shape.cells().flat_map(|own| own.offset(2, 2)).collect();
    document.region = Grid::from_fn(7, 7, |cell| gap.contains(&cell));
    for cell in gap {
        let mut editor = editor_in(Mode::Play, document.clone());
        editor.must(Command::Look(Look::Take(0)));
        editor.must(Command::Edit(Edit::LetGo(false)));
        assert_eq!(editor.held(), None, "a piece that is tapped in the tray is not on the board");
        editor.drag(&[(cell.x, cell.y)]);
        assert!(view(&editor).complete, "{cell:?}");
    }
}

#[test]
fn a_lifted_piece_goes_back_or_to_the_tray() {
    let mut editor = editor_in(Mode::Play, rectangle(4, 2, "O4:2"));
    drag_from_tray(&mut editor, 0, (0, 0));
    editor.drag(&[(1, 1)]);
    assert_eq!(view(&editor).placed, 0);
    editor.must(Command::Look(Look::PutBack));
    assert_eq!(view(&editor).placed, 1);
    editor.must(pointer::<Tilings>(Phase::Press, editor.position_of((1, 1)), false));
    editor.must(pointer::<Tilings>(Phase::Release, Position::new(-50.0, -50.0), true));
    assert_eq!((view(&editor).placed, view(&editor).held), (0, None));
}

#[test]
fn moves_are_told_from_the_set_up_in_the_history() {
    let steps = |editor: &Editor| (view(editor).can_undo_move, view(editor).can_redo_move);
    let mut editor = editor_in(Mode::Play, rectangle(2, 2, "O4:2"));
    editor.must(Command::Edit(Edit::Resize(4, 2)));
    assert_eq!(steps(&editor), (false, false));
    drag_from_tray(&mut editor, 0, (0, 0));
    assert_eq!(steps(&editor), (true, false));
    editor.must(Command::Undo);
    assert_eq!(steps(&editor), (false, true));
    editor.must(Command::Undo);
    assert_eq!(steps(&editor), (false, false));
}
