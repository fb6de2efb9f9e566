use popomino_core::internal::Random;
use popomino_core::internal::input::{AllTools, Expected, read_one};
use popomino_core::{Message, link, tiling};

use super::*;
use crate::editor::testing::{Checked, hold_the_rules};
use crate::editor::{Command, CommandOf};

const PAGES: [&str; 4] = [
    "crop: yes\nRR....",
    "n: 4",
    "queue: RR\ngoal: clear all\nmoves: 1N",
    "pieces: O4:2\npuzzle: yes\nplaced: O4 at 1,1\n####\n####",
];

fn code(text: &str) -> String {
    read_one::<AllTools>(text, &Expected::new(link::Tool::Lesson)).unwrap().code
}

fn lesson() -> Lesson {
    Lesson::from_code(&code(&PAGES.join("\n---\n"))).unwrap()
}

/// The moves made in its chain puzzles, and the pieces laid in its tiling puzzles.
fn spoilers(lesson: &Lesson) -> [usize; 2] {
    let chains = lesson.pages.iter().flat_map(|page| Study::from_code(page));
    let tilings = lesson.pages.iter().flat_map(|page| tiling::Document::from_code(page));
    [
        chains.filter(|it| it.start.goal.is_some()).map(|it| it.tree.moves().len()).sum(),
        tilings.filter(|it| it.puzzle).map(|it| it.placed.len()).sum(),
    ]
}

impl Checked for Lessons {
    const MODES: &[Mode] = &[Mode::Read, Mode::Write];

    fn fresh() -> Self {
        Self
    }

    fn examples() -> Vec<Lesson> {
        vec![lesson(), Lesson::around(&code(PAGES[0])).unwrap()]
    }

    fn any_command(_: &Editor, random: &mut Random) -> CommandOf<Self> {
        let page = code(PAGES[random.below(PAGES.len())]);
        match random.below(6) {
            0 => Command::Edit(Edit::Add(page)),
            1 => Command::Edit(Edit::Replace(page)),
            2 => Command::Edit(Edit::Delete),
            3 => Command::Edit(Edit::MoveTo(random.below(6))),
            _ => Command::Look(Look::GoTo(random.below(6))),
        }
    }

    fn assert_words_fit(editor: &Editor) {
        let View { pages, page, .. } = Self::view(editor);
        assert!(page < pages.len());
    }

    fn assert_nothing_destroyed(before: &Lesson, editor: &Editor, was_move: bool) {
        let sorted = |lesson: &Lesson| {
            let mut pages = lesson.pages.clone();
            pages.sort();
            pages
        };
        assert!(!was_move || sorted(before) == sorted(editor.document()));
    }

    fn is_move(_: &Editor, command: &CommandOf<Self>) -> bool {
        matches!(command, Command::Edit(Edit::MoveTo(_)))
    }

    fn assert_unspoiled(_: &Editor, friend: &Editor) {
        assert_eq!(spoilers(friend.document()), [0, 0]);
    }

    fn possessions(lesson: &Lesson) -> Vec<usize> {
        vec![lesson.pages.len()]
    }

    fn erases_by_hand(_: &Editor, _: &CommandOf<Self>) -> bool {
        false
    }

    fn going_back_and_previewing(editor: &Editor) -> Vec<CommandOf<Self>> {
        let back = Command::Look(Look::GoTo(editor.place.saturating_sub(1)));
        vec![back, Command::Mode(Mode::Read), Command::Mode(editor.mode)]
    }

    fn assert_keeps_what_was_given(_: &Lesson, command: &CommandOf<Self>, editor: &Editor) {
        if let Command::Edit(Edit::Add(page) | Edit::Replace(page)) = command {
            assert_eq!(&editor.document().pages[editor.place], page);
        }
    }
}

#[test]
fn the_rules_hold() {
    hold_the_rules::<Lessons>();
}

#[test]
fn the_address_leaves_out_what_was_played_in_either_kind_of_puzzle() {
    let editor = Editor::new(Lessons, lesson());
    assert_eq!(spoilers(editor.document()), [1, 1]);
    let sent = Lesson::from_code(&editor.address()).unwrap();
    assert_eq!((sent.pages.len(), spoilers(&sent)), (PAGES.len(), [0, 0]));
}

#[test]
fn a_new_page_is_cropped_if_it_is_a_board() {
    assert_eq!(new_page(&code("crop: no\nRR....")), code(PAGES[0]));
    assert_eq!(new_page(&code(PAGES[1])), code(PAGES[1]));
}

#[test]
fn undo_brings_a_deleted_page_back_into_view() {
    let mut editor = Editor::new(Lessons, lesson());
    editor.must(Command::Look(Look::GoTo(3)));
    assert_eq!(editor.notes_on(Command::Edit(Edit::Delete)), ["removed-pages"]);
    assert_eq!(editor.place, 2);
    editor.must(Command::Undo);
    assert_eq!((editor.place, editor.document()), (3, &lesson()));
}

#[test]
fn a_page_past_the_limit_is_refused_and_nothing_is_lost() {
    let full = Lesson::new(lesson().title, vec![code(PAGES[0]); Lesson::MAX_PAGES]);
    let mut editor = Editor::new(Lessons, full.clone());
    let refusal = editor.run(Command::Edit(Edit::Add(code(PAGES[1])))).unwrap_err();
    assert_eq!(refusal.code(), "lesson-too-many-pages");
    assert_eq!((editor.place, editor.document()), (0, &full));
}

#[test]
fn the_longest_words_are_a_caption_of_any_tool_or_one_with_a_note() {
    let game = "caption: Watch.\nqueue: RR\nmoves: 1N {Two reds.}";
    let many = &"Many words.".repeat(9);
    for (caption, longest) in [("Few.", "Watch.\nTwo reds."), (many, many)] {
        let lesson = code(&format!("{game}\n---\ncaption: {caption}\nn: 4"));
        let editor = Editor::new(Lessons, Lesson::from_code(&lesson).unwrap());
        assert_eq!(Lessons::view(&editor).longest_words, longest);
    }
}
