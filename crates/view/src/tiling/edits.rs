//! The commands that change the region, the pieces and the puzzle.

use popomino_core::internal::input::{Entrance, Expected, OnlyTiling, read_one};
use popomino_core::internal::tiling::add_piece;
use popomino_core::link::Tool;
use popomino_core::shape::Shape;
use popomino_core::tiling::{
    Date, Document, Freedom, Goal, Labels, Piece, Placement, Supply, TilingError,
};
use popomino_core::{Error, Grid};
use serde::Deserialize;
use ts_rs::TS;

use super::facts::{holds_answer, problem_of};
use super::presets::PRESETS;
use super::state::{Editor, Place};
use crate::editor::{Notes, Phase, Possession, Touch};

popomino_core::messages! {
    pub enum EditMessage {
        NotOneShape = "piece-apart": "A piece is one or more cells, all joined edge to edge.",
        FlippedClues = "clues-flipped": "A clue lies flipped over. Free it first, or leave flipping on.",
        TurnedClues = "clues-turned": "A clue lies turned. Free it first, or leave turning on.",
    }
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilingEdit")]
pub enum Edit {
    /// A rectangle stays a rectangle. Any other region gains empty room.
    Resize(usize, usize),
    /// Takes every cell in, or out.
    Fill(bool),
    /// One of the regions that there are to pick.
    Preset(usize),
    /// A region as text, perhaps with clues as letters, and the sign of its cells if that was asked.
    Region(String, Option<char>),
    /// Rows of labels.
    Labels(String),
    /// The month and the day that a calendar leaves open.
    Date(usize, usize),
    /// Has a calendar follow the reader's date, or if it does so already, keep the one that it shows.
    Today,
    /// Pieces as a list or as drawings, and whether they may be flipped.
    Pieces(String, bool),
    /// Adds a piece by its name, or one more copy of it.
    AddPiece(String),
    /// A number or `any`, for one piece or with none for them all.
    Supply(Option<usize>, String),
    /// One piece's name and value, as they were typed.
    Describe(usize, String, String),
    /// One piece, or with none them all.
    RemovePiece(Option<usize>),
    /// Turns one piece as it is given.
    TurnPiece(usize),
    Freedom(Freedom),
    Goal(Goal),
    OfferHints(bool),
    /// Whether the link opens as a puzzle, with no answer.
    Puzzle(bool),
    /// Makes the player's pieces clues.
    FixPlaced,
    ClearClues,
    /// Sends the player's pieces back to the tray.
    StartOver,
    /// Ends a press that took a piece from the tray, and says whether that was a drag.
    LetGo(bool),
    /// Sends the held piece to the tray.
    PutAway,
}

impl Editor {
    pub(super) fn apply(
        &mut self,
        draft: &mut Document,
        edit: Edit,
        notes: &mut Notes,
    ) -> Result<(), Error> {
        if !matches!(edit, Edit::LetGo(_) | Edit::PutAway) {
            self.tool.hand = None;
        }
        match edit {
            Edit::Resize(width, height) => resize(draft, width, height)?,
            Edit::Fill(inside) => {
                let (width, height) = (draft.region.width(), draft.region.height());
                draft.change_region(Grid::filled(width, height, inside));
            }
            Edit::Preset(index) => draft.replace_region(PRESETS[index % PRESETS.len()].region()),
            Edit::Region(text, cells) => {
                read_into(draft, &text, Expected { cells, ..Expected::new(Tool::Tiling) }, notes)?;
            }
            Edit::Labels(text) => {
                self.erase_by_hand(Possession::Labels);
                draft.labels = Labels::read(&text)?;
            }
            Edit::Date(month, day) => set_date(draft, Date::new(month, day)),
            Edit::Today => {
                set_date(draft, self.tool.today());
                draft.set_daily(!self.follows_today());
            }
            Edit::Pieces(list, flip) => {
                let expected =
                    Expected { entrance: Entrance::Pieces, ..Expected::new(Tool::Tiling) };
                read_into(draft, &list, expected, notes)?;
                if draft.freedom() != Freedom::AsGiven {
                    draft.flip = flip;
                }
            }
            Edit::AddPiece(name) => {
                let shape = Shape::from_name(&name).ok_or(TilingError::UnknownPiece { name })?;
                add_piece(&mut draft.pieces, Piece::new(shape, Supply::Count(1)));
            }
            Edit::Supply(which, count) => set_supply(draft, which, Supply::parse(&count)?),
            Edit::Describe(index, name, value) => {
                self.erase_by_hand(Possession::Pieces);
                if let Some(piece) = draft.pieces.get(index) {
                    let described = piece.clone().described(&name, &value)?;
                    replace_piece(draft, index, described);
                }
            }
            Edit::RemovePiece(Some(index)) => remove_piece(draft, index),
            Edit::RemovePiece(None) => draft.pieces.clear(),
            Edit::TurnPiece(index) => turn_piece(draft, index),
            Edit::Freedom(freedom) => set_freedom(draft, freedom)?,
            Edit::Goal(goal) => draft.set_goal(goal),
            Edit::OfferHints(hints) => draft.no_hints = !hints,
            Edit::Puzzle(puzzle) if puzzle == draft.puzzle => {}
            Edit::Puzzle(puzzle) => (draft.puzzle, draft.placed) = (puzzle, Vec::new()),
            Edit::FixPlaced | Edit::StartOver if holds_answer(draft) => {}
            Edit::FixPlaced => draft.clues.append(&mut draft.placed),
            Edit::StartOver => draft.placed.clear(),
            Edit::ClearClues => draft.clues.clear(),
            Edit::LetGo(is_drag) => self.let_go(draft, is_drag),
            Edit::PutAway => self.put_away(draft),
        }
        self.follow_problem(draft);
        Ok(())
    }

    /// A stroke takes cells in or out, whichever its first cell was not.
    pub(super) fn paint(&mut self, draft: &mut Document, touch: &Touch) {
        self.erase_by_hand(Possession::Cells);
        if let (Phase::Press, Some(cell)) = (touch.phase, touch.spot.cell) {
            self.tool.brush = !touch.modifiers.erases && !draft.region[cell];
        }
        touch.trail.iter().for_each(|&cell| draft.region[cell] = self.tool.brush);
        draft.set_daily(draft.is_daily());
        self.follow_problem(draft);
    }

    /// Drops what was only true of the problem as it was before `draft`.
    pub(super) fn follow_problem(&mut self, draft: &mut Document) {
        if problem_of(draft) == problem_of(self.document()) {
            return;
        }
        if holds_answer(self.document()) {
            draft.placed.clear();
        }
        draft.drop_misplaced();
        self.place = Place::default();
    }

    /// Whether the document is a daily calendar, and still shows today.
    pub(super) fn follows_today(&self) -> bool {
        self.document().is_daily() && self.document().date() == self.tool.today()
    }

    /// The region as one shape, for an editor in which a piece is being painted.
    pub fn painted_shape(&self) -> Result<Shape, EditMessage> {
        Shape::from_grid(&self.document().region).ok_or(EditMessage::NotOneShape)
    }
}

/// Reads `text` into `draft`, as a region or as pieces.
fn read_into(
    draft: &mut Document,
    text: &str,
    expected: Expected,
    notes: &mut Notes,
) -> Result<(), Error> {
    let expected = Expected { onto: Some(draft.to_code()), ..expected };
    let mut found = read_one::<OnlyTiling>(text, &expected)?;
    *draft = Document::from_code(&found.code)?;
    notes.append(&mut found.notes);
    Ok(())
}

fn resize(document: &mut Document, width: usize, height: usize) -> Result<(), Error> {
    let limit = Document::MAX_SIDE;
    if width.max(height) > limit {
        return Err(TilingError::RegionSize { width, height, limit }.into());
    }
    let old = &document.region;
    let is_full = document.area() == old.width() * old.height();
    let region = Grid::from_fn(width, height, |cell| old.get(cell).unwrap_or(is_full));
    document.labels.retain(|cell| region.contains(cell));
    // A calendar has one size. Any other region is still the one that its caption speaks of.
    if document.calendar {
        document.change_region(region);
    } else {
        document.region = region;
    }
    Ok(())
}

fn set_date(document: &mut Document, date: Option<Date>) {
    if let Some(date) = date.filter(|_| document.calendar && date != document.date()) {
        document.replace_region(date.region());
    }
}

fn turn_piece(document: &mut Document, index: usize) {
    let Some(mut turned) = document.pieces.get(index).cloned() else { return };
    turned.shape = turned.shape.turned();
    for placements in [&mut document.clues, &mut document.placed] {
        placements.retain(|placement| placement.piece != index);
    }
    replace_piece(document, index, turned);
}

/// A piece that comes to be just like another gives its copies to that one.
fn replace_piece(document: &mut Document, index: usize, new: Piece) {
    let is_twin = |other: &Piece| other.shape == new.shape && other.is_described_as(&new);
    match document.pieces.iter().position(is_twin).filter(|&twin| twin != index) {
        Some(twin) => {
            let placements = document.clues.iter_mut().chain(&mut document.placed);
            placements.filter(|laid| laid.piece == index).for_each(|laid| laid.piece = twin);
            remove_piece(document, index);
            add_piece(&mut document.pieces, new);
        }
        None => document.pieces[index] = new,
    }
}

fn set_freedom(draft: &mut Document, freedom: Freedom) -> Result<(), EditMessage> {
    draft.set_freedom(freedom);
    let is_allowed = |clue: &&Placement| draft.poses().any(|pose| pose == clue.pose);
    match draft.clues.iter().find(|clue| !is_allowed(clue)) {
        Some(clue) if clue.pose.is_flipped() => Err(EditMessage::FlippedClues),
        Some(_) => Err(EditMessage::TurnedClues),
        None => Ok(()),
    }
}

fn set_supply(document: &mut Document, which: Option<usize>, supply: Supply) {
    for (index, piece) in document.pieces.iter_mut().enumerate() {
        if which.is_none_or(|which| which == index) {
            piece.supply = supply;
        }
    }
}

fn remove_piece(document: &mut Document, index: usize) {
    if index >= document.pieces.len() {
        return;
    }
    document.pieces.remove(index);
    for placements in [&mut document.clues, &mut document.placed] {
        placements.retain(|placement| placement.piece != index);
        for placement in placements {
            placement.piece -= usize::from(placement.piece > index);
        }
    }
}
