//! Changing the region, the pieces and the rules in Set.

use super::*;

#[test]
fn a_stroke_skips_no_cell_and_is_one_step() {
    let mut editor = editor_in(Mode::Set, Document::default());
    editor.drag(&[(0, 0), (9, 0)]);
    assert_eq!(view(&editor).area, 50);
    editor.must(Command::Undo);
    assert_eq!(*editor.document(), Document::default());
}

#[test]
fn clues_are_never_lost_in_silence() {
    let mut all_clues = solved(Document::default());
    all_clues.clues = std::mem::take(&mut all_clues.placed);
    let mut editor = editor_in(Mode::Set, all_clues.clone());
    let refusal = editor.run(Command::Edit(Edit::Freedom(Freedom::TurnOnly))).unwrap_err();
    assert_eq!((refusal.code(), editor.document()), ("clues-flipped", &all_clues));
    assert_eq!(editor.notes_on(Command::Edit(Edit::Resize(9, 6))), ["removed-clues"]);
}

#[test]
fn allowing_turns_and_forbidding_them_again_changes_no_piece() {
    let mut editor = editor_in(Mode::Set, Document::default());
    editor.must(Command::Edit(Edit::Freedom(Freedom::AsGiven)));
    editor.must(Command::Edit(Edit::Pieces("##\n\n#\n#".into(), true)));
    editor.must(Command::Edit(Edit::Region("A##\nA##".into(), None)));
    assert_eq!(view(&editor).pieces.len(), 2);
    let given = editor.document().clone();
    editor.must(Command::Edit(Edit::Freedom(Freedom::TurnOnly)));
    assert_eq!(view(&editor).pieces.len(), 2);
    editor.must(Command::Edit(Edit::Freedom(Freedom::AsGiven)));
    assert_eq!(editor.document(), &given);
}

#[test]
fn items_that_were_read_while_they_could_turn_still_lie_as_given() {
    let mut editor = editor_in(Mode::Set, drawn("### ###", "I1"));
    editor.must(Command::Edit(Edit::Pieces("##\n#.\n\n.#\n##\n\n##\n##".into(), true)));
    editor.must(Command::Edit(Edit::Freedom(Freedom::AsGiven)));
    assert_eq!(solved(editor.document().clone()).covered(), 6);
}

#[test]
fn a_piece_that_is_turned_into_another_joins_it_and_is_not_lost() {
    let mut editor = editor_in(Mode::Set, rectangle(2, 2, "11,1_1"));
    assert!(editor.notes_on(Command::Edit(Edit::TurnPiece(0))).is_empty());
    assert_eq!(editor.document().pieces, parse_pieces("1_1:2").unwrap());
    let replace = Command::Edit(Edit::Pieces("O4".into(), true));
    assert_eq!(editor.notes_on(replace), ["removed-pieces"]);
}

#[test]
fn names_in_drawings_are_not_dropped_in_silence() {
    let mut editor = editor_in(Mode::Set, Document::default());
    let mut notes_on = |text: &str| {
        let mut codes = editor.notes_on(Command::Edit(Edit::Pieces(text.into(), true)));
        codes.retain(|&code| code != "removed-pieces");
        codes
    };
    assert_eq!(notes_on("My bag\nBoot\n##\n#\n\n###"), ["piece-names-left-out"]);
    assert!(notes_on("x2\n##\n#\n\n###").is_empty());
    assert!(notes_on("free5").is_empty());
}

#[test]
fn a_piece_that_fits_nowhere_is_marked_whatever_the_goal() {
    let mut editor = editor_in(Mode::Set, rectangle(3, 3, "I3,I4"));
    let marks =
        |editor: &Editor| Vec::from_iter(view(editor).pieces.iter().map(|it| it.is_too_large));
    assert_eq!(marks(&editor), [false, true]);
    editor.must(Command::Edit(Edit::Fill(false)));
    assert_eq!(marks(&editor), [false, false], "a region that is yet to be painted");
}

#[test]
fn the_document_that_is_open_can_be_opened_again() {
    let bag = rectangle(3, 3, "I2:any,L3");
    let mut editor = editor_in(Mode::Solutions, bag.clone());
    editor.must(Command::Open(bag.to_code()));
    assert_eq!(view(&editor).pieces.len(), 2);
}

#[test]
fn an_item_keeps_its_name_and_value_and_joins_only_its_like() {
    let mut editor = editor_in(Mode::Set, rectangle(3, 3, "I2=5 \"Ring\", I2"));
    let items = |editor: &Editor| {
        Vec::from_iter(view(editor).pieces.into_iter().map(|it| (it.name, it.count, it.value)))
    };
    editor.must(Command::Edit(Edit::TurnPiece(0)));
    editor.must(Command::Edit(Edit::TurnPiece(0)));
    assert_eq!(items(&editor), [("Ring".into(), Some(1), Some(5)), ("I2".into(), Some(1), None)]);
    let describe = Edit::Describe(1, " Ring".into(), "5".into());
    assert!(editor.notes_on(Command::Edit(describe)).is_empty());
    assert_eq!(items(&editor), [("Ring".into(), Some(2), Some(5))]);
    let notes = editor.notes_on(Command::Edit(Edit::Pieces("I2:2".into(), true)));
    assert_eq!(notes, ["removed-pieces"]);
}
