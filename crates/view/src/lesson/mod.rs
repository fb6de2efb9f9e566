//! The editor of a lesson: its title, and which pages it has. Each page has its own tool's editor.

#[cfg(test)]
mod tests;

use popomino_core::Error;
use popomino_core::chain::Study;
use popomino_core::internal::tiling::unsolved_puzzle;
use popomino_core::lesson::Lesson;
use popomino_core::link::{self, Caption};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::chain::study::{longest_note, room_for, unspoiled_code};
use crate::editor::{self, Change, Losses, Notes, Possession, Spot, Tool, Touch};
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
    /// For each page, whether it is a puzzle.
    pub puzzles: Vec<bool>,
    /// Whether every page is a cropped board, and so needs little height.
    pub is_low: bool,
    /// The most that any page says at once, so that all pages can have room for it.
    pub longest_words: String,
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

    fn address(editor: &Editor) -> String {
        let lesson = editor.document();
        Lesson::new(lesson.title.clone(), unspoiled_pages(lesson)).to_code()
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

    /// What goes from within a page is for that page's own editor to say.
    fn losses(before: &Lesson, after: &Lesson) -> Losses {
        vec![(Possession::Pages, before.pages.len().saturating_sub(after.pages.len()))]
    }

    fn open(editor: &mut Editor, _: &Lesson) {
        editor.mode = Mode::Read;
        editor.place = 0;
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
        let is_cropped = |page: &String| {
            Study::from_code(page).is_ok_and(|study| study.start.presentation.cropped)
        };
        let puzzles = pages.iter().map(|page| is_puzzle(page)).collect();
        let is_low = pages.iter().all(is_cropped);
        let words = pages.iter().map(|page| longest_words(page));
        let longest_words = words.max_by_key(|words| room_for(words)).unwrap_or_default();
        View { pages, page: editor.place, puzzles, is_low, longest_words }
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

/// Any tool's CODE as a new page. A board is cropped, as empty rows would leave its pieces small.
pub fn new_page(code: &str) -> String {
    let Ok(mut study) = Study::from_code(code) else { return code.to_owned() };
    study.start.presentation.cropped = true;
    study.to_code()
}

/// Any tool's CODE, with its board or those of its pages cropped.
pub fn cropped(code: &str) -> String {
    let Ok(lesson) = Lesson::from_code(code) else { return new_page(code) };
    let pages = lesson.pages.iter().map(|page| new_page(page)).collect();
    Lesson::new(lesson.title, pages).to_code()
}

/// A page's caption, and under it the longest of its notes.
fn longest_words(page: &str) -> String {
    let caption = link::caption_of(page).unwrap_or_default();
    let study = Study::from_code(page).unwrap_or_default();
    format!("{}\n{}", &*caption, longest_note(&study)).trim().to_owned()
}

fn is_puzzle(page: &str) -> bool {
    Study::from_code(page).is_ok_and(|study| study.start.goal.is_some())
        || unsolved_puzzle(page).is_some()
}

fn unspoiled_pages(lesson: &Lesson) -> Vec<String> {
    let unspoiled = |page: &String| match Study::from_code(page) {
        Ok(study) => unspoiled_code(&study),
        Err(_) => unsolved_puzzle(page).unwrap_or_else(|| page.clone()),
    };
    lesson.pages.iter().map(unspoiled).collect()
}
