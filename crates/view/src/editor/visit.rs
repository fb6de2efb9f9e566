//! Going to another document: for good, on a visit while the person's own waits with its undo
//! steps, or back to where a reload left off.

use popomino_core::Error;
use serde::{Deserialize, Serialize};

use super::history::History;
use super::tool::{Home, Step};
use super::{Change, Editor, Tool};

type BookmarkOf<T> = Bookmark<<T as Tool>::Mode, <T as Tool>::Place, <T as Tool>::Settings>;

/// All but the document that it takes to carry on after a reload.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bookmark<Mode, Place, Settings> {
    mode: Mode,
    place: Place,
    settings: Settings,
    home: Option<HomeMark<Place, Settings>>,
}

/// What a bookmark keeps of a [`Home`].
#[derive(Clone, Debug, Serialize, Deserialize)]
struct HomeMark<Place, Settings> {
    code: String,
    place: Place,
    settings: Settings,
}

impl<T: Tool> Editor<T> {
    pub(crate) fn is_visiting(&self) -> bool {
        self.home.is_some()
    }

    pub(super) fn open(&mut self, code: &str) -> Result<Change, Error> {
        let mut opened = self.tool.receive(T::from_code(code)?);
        let returned = self.go_home();
        if self.is_part {
            T::fit_into_whole(&self.document, &mut opened);
            self.carry_caption(&mut opened);
        }
        let reply = self.revise(|editor, draft, _| {
            editor.tool.interrupt();
            T::open(editor, &opened);
            *draft = opened;
            Ok(())
        })?;
        self.arrive();
        Ok(reply.change.max(returned))
    }

    /// At another document.
    fn arrive(&mut self) {
        self.is_amendable = false;
        self.is_untouched = true;
    }

    /// A visit made from another one replaces it, and has the same home.
    pub(super) fn visit(&mut self, code: &str) -> Result<Change, Error> {
        let visited = self.tool.receive(T::from_code(code)?);
        self.end_stroke();
        let history = std::mem::replace(&mut self.history, History::new());
        if self.home.is_none() {
            self.home = Some(Home { step: self.step(), history, settings: self.settings.clone() });
        }
        T::open(self, &visited);
        self.document = visited;
        self.arrive();
        self.settle();
        Ok(Change::Document)
    }

    /// Ends the visit, if there is one. The mode is the one that the document opens in.
    pub(super) fn go_home(&mut self) -> Change {
        let Some(Home { step, history, settings }) = self.home.take() else {
            return Change::Nothing;
        };
        self.end_stroke();
        T::open(self, &step.document);
        self.restore(step);
        self.history = history;
        self.settings = settings;
        self.arrive();
        self.settle();
        Change::Document
    }

    pub fn bookmark(&self) -> BookmarkOf<T> {
        let home = self.home.as_ref().map(|Home { step, settings, .. }| HomeMark {
            code: T::to_code(&step.document),
            place: step.place.clone(),
            settings: settings.clone(),
        });
        Bookmark {
            mode: self.mode,
            place: self.place.clone(),
            settings: self.settings.clone(),
            home,
        }
    }

    /// Goes to a bookmark that was taken of the same document.
    pub fn resume(&mut self, Bookmark { mode, place, settings, home }: BookmarkOf<T>) {
        // A home that is still here keeps its undo steps, which no bookmark holds.
        let code = self.home.as_ref().map(|home| T::to_code(&home.step.document));
        if code.as_ref() != home.as_ref().map(|mark| &mark.code) {
            self.home = home.and_then(|HomeMark { code, place, settings }| {
                let step = Step { document: T::from_code(&code).ok()?, place, mode: None };
                Some(Home { step, history: History::new(), settings })
            });
        }
        (self.mode, self.place, self.settings) = (mode, place, settings);
        self.settle();
    }
}
