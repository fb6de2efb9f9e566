//! What an editor is told, and what it answers.

use popomino_core::{Error, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Position;

/// All that a pointer, a key or a form can ask of an editor.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Command<Mode, Edit, Look, Settings> {
    /// Changes the document, as one step of undo.
    Edit(Edit),
    /// As `Edit`, but it joins the last step of undo: for each key after a text's first.
    Amend(Edit),
    /// Changes only what is shown of it.
    Look(Look),
    Mode(Mode),
    Settings(Settings),
    /// A press, its drags and its release are together one step of undo.
    Pointer(Pointer),
    /// Shows the keyboard's cursor, and moves it right and down.
    MoveCursor(isize, isize),
    HideCursor,
    /// A press and a release at the keyboard's cursor.
    Tap(Modifiers),
    Caption(String),
    /// As `Caption`, but it joins the last step of undo.
    AmendCaption(String),
    /// From now on this is one part of a larger document, as a lesson's page is. The whole has the
    /// history, and the caption outlasts what it spoke of.
    BecomePart,
    /// Goes to another version of the document, to which the whole's Undo or Redo has led. The
    /// mode stays, and so does the place as far as it can.
    ShowVersion(String),
    /// Goes to the document in a CODE, as one step of undo.
    Open(String),
    /// Shows the document in a CODE, and sets this one aside with its undo steps.
    Visit(String),
    /// Returns from a visit. `Open` does so too, before it opens anything.
    GoHome,
    Undo,
    Redo,
}

/// One event of a mouse, a finger or a pen. Lengths are in the canvas's pixels.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pointer {
    pub phase: Phase,
    pub at: (f32, f32),
    /// The canvas's width and height.
    pub canvas: (f32, f32),
    pub modifiers: Modifiers,
    /// Whether it has moved too far since its press to be a tap.
    pub is_drag: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Hover,
    Press,
    Drag,
    Release,
    /// The browser took the gesture, as for a pinch.
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
pub struct Modifiers {
    /// The right button, the back of a pen, or Delete.
    pub erases: bool,
    pub shift: bool,
}

/// Where on a tool's grid a pointer is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    /// `None` off the grid.
    pub cell: Option<Point>,
    /// In cells and their fractions, for telling which way a swipe goes.
    pub exact: Position,
}

/// A press, a drag or a release, as a tool hears of it.
#[derive(Debug)]
pub struct Touch {
    pub phase: Phase,
    pub spot: Spot,
    /// Where the press was.
    pub start: Spot,
    /// The cells that are newly reached. A fast pointer skips some, and a stroke should not.
    pub trail: Vec<Point>,
    /// As they were at the press.
    pub modifiers: Modifiers,
    pub is_drag: bool,
}

/// The cell that the pointer or the keyboard is on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub cell: Option<Point>,
    /// Only the keyboard needs to be shown where it is.
    pub is_shown: bool,
}

/// How much a command changed. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Nothing,
    /// Something on the board moved: the time, the aim or the cursor.
    Glance,
    /// A stroke has painted, and has not ended.
    Stroke,
    /// A key has gone into a text, and nothing else differs. The page may wait for the typing to
    /// pause, and then takes it for `Document`.
    Typing,
    /// Words and controls differ too.
    View,
    /// So does the CODE.
    Document,
}

/// What the user should know of an edit that was made.
pub type Notes = Vec<Error>;

#[derive(Debug)]
pub struct Reply {
    pub change: Change,
    pub notes: Notes,
    /// Whether the edit joined the last step of undo.
    pub amends: bool,
}

impl From<Change> for Reply {
    fn from(change: Change) -> Self {
        Self { change, notes: Notes::new(), amends: false }
    }
}
