//! Tilings, clues and colourings, as the solver sends them.

use super::*;

/// Sends the first tiling of `problem`, under any index.
fn show(editor: &mut Editor, problem: &Document, index: &str) {
    editor.must(Command::Look(Look::Show(solved(problem.clone()).to_code(), Some(index.into()))));
}

#[test]
fn a_clue_is_picked_from_the_tiling_and_cannot_be_moved() {
    let mut editor = editor_in(Mode::Solutions, solved(Document::default()));
    editor.drag(&[(4, 3)]);
    assert_eq!((view(&editor).clues, view(&editor).complete), (1, true));
    editor.must(Command::Mode(Mode::Play));
    editor.drag(&[(4, 3)]);
    assert_eq!(view(&editor).held, None);
    assert_eq!((editor.shared(true).clues.len(), editor.shared(true).placed.len()), (1, 0));
}

#[test]
fn undoing_a_clue_goes_back_to_the_tiling_that_it_was_picked_from() {
    let mut editor = editor_in(Mode::Solutions, Document::default());
    show(&mut editor, &Document::default(), "69");
    editor.drag(&[(4, 3)]);
    editor.must(Command::Undo);
    assert_eq!((view(&editor).index, view(&editor).complete), (Some("69".into()), true));
}

#[test]
fn a_tiling_of_an_earlier_problem_is_not_shown() {
    let mut editor = editor_in(Mode::Solutions, Document::default());
    editor.must(Command::Edit(Edit::Freedom(Freedom::TurnOnly)));
    show(&mut editor, &Document::default(), "0");
    assert!(!view(&editor).has_tiling);
}

fn explained(document: Document) -> Editor {
    let coloring = quick_search(&document, 1_000_000).unwrap().coloring.unwrap();
    let mut editor = editor_in(Mode::Set, document.clone());
    editor.must(Command::Look(Look::Explain(document.to_code(), coloring)));
    editor
}

fn count_items(editor: &Editor, is_counted: impl Fn(&Item) -> bool) -> usize {
    Tilings::scene(editor, Position::new(300.0, 300.0)).items.into_iter().filter(is_counted).count()
}

fn yellow_cells(editor: &Editor) -> usize {
    let is_piece = |item: &Item| matches!(item.figure, Figure::Polygon { .. });
    count_items(editor, |item| item.paint.ink == Ink::Yellow && !is_piece(item))
}

#[test]
fn a_colouring_is_drawn_until_the_problem_changes() {
    let mut editor = explained(rectangle(6, 6, "I4:any"));
    assert_eq!(yellow_cells(&editor), 8);
    editor.drag(&[(0, 0)]);
    assert_eq!(yellow_cells(&editor), 0);
}

#[test]
fn only_a_colouring_of_more_than_two_colours_has_digits() {
    let digits = |document| {
        count_items(&explained(document), |item| matches!(item.figure, Figure::Text { .. }))
    };
    assert_eq!(digits(rectangle(6, 6, "I4:any")), 0);
    assert_eq!(digits(rectangle(6, 6, "L4:any")), 0);
    assert_eq!(digits(rectangle(5, 5, "U5:5")), 25);
}

#[test]
fn a_colouring_stays_in_play_for_the_author_alone() {
    let mut editor = explained(rectangle(6, 6, "I4:any"));
    editor.must(Command::Mode(Mode::Play));
    drag_from_tray(&mut editor, 0, (1, 0));
    assert_eq!((view(&editor).placed, yellow_cells(&editor)), (1, 8));
    editor.must(Command::Settings(Settings { is_author: false }));
    assert_eq!(yellow_cells(&editor), 0);
}

#[test]
fn the_address_holds_a_tiling_that_was_stepped_to_unless_it_is_a_puzzles() {
    let problem = rectangle(2, 2, "I2:2");
    let tiled = solved(problem.clone()).to_code();
    let mut editor = editor_in(Mode::Solutions, problem.clone());
    show(&mut editor, &problem, "0");
    assert_eq!(editor.address(), problem.to_code(), "the first comes by itself");
    show(&mut editor, &problem, "508");
    assert_eq!((editor.address(), editor.document()), (tiled, &problem));
    editor.must(Command::Edit(Edit::Puzzle(true)));
    assert_eq!(Document::from_code(&editor.address()).unwrap().placed, []);
}
