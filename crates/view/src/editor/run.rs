//! A command comes in, and what it changed goes out.

use popomino_core::Error;
use popomino_core::link::Caption;
use serde::Serialize;
use ts_rs::TS;

use super::history::{History, Way};
use super::tool::Step;
use super::{Change, Command, Cursor, Editor, Notes, Possession, Reply, Tool};

pub type CommandOf<T> =
    Command<<T as Tool>::Mode, <T as Tool>::Edit, <T as Tool>::Look, <T as Tool>::Settings>;
pub type StatusOf<T> = Status<<T as Tool>::Mode, <T as Tool>::Settings>;

/// What every tool's controls need to know.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Status<Mode, Settings> {
    pub mode: Mode,
    pub settings: Settings,
    pub caption: String,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_visiting: bool,
    /// Whether nothing has been edited since the document was opened. A finger that moves over its
    /// board then more likely means to scroll.
    pub is_untouched: bool,
}

impl<T: Tool> Editor<T> {
    pub fn new(tool: T, document: T::Document) -> Self {
        let document = tool.receive(document);
        let mut editor = Self {
            document: document.clone(),
            history: History::new(),
            stroke: None,
            home: None,
            is_part: false,
            is_amendable: false,
            is_untouched: true,
            erased_by_hand: Vec::new(),
            removals: Notes::new(),
            mode: T::Mode::default(),
            place: T::Place::default(),
            settings: T::Settings::default(),
            cursor: Cursor::default(),
            tool,
        };
        T::open(&mut editor, &document);
        editor.refresh();
        editor
    }

    /// A command that is refused changes nothing.
    pub fn run(&mut self, command: CommandOf<T>) -> Result<Reply, Error> {
        // What the user leaves for another document, or another version, is not removed.
        let leaves = matches!(
            command,
            Command::Open(_)
                | Command::Visit(_)
                | Command::GoHome
                | Command::ShowVersion(_)
                | Command::Undo
                | Command::Redo
        );
        self.removals.clear();
        let mut reply = self.obey(command)?;
        if !leaves {
            reply.notes.append(&mut self.removals);
        }
        Ok(reply)
    }

    fn obey(&mut self, command: CommandOf<T>) -> Result<Reply, Error> {
        let change = match command {
            Command::Edit(edit) => return self.edit(edit),
            Command::Amend(edit) => return self.amend(edit),
            Command::Caption(text) => return self.write_caption(&text),
            Command::AmendCaption(text) => return self.join_step(|it| it.write_caption(&text)),
            Command::BecomePart => self.become_part(),
            Command::ShowVersion(code) => self.show_version(&code)?,
            Command::Open(code) => self.open(&code)?,
            // A part has nowhere to set its document aside.
            Command::Visit(code) if self.is_part => self.open(&code)?,
            Command::Visit(code) => self.visit(&code)?,
            Command::GoHome => self.go_home(),
            Command::Pointer(pointer) => return Ok(self.point(pointer)),
            Command::Tap(modifiers) => return Ok(self.tap(modifiers)),
            Command::Look(look) => T::look(self, look),
            Command::Mode(mode) => self.set_mode(mode),
            Command::Settings(settings) => {
                self.settings = settings;
                Change::View
            }
            Command::MoveCursor(right, down) => self.move_cursor(right, down),
            Command::HideCursor => {
                self.cursor.is_shown = false;
                Change::Glance
            }
            Command::Undo => self.go(Way::Back),
            Command::Redo => self.go(Way::Forward),
        };
        Ok(change.into())
    }

    pub fn document(&self) -> &T::Document {
        &self.document
    }

    /// The CODE for the address bar, which anybody may be sent.
    pub fn address(&self) -> String {
        T::address(self)
    }

    /// The documents that Undo and Redo would go to.
    pub(crate) fn neighbors_in_history(&self) -> (Option<&T::Document>, Option<&T::Document>) {
        let document = |way| self.history.peek(way).map(|step| &step.document);
        (document(Way::Back), document(Way::Forward))
    }

    pub fn status(&self) -> StatusOf<T> {
        Status {
            mode: self.mode,
            settings: self.settings.clone(),
            caption: String::from(&**T::caption(&self.document)),
            can_undo: self.history.can_go(Way::Back),
            can_redo: self.history.can_go(Way::Forward),
            is_visiting: self.is_visiting(),
            is_untouched: self.is_untouched,
        }
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.is_untouched
    }

    pub(super) fn edit(&mut self, edit: T::Edit) -> Result<Reply, Error> {
        self.revise(|editor, draft, notes| {
            T::edit(editor, draft, edit, notes)?;
            editor.carry_caption(draft);
            Ok(())
        })
    }

    fn write_caption(&mut self, text: &str) -> Result<Reply, Error> {
        let caption = Caption::new(text)?;
        self.revise(|editor, draft, _| {
            editor.erase_by_hand(Possession::Caption);
            T::set_caption(draft, caption);
            Ok(())
        })
    }

    /// Lets `change` work on a draft, which becomes the document unless it is refused.
    pub(super) fn revise(
        &mut self,
        change: impl FnOnce(&mut Self, &mut T::Document, &mut Notes) -> Result<(), Error>,
    ) -> Result<Reply, Error> {
        let ended = self.end_stroke();
        self.is_amendable = false;
        let (mut before, mode) = (self.begin_step(), self.mode);
        let (mut draft, mut notes) = (self.document.clone(), Notes::new());
        if let Err(refusal) =
            change(self, &mut draft, &mut notes).and_then(|()| T::validate(&draft))
        {
            self.restore(Step { mode: Some(mode), ..before });
            self.settle();
            return Err(refusal);
        }
        self.document = draft;
        before.mode = (self.mode != mode).then_some(mode);
        if self.has_left(&before) {
            self.refresh();
        }
        let recorded = self.record(before);
        self.is_amendable = recorded == Change::Document;
        Ok(Reply { change: recorded.max(ended).max(Change::View), notes, amends: false })
    }

    fn set_mode(&mut self, mode: T::Mode) -> Change {
        let ended = self.end_stroke();
        self.mode = mode;
        self.settle();
        ended.max(Change::View)
    }

    fn go(&mut self, way: Way) -> Change {
        let ended = self.end_stroke();
        self.is_amendable = false;
        let change = if self.history.can_go(way) { Change::Document } else { Change::View };
        let Self { document, place, mode, .. } = self;
        self.history.go(way, |step| Step {
            document: std::mem::replace(document, step.document),
            place: std::mem::replace(place, step.place),
            mode: step.mode.map(|other| std::mem::replace(mode, other)),
        });
        self.settle();
        change.max(ended)
    }

    pub(super) fn begin_step(&mut self) -> Step<T> {
        self.erased_by_hand.clear();
        self.step()
    }

    pub(super) fn step(&self) -> Step<T> {
        Step { document: self.document.clone(), place: self.place.clone(), mode: None }
    }

    pub(super) fn has_left(&self, step: &Step<T>) -> bool {
        step.document != self.document || step.place != self.place || step.mode.is_some()
    }

    pub(super) fn restore(&mut self, Step { document, place, mode }: Step<T>) {
        self.document = document;
        self.place = place;
        self.mode = mode.unwrap_or(self.mode);
    }

    /// Says that the edit or stroke under way is aimed at this very thing, which then needs no word.
    pub(crate) fn erase_by_hand(&mut self, possession: Possession) {
        if !self.erased_by_hand.contains(&possession) {
            self.erased_by_hand.push(possession);
        }
    }

    /// Makes one step of all that has happened since `before`, if the document differs, and notes
    /// what else has gone.
    pub(super) fn record(&mut self, before: Step<T>) -> Change {
        if before.document == self.document {
            return Change::Nothing;
        }
        let mut losses = T::losses(&before.document, &self.document);
        let [had, has] = [&before.document, &self.document].map(|it| !T::caption(it).is_empty());
        losses.push((Possession::Caption, usize::from(had && !has)));
        losses.retain(|(kind, count)| *count > 0 && !self.erased_by_hand.contains(kind));
        self.removals.extend(losses.into_iter().map(|(kind, count)| kind.removal(count)));
        self.is_amendable = false;
        self.is_untouched = false;
        if !self.is_part {
            self.history.record(before);
        }
        Change::Document
    }

    /// Shows the document at rest, after a jump that nothing half done should outlast.
    pub(super) fn settle(&mut self) {
        self.tool.interrupt();
        self.refresh();
    }

    pub(crate) fn refresh(&mut self) {
        T::refresh(self);
        self.keep_cursor_on_grid();
    }
}
