//! A visit to another document, while the person's own waits with its undo steps.

use popomino_core::Error;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::history::History;
use super::{Change, Editor, Step, Tool};

/// What a visit has set aside.
#[derive(Debug)]
pub(super) struct Home<T: Tool> {
    step: Step<T>,
    history: History<Step<T>>,
    settings: T::Settings,
}

/// What a bookmark keeps of it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct HomeMark<Place, Settings> {
    code: String,
    place: Place,
    settings: Settings,
}

impl<T: Tool> Editor<T> {
    pub(crate) fn is_visiting(&self) -> bool {
        self.home.is_some()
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

    pub(super) fn mark_home(&self) -> Option<HomeMark<T::Place, T::Settings>> {
        let Home { step: Step { document, place, .. }, settings, .. } = self.home.as_ref()?;
        Some(HomeMark {
            code: T::to_code(document),
            place: place.clone(),
            settings: settings.clone(),
        })
    }

    pub(super) fn resume_home(&mut self, mark: Option<HomeMark<T::Place, T::Settings>>) {
        // A home that is still here keeps its undo steps, which no bookmark holds.
        let code = self.home.as_ref().map(|home| T::to_code(&home.step.document));
        if code.as_ref() == mark.as_ref().map(|mark| &mark.code) {
            return;
        }
        self.home = mark.and_then(|HomeMark { code, place, settings }| {
            let step = Step { document: T::from_code(&code).ok()?, place, mode: None };
            Some(Home { step, history: History::new(), settings })
        });
    }
}
