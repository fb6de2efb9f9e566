//! What each tool fills in.

use std::fmt::Debug;

use popomino_core::Error;
use popomino_core::link::Caption;

use super::{Change, Editor, Notes, Spot, Touch};
use crate::{Position, Scene};

/// A tool's types and its table of functions. The value itself is what the tool has worked out or
/// holds for the moment, such as a timeline or a piece in hand.
///
/// Only the functions that are handed a `draft` can change the document.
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
    fn address(document: &Self::Document) -> String {
        Self::to_code(document)
    }
    /// A draft that fails this is refused.
    fn validate(draft: &Self::Document) -> Result<(), Error>;
    fn caption(document: &Self::Document) -> &Caption;
    fn set_caption(draft: &mut Self::Document, caption: Caption);

    /// Chooses the mode and the place in which a document opens.
    fn open(editor: &mut Editor<Self>, document: &Self::Document);
    /// Works out again all that follows from the document, the mode and the place.
    fn refresh(editor: &mut Editor<Self>);
    /// Drops what is half done, such as a piece in hand.
    fn interrupt(&mut self);

    fn edit(
        editor: &mut Editor<Self>,
        draft: &mut Self::Document,
        edit: Self::Edit,
        notes: &mut Notes,
    ) -> Result<(), Error>;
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
