//! An editor, and what each tool fills in. Each is given in terms of the other.

use std::fmt::Debug;

use popomino_core::link::Caption;
use popomino_core::{Error, Point};

use super::history::History;
use super::{Change, Cursor, Losses, Modifiers, Notes, Possession, Spot, Touch};
use crate::{Position, Scene};

#[derive(Debug)]
pub struct Editor<T: Tool> {
    /// Hidden, so that a tool can change it only through a draft, and so only as a step of undo.
    pub(super) document: T::Document,
    pub(super) history: History<Step<T>>,
    pub(super) stroke: Option<Stroke<T>>,
    pub(super) home: Option<Home<T>>,
    /// See [`BecomePart`](super::Command::BecomePart).
    pub(super) is_part: bool,
    /// Whether the last step is an edit that the next may join.
    pub(super) is_amendable: bool,
    pub(super) is_untouched: bool,
    /// By the edit or stroke under way.
    pub(super) erased_by_hand: Vec<Possession>,
    /// What else the command under way has removed.
    pub(super) removals: Notes,
    pub(crate) mode: T::Mode,
    pub(crate) place: T::Place,
    pub(crate) settings: T::Settings,
    pub(crate) cursor: Cursor,
    pub(crate) tool: T,
}

/// What undo goes back to.
#[derive(Debug)]
pub(super) struct Step<T: Tool> {
    pub document: T::Document,
    pub place: T::Place,
    /// Only a step that changed the mode changes it back.
    pub mode: Option<T::Mode>,
}

/// A press that has not been released.
#[derive(Debug)]
pub(super) struct Stroke<T: Tool> {
    pub before: Step<T>,
    pub start: Spot,
    pub last: Option<Point>,
    pub modifiers: Modifiers,
    /// They wait for its end, since showing them may move the board.
    pub notes: Notes,
}

/// What a visit has set aside.
#[derive(Debug)]
pub(super) struct Home<T: Tool> {
    pub step: Step<T>,
    pub history: History<Step<T>>,
    pub settings: T::Settings,
}

/// A tool's types and its table of functions. The value itself is what the tool has worked out or
/// holds for the moment, such as a timeline or a piece in hand.
///
/// Only the functions that are handed a `draft` can change the document, and so can `retype`.
pub trait Tool: Debug + Sized {
    type Document: Clone + Debug + PartialEq;
    type Mode: Copy + Debug + Default + PartialEq;
    /// Which part of the document is in view. Undo goes back to where the edit was made.
    type Place: Clone + Debug + Default + PartialEq;
    /// The user's choices that are no part of the document, such as the brush. Undo leaves them.
    type Settings: Clone + Debug + Default;
    type Edit;
    type Look;
    /// What the words and controls show.
    type View;
    /// What may differ from one frame to the next, and so must be quick to give.
    type Glance;

    fn from_code(code: &str) -> Result<Self::Document, Error>;
    fn to_code(document: &Self::Document) -> String;
    /// The CODE for the address bar, which anybody may be sent.
    fn address(editor: &Editor<Self>) -> String {
        Self::to_code(editor.document())
    }
    /// A draft that fails this is refused.
    fn validate(draft: &Self::Document) -> Result<(), Error>;
    fn caption(document: &Self::Document) -> &Caption;
    fn set_caption(draft: &mut Self::Document, caption: Caption);
    /// What of the user's is in `before` and not in `after`. The editor sees to the caption.
    fn losses(before: &Self::Document, after: &Self::Document) -> Losses;

    /// A document that arrives, as this reader is to have it.
    fn receive(&self, document: Self::Document) -> Self::Document {
        document
    }
    /// Chooses the mode and the place in which a document opens.
    fn open(editor: &mut Editor<Self>, document: &Self::Document);
    /// Works out again all that follows from the document, the mode and the place.
    fn refresh(editor: &mut Editor<Self>);
    /// Drops what is half done, such as a piece in hand.
    fn interrupt(&mut self);

    /// Whoever writes the whole is the author of each part.
    fn become_part(_editor: &mut Editor<Self>) {}
    /// Gives a document that takes the place of a `part` what suits that to its whole.
    fn fit_into_whole(_part: &Self::Document, _opened: &mut Self::Document) {}
    /// Finds the place again in another `version` of the document, which is about to be shown.
    fn keep_place(_editor: &mut Editor<Self>, _version: &Self::Document) {}

    fn edit(
        editor: &mut Editor<Self>,
        draft: &mut Self::Document,
        edit: Self::Edit,
        notes: &mut Notes,
    ) -> Result<(), Error>;
    /// A short cut for a key that goes on with a text: makes `edit` with no draft and no `refresh`,
    /// and says whether it did. It must leave any edit that could be refused to `edit`.
    fn retype(&self, _: &Self::Place, _document: &mut Self::Document, _: &Self::Edit) -> bool {
        false
    }
    fn look(editor: &mut Editor<Self>, look: Self::Look) -> Change;

    /// The columns and rows that the cursor moves over.
    fn grid_size(editor: &Editor<Self>) -> (usize, usize);
    fn locate(editor: &Editor<Self>, at: Position, canvas: Position) -> Spot;
    fn hover(_editor: &mut Editor<Self>, _spot: Spot) -> Change {
        Change::Nothing
    }
    /// A press that changes nothing starts no stroke.
    fn touch(
        editor: &mut Editor<Self>,
        draft: &mut Self::Document,
        touch: &Touch,
        notes: &mut Notes,
    ) -> Change;

    fn view(editor: &Editor<Self>) -> Self::View;
    fn glance(editor: &Editor<Self>) -> Self::Glance;
    fn scene(editor: &Editor<Self>, canvas: Position) -> Scene;
}
