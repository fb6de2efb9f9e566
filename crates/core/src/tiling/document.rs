//! Everything that a tiling link holds.

use super::cells::{self, Cells};
use super::{Freedom, Goal, Labels, Piece, Placement, Pose, Supply, TilingError, labels};
use crate::link::Caption;
use crate::shape::Shape;
use crate::{Error, Grid, Point};

const PENTOMINOES: [&str; 12] =
    ["F5", "I5", "L5", "N5", "P5", "T5", "U5", "V5", "W5", "X5", "Y5", "Z5"];

/// A region, the pieces to fill it with, and the pieces that lie in it.
///
/// The default is the 10 × 6 rectangle with the twelve pentominoes.
///
/// ```
/// use popomino_core::{Grid, tiling::Document};
///
/// let mut document = Document::new(Grid::filled(20, 3, true))?;
/// document.puzzle = true;
/// assert_eq!(Document::from_code(&document.to_code())?, document);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// True where a cell is to be covered.
    pub region: Grid<bool>,
    /// What to cover it with. Where they offer more area than the region, any of them may be used.
    pub pieces: Vec<Piece>,
    /// Whether a piece may be turned over.
    pub flip: bool,
    /// Whether the pieces are all to be placed, leaving gaps where they have too little area.
    pub gaps: bool,
    /// The rules that those two cannot say. [`Self::freedom`] and [`Self::goal`] give the whole.
    pub(crate) other_freedom: Option<Freedom>,
    pub(crate) other_goal: Option<Goal>,
    /// Pieces that the author has fixed. Every tiling includes them.
    pub clues: Vec<Placement>,
    /// The other pieces in the region: the player's in a puzzle, and otherwise the tiling shown.
    pub placed: Vec<Placement>,
    /// Whether it opens to be played, with no answer shown.
    pub puzzle: bool,
    /// Whether the player goes without hints.
    pub no_hints: bool,
    /// Words on cells, which may be outside the region.
    pub labels: Labels,
    /// Whether the cells are also labelled as months and days.
    pub calendar: bool,
    /// See [`Self::is_daily`].
    pub(crate) daily: bool,
    /// Shown with the region.
    pub caption: Caption,
}

impl Document {
    /// The longest side of a region or a piece.
    pub const MAX_SIDE: usize = cells::MAX_SIDE;
    /// The most copies of one piece, and the most cells in one copy each of all the pieces.
    pub const MAX_AREA: usize = Self::MAX_SIDE * Self::MAX_SIDE;
    /// The most different pieces.
    pub const MAX_PIECES: usize = 400;

    /// `region`, with one each of the twelve pentominoes.
    pub fn new(region: Grid<bool>) -> Result<Self, Error> {
        let document = Self { region, ..Self::default() };
        document.validate()?;
        Ok(document)
    }

    /// The number of cells in the region.
    pub fn area(&self) -> usize {
        self.region.rows().flatten().filter(|&&inside| inside).count()
    }

    /// The area of all the copies of all the pieces, unless some piece comes in any number.
    pub fn piece_area(&self) -> Option<usize> {
        self.pieces.iter().map(|piece| Some(piece.supply.limit()? * piece.shape.size())).sum()
    }

    /// The cells that `placements` cover.
    pub fn area_of(&self, placements: &[Placement]) -> usize {
        let pieces = placements.iter().filter_map(|placement| self.pieces.get(placement.piece));
        pieces.map(|piece| piece.shape.size()).sum()
    }

    /// The cells that the clues and the placed pieces cover.
    pub fn covered(&self) -> usize {
        self.area_of(&self.clues) + self.area_of(&self.placed)
    }

    /// What the clues and the placed pieces of a [valid](Self::validate) document are worth.
    pub fn value(&self) -> u64 {
        self.placements().map(|placement| self.pieces[placement.piece].worth()).sum()
    }

    /// Whether some piece has a value of its own.
    pub fn has_values(&self) -> bool {
        self.pieces.iter().any(|piece| piece.value.is_some())
    }

    /// How the pieces may lie.
    pub fn freedom(&self) -> Freedom {
        let by_flip = if self.flip { Freedom::TurnAndFlip } else { Freedom::TurnOnly };
        self.other_freedom.unwrap_or(by_flip)
    }

    /// What is asked of the pieces.
    pub fn goal(&self) -> Goal {
        match self.other_goal {
            Some(Goal::Fit) => Goal::Fit,
            _ if self.gaps => Goal::LeaveGaps,
            other => other.unwrap_or(Goal::Cover),
        }
    }

    /// Says how the pieces may lie, and sets [`flip`](Self::flip) to agree.
    pub fn set_freedom(&mut self, freedom: Freedom) {
        self.flip = freedom != Freedom::TurnOnly;
        self.other_freedom = (freedom == Freedom::AsGiven).then_some(freedom);
    }

    /// Says what is asked of the pieces, and sets [`gaps`](Self::gaps) to agree.
    pub fn set_goal(&mut self, goal: Goal) {
        self.gaps = goal == Goal::LeaveGaps;
        self.other_goal = matches!(goal, Goal::UseAll | Goal::Fit).then_some(goal);
    }

    pub(crate) fn with_goal(mut self, goal: Goal) -> Self {
        self.set_goal(goal);
        self
    }

    /// The ways in which a piece may lie, the given one first.
    pub fn poses(&self) -> impl Iterator<Item = Pose> + use<> {
        Pose::all(true).take(match self.freedom() {
            Freedom::TurnAndFlip => 8,
            Freedom::TurnOnly => 4,
            Freedom::AsGiven => 1,
        })
    }

    /// The different shapes that those make of `shape`.
    pub(super) fn forms_of(&self, shape: &Shape) -> Vec<Shape> {
        match self.freedom() {
            Freedom::TurnAndFlip => shape.turns_and_flips(),
            Freedom::TurnOnly => shape.turns(),
            Freedom::AsGiven => vec![shape.clone()],
        }
    }

    /// Whether a piece fits nowhere in the empty region.
    ///
    /// # Panics
    ///
    /// If no piece has that index.
    pub fn is_too_large(&self, piece: usize) -> bool {
        let (cells, forms) = (Cells::of(&self.region), self.forms_of(&self.pieces[piece].shape));
        forms.iter().all(|form| cells.places_for(form).len() == 0)
    }

    /// What to call a piece: its own name, or else its shape's.
    ///
    /// # Panics
    ///
    /// If no piece has that index.
    pub fn name_of(&self, piece: usize) -> String {
        self.pieces[piece].name.clone().unwrap_or_else(|| self.shape_name_of(piece))
    }

    /// Where pieces may not turn, a flat bar and an upright one differ.
    pub(super) fn shape_name_of(&self, piece: usize) -> String {
        let shape = &self.pieces[piece].shape;
        if self.freedom().turns() { shape.name() } else { shape.exact_name() }
    }

    /// The area of every copy of every piece, taking one of each that comes in any number.
    pub(super) fn least_piece_area(&self) -> usize {
        self.pieces.iter().map(|piece| piece.supply.least() * piece.shape.size()).sum()
    }

    /// The copies of each piece that are needed to use them all, beyond those in `laid`.
    pub(super) fn copies_owed<'a>(&self, laid: impl Iterator<Item = &'a Placement>) -> Vec<usize> {
        let mut owed: Vec<usize> = self.pieces.iter().map(|piece| piece.supply.least()).collect();
        laid.for_each(|laid| owed[laid.piece] = owed[laid.piece].saturating_sub(1));
        owed
    }

    /// The clues, then the other placed pieces.
    pub fn placements(&self) -> impl Iterator<Item = &Placement> {
        self.clues.iter().chain(&self.placed)
    }

    /// Whether the clues and the placed pieces of a [valid](Self::validate) document make a tiling.
    pub fn is_complete(&self) -> bool {
        let owes = || self.copies_owed(self.placements()).iter().any(|&copies| copies > 0);
        self.area() > 0
            && self.cells_to_cover() == 0
            && !(self.goal().needs_every_piece() && owes())
    }

    /// Checks the limits, and that the placed pieces lie as they may.
    pub fn validate(&self) -> Result<(), Error> {
        let (width, height, limit) = (self.region.width(), self.region.height(), Self::MAX_SIDE);
        if width.min(height) == 0 || width.max(height) > limit {
            return Err(TilingError::RegionSize { width, height, limit }.into());
        }
        validate_pieces(&self.pieces)?;
        if let Some(&(cell, _)) = self.labels.all().iter().find(|it| !self.region.contains(it.0)) {
            return Err(labels::outside(cell).into());
        }
        if self.lie_well().all(|lies_well| lies_well) {
            Ok(())
        } else {
            Err(TilingError::Misplaced.into())
        }
    }

    /// For each placement, whether it is allowed beside the earlier ones that are.
    fn lie_well(&self) -> impl Iterator<Item = bool> {
        let mut free = self.region.clone();
        let mut used = vec![0; self.pieces.len()];
        self.placements().map(move |placement| {
            let Some(piece) = self.pieces.get(placement.piece) else { return false };
            let is_used_up = piece.supply.limit() == Some(used[placement.piece]);
            let wrong_pose = !self.poses().any(|pose| pose == placement.pose);
            if is_used_up || wrong_pose || !free.contains(placement.at) {
                return false;
            }
            let cells = placement.cells(&self.pieces);
            let fits = cells.iter().all(|&cell| free.get(cell) == Some(true));
            if fits {
                used[placement.piece] += 1;
                cells.into_iter().for_each(|cell| free[cell] = false);
            }
            fits
        })
    }
}

/// What the Tiling tool asks of a document, and its edits.
#[doc(hidden)]
impl Document {
    /// The clue or placed piece that covers `cell`.
    pub fn placement_at(&self, cell: Point) -> Option<Placement> {
        let is_near = |placement: &&Placement| placement.at.x <= cell.x && placement.at.y <= cell.y;
        let covers = |placement: &&Placement| placement.cells(&self.pieces).contains(&cell);
        self.placements().filter(is_near).find(covers).copied()
    }

    /// How many cells of the region a tiling leaves uncovered. Gaps alone are no tiling.
    pub fn gap_count(&self) -> usize {
        let piece_area = self.piece_area().filter(|&area| self.goal().allows_gaps() && area > 0);
        piece_area.map_or(0, |piece_area| self.area().saturating_sub(piece_area))
    }

    /// How many cells the clues and the placed pieces have yet to cover.
    pub fn cells_to_cover(&self) -> usize {
        self.area().saturating_sub(self.covered() + self.gap_count())
    }

    /// Whether the pieces in it make a tiling, or a packing where that is the question.
    pub fn is_answered(&self) -> bool {
        self.is_complete() || (self.goal() == Goal::Fit && !self.placed.is_empty())
    }

    /// Takes another region, and drops what only spoke of the old one. A calendar may change its date.
    pub fn change_region(&mut self, region: Grid<bool>) {
        if region == self.region {
            return;
        }
        self.region = region;
        self.daily = false;
        if self.date().is_none() {
            self.calendar = false;
            self.caption = Caption::default();
        }
    }

    /// As [`change_region`](Self::change_region), with an empty board. Labels stay on one of the same size.
    pub fn replace_region(&mut self, region: Grid<bool>) {
        if (region.width(), region.height()) != (self.region.width(), self.region.height()) {
            self.labels = Labels::default();
        }
        self.change_region(region);
        self.clues.clear();
        self.placed.clear();
    }

    /// Takes out the clues and placed pieces that no longer lie as they may, as after an edit.
    pub fn drop_misplaced(&mut self) {
        let mut verdicts = self.lie_well().collect::<Vec<_>>().into_iter();
        self.clues.retain(|_| verdicts.next() == Some(true));
        self.placed.retain(|_| verdicts.next() == Some(true));
    }
}

pub(super) fn validate_pieces(pieces: &[Piece]) -> Result<(), TilingError> {
    if pieces.len() > Document::MAX_PIECES {
        return Err(TilingError::TooManyPieces { limit: Document::MAX_PIECES });
    }
    let limit = Document::MAX_AREA;
    for piece @ Piece { shape, supply, .. } in pieces {
        piece.validate_item()?;
        if shape.width().max(shape.height()) > Document::MAX_SIDE {
            return Err(TilingError::PieceSize { limit: Document::MAX_SIDE });
        }
        if let Some(count) = supply.limit().filter(|count| !(1..=limit).contains(count)) {
            return Err(TilingError::PieceCount { count: count.to_string(), limit });
        }
    }
    if pieces.iter().map(|piece| piece.shape.size()).sum::<usize>() > limit {
        return Err(TilingError::PiecesTooLarge { limit });
    }
    Ok(())
}

impl Default for Document {
    fn default() -> Self {
        let shapes = PENTOMINOES.into_iter().filter_map(Shape::from_name);
        Self {
            region: Grid::filled(10, 6, true),
            pieces: shapes.map(|shape| Piece::new(shape, Supply::Count(1))).collect(),
            flip: true,
            gaps: false,
            other_freedom: None,
            other_goal: None,
            clues: Vec::new(),
            placed: Vec::new(),
            puzzle: false,
            no_hints: false,
            labels: Labels::default(),
            calendar: false,
            daily: false,
            caption: Caption::default(),
        }
    }
}
