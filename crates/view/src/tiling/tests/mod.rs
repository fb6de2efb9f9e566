//! The Tiling tool, driven as the page drives it.

mod editing;
mod playing;
mod printing;
mod random_use;
mod regions;
mod scenes;
mod solutions;

use popomino_core::tiling::{Date, Document, Freedom, Goal, parse_pieces};
use popomino_core::{Grid, Message, Point};

use super::edits::Edit;
use super::search::quick_search;
use super::state::{Editor, Mode, Settings, Tilings};
use super::tool::Look;
use super::view::View;
use crate::editor::testing::pointer;
use crate::editor::{Command, Phase, Tool};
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

/// `rows` has spaces between them.
pub(super) fn drawn(rows: &str, pieces: &str) -> Document {
    let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
    let mut document = rectangle(1, 1, pieces);
    document.region = Grid::from_fn(rows[0].len(), rows.len(), |at| rows[at.y][at.x] == b'#');
    document
}

pub(super) fn calendar(month: usize, day: usize) -> Document {
    Date::new(month, day).unwrap().calendar()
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

fn lines_in(scene: &Scene) -> usize {
    scene.items.iter().filter(|item| matches!(item.figure, Figure::Line { .. })).count()
}
