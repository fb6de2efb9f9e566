//! The editor of a lesson: its title, and which pages it has. Each page has its own tool's editor.

use popomino_core::Error;
use popomino_core::lesson::Lesson;
use popomino_core::link::Caption;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::chain::Chains;
use crate::editor::{self, Change, Notes, Spot, Tool, Touch};
use crate::tiling::Tilings;
use crate::{Position, Scene};

type Editor = editor::Editor<Lessons>;

#[derive(Debug, Default)]
pub struct Lessons;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LessonMode")]
pub enum Mode {
    #[default]
    Read,
    Write,
}

/// Each is about the page in view. Pages are given as CODEs.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LessonEdit")]
pub enum Edit {
    /// Puts a page after it, and goes there.
    Add(String),
    Replace(String),
    Delete,
    MoveTo(usize),
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LessonLook")]
pub enum Look {
    GoTo(usize),
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LessonView")]
pub struct View {
    /// For a reader, without the moves that the writer has tried in the puzzles.
    pub pages: Vec<String>,
    pub page: usize,
}

impl Tool for Lessons {
    type Document = Lesson;
    type Mode = Mode;
    type Place = usize;
    type Settings = ();
    type Edit = Edit;
    type Look = Look;
    type View = View;
    type Glance = ();

    fn from_code(code: &str) -> Result<Lesson, Error> {
        Lesson::around(code)
    }

    fn to_code(lesson: &Lesson) -> String {
        lesson.to_code()
    }

    fn address(lesson: &Lesson) -> String {
        Lesson { pages: unspoiled_pages(lesson), title: lesson.title.clone() }.to_code()
    }

    fn validate(draft: &Lesson) -> Result<(), Error> {
        draft.validate()
    }

    fn caption(lesson: &Lesson) -> &Caption {
        &lesson.title
    }

    fn set_caption(draft: &mut Lesson, title: Caption) {
        draft.title = title;
    }

    fn open(editor: &mut Editor, _: &Lesson) {
        (editor.mode, editor.place) = (Mode::Read, 0);
    }

    fn refresh(editor: &mut Editor) {
        editor.place = editor.place.min(editor.document().pages.len() - 1);
    }

    fn interrupt(&mut self) {}

    fn edit(
        editor: &mut Editor,
        draft: &mut Lesson,
        edit: Edit,
        _: &mut Notes,
    ) -> Result<(), Error> {
        let page = editor.place;
        match edit {
            Edit::Add(code) => {
                draft.pages.insert(page + 1, code);
                editor.place = page + 1;
            }
            Edit::Replace(code) => draft.pages[page] = code,
            Edit::Delete => drop(draft.pages.remove(page)),
            Edit::MoveTo(place) => {
                let moved = draft.pages.remove(page);
                editor.place = place.min(draft.pages.len());
                draft.pages.insert(editor.place, moved);
            }
        }
        Ok(())
    }

    fn look(editor: &mut Editor, Look::GoTo(page): Look) -> Change {
        if page == editor.place || page >= editor.document().pages.len() {
            return Change::Nothing;
        }
        editor.place = page;
        Change::View
    }

    fn view(editor: &Editor) -> View {
        let pages = match editor.mode {
            Mode::Read => unspoiled_pages(editor.document()),
            Mode::Write => editor.document().pages.clone(),
        };
        View { pages, page: editor.place }
    }

    // A lesson has no board of its own.

    fn grid_size(_: &Editor) -> (usize, usize) {
        (1, 1)
    }

    fn locate(_: &Editor, _: Position, _: Position) -> Spot {
        Spot::default()
    }

    fn touch(_: &mut Editor, _: &mut Lesson, _: &Touch, _: &mut Notes) -> Change {
        Change::Nothing
    }

    fn glance(_: &Editor) {}

    fn scene(_: &Editor, _: Position) -> Scene {
        Scene::default()
    }
}

fn unspoiled_pages(lesson: &Lesson) -> Vec<String> {
    fn address<T: Tool>(code: &str) -> Option<String> {
        T::from_code(code).ok().map(|document| T::address(&document))
    }
    let unspoiled = |page: &String| {
        address::<Chains>(page).or_else(|| address::<Tilings>(page)).unwrap_or_else(|| page.clone())
    };
    lesson.pages.iter().map(unspoiled).collect()
}

#[cfg(test)]
mod tests {
    use popomino_core::chain::Study;
    use popomino_core::link::Tool::Chain;
    use popomino_core::source::{self, Trust};
    use popomino_core::{Message, Random};

    use super::*;
    use crate::editor::testing::{Checked, hold_the_five_rules};
    use crate::editor::{Command, CommandOf};

    const PAGES: [&str; 3] = ["crop: yes\nRR....", "n: 4", "queue: RR\ngoal: clear all\nmoves: 1N"];

    fn code(text: &str) -> String {
        source::read(text, Chain, Trust::Expected).unwrap().unwrap().document
    }

    fn lesson() -> Lesson {
        Lesson::from_code(&code(&PAGES.join("\n---\n"))).unwrap()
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
            let View { pages, page } = Self::view(editor);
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
            let mut studies =
                friend.document().pages.iter().flat_map(|page| Study::from_code(page));
            assert!(studies.all(|study| study.start.goal.is_none() || study.tree.is_empty()));
        }
    }

    #[test]
    fn the_five_rules_hold() {
        hold_the_five_rules::<Lessons>();
    }

    #[test]
    fn undo_brings_a_deleted_page_back_into_view() {
        let mut editor = Editor::new(Lessons, lesson());
        editor.must(Command::Look(Look::GoTo(2)));
        editor.must(Command::Edit(Edit::Delete));
        assert_eq!(editor.place, 1);
        editor.must(Command::Undo);
        assert_eq!((editor.place, editor.document()), (2, &lesson()));
    }

    #[test]
    fn a_page_past_the_limit_is_refused_and_nothing_is_lost() {
        let full = Lesson { pages: vec![code(PAGES[0]); Lesson::MAX_PAGES], ..lesson() };
        let mut editor = Editor::new(Lessons, full.clone());
        let refusal = editor.run(Command::Edit(Edit::Add(code(PAGES[1])))).unwrap_err();
        assert_eq!(refusal.code(), "lesson-too-many-pages");
        assert_eq!((editor.place, editor.document()), (0, &full));
    }
}
