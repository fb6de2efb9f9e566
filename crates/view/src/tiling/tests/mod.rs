//! The Tiling tool, driven as the page drives it.

mod editing;
mod playing;
mod printing;
mod random_use;
mod regions;
mod scenes;
mod solutions;

use popomino_core::internal::text::read_cells;
use popomino_core::tiling::{Document, Freedom, Goal, parse_pieces};
use popomino_core::{Grid, Message, Point};

use super::editor::{Look, Settings};
use super::edits::Edit;
use super::view::View;
use super::{Editor, Mode, Tilings, quick_search};
use crate::editor::testing::pointer;
use crate::editor::{Command, Notes, Phase, Tool};
use crate::{Figure, Ink, Item, Position, Scene};

fn rectangle(width: usize, height: usize, pieces: &str) -> Document {
    let mut document = Document::new(Grid::filled(width, height, true)).unwrap();
    document.pieces = parse_pieces(pieces).unwrap();
    document
}

fn solved(mut document: Document) -> Document {
    document.placed = quick_search(&document, 10_000_000).unwrap().tilings.remove(0);
    document
}

fn drawn(rows: &str, pieces: &str) -> Document {
    let mut document = rectangle(1, 1, pieces);
    document.region = read_cells(&rows.replace(' ', "\n")).unwrap().cells;
    document
}

fn editor_in(mode: Mode, document: Document) -> Editor {
    let mut editor = Editor::new(Tilings::default(), document);
    editor.must(Command::Mode(mode));
    editor
}

fn view(editor: &Editor) -> View {
    Tilings::view(editor)
}

fn drag_from_tray(editor: &mut Editor, piece: usize, cell: (usize, usize)) {
    editor.must(Command::Look(Look::Take(piece)));
    editor.must(pointer::<Tilings>(Phase::Hover, editor.position_of(cell), true));
    editor.must(Command::Edit(Edit::LetGo(true)));
}

fn codes(notes: &Notes) -> Vec<&'static str> {
    notes.iter().map(Message::code).collect()
}
