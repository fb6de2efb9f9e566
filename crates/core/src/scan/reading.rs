//! Reading the board in a frame.

use itertools::{Itertools, iproduct};
use serde::Serialize;

use super::fit::Fit;
use super::frame::{COLUMNS, Frame, ROWS};
use super::kinds::{kinds, of_kind, popping};
use super::looks::looks;
use super::numbers::{likeliest, ramp};
use super::picture::Picture;
use super::sampler::Sampler;
use super::stacks::{Stacks, stacks};
use super::tone::Tone;
use crate::chain::{Cell, Color};
use crate::{Grid, Point};

/// A larger field is shrunk until its cells are about this many pixels wide.
const CELL_PIXELS: f32 = 16.0;
/// How far a frame's side may move to meet the pieces, in cells.
const SLACK: f32 = 0.65;
/// A bottom row with this much footing is one of pieces.
const FIRM: f32 = 0.65;
/// With less than this, it may well be the floor or the score.
const SHAKY: f32 = 0.35;

/// A board that was read from a picture. As JSON it is `{"board": [rows], "box": [x, y, width,
/// height], "unsure": [[x, y], …]}`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ScannedBoard"))]
#[non_exhaustive]
pub struct Reading {
    /// Twelve rows of six letters, from the top, as [`Board`](crate::chain::Board) reads them.
    pub board: Vec<String>,
    /// Where its cells are in the picture.
    #[serde(rename = "box")]
    #[cfg_attr(feature = "typescript", ts(type = "[number, number, number, number]"))]
    pub frame: Frame,
    /// The cells that may be wrong, in reading order.
    pub unsure: Vec<Point>,
    #[serde(skip)]
    pub(super) is_likely: bool,
    #[serde(skip)]
    walls: f32,
    #[serde(skip)]
    footing: f32,
}

impl Reading {
    pub(super) fn new(picture: Picture, rough: Frame) -> Self {
        let shrink = (rough.cell_width().min(rough.cell_height()) / CELL_PIXELS).clamp(1.0, 100.0);
        let excerpt = picture.excerpt(rough.grown(1.2), shrink as usize);
        let vivid = Sampler::new(&excerpt, Tone::vivid);
        let worth = |frame: Frame| {
            if rough.distance(frame) > SLACK { 0.0 } else { Fit::of(&vivid, frame).alignment() }
        };
        let shifts = [0.0, -0.25, 0.25, -0.5, 0.5];
        let starts = shifts.map(|across| shifts.map(|down| rough.moved(across, down))).concat();
        let worths: Vec<f32> = starts.iter().map(|&start| worth(start)).collect();
        let frame = starts[likeliest(&worths)].climbed(&[0.2, 0.06], worth);
        let fit @ Fit { top, unseen, walls, .. } = Fit::of(&vivid, frame);

        let looks = looks(&excerpt, &vivid, frame, top);
        let stacks = stacks(&looks, top);
        let (mut cells, odd) = kinds(&looks, &stacks.pieces);
        let unsure = union(&stacks.unsure, odd);
        // With no piece to compare them to, doubtful grey marks are the background's pattern.
        if stacks.pieces.iter().all(|cell| cells[*cell] == Cell::Nuisance && unsure.contains(cell))
        {
            cells = Grid::filled(COLUMNS, ROWS, Cell::Empty);
        }
        let board =
            cells.rows().map(|row| row.iter().map(|cell| cell.letter()).collect()).collect();
        let is_likely = is_likely(&cells, &stacks, unsure.len(), fit);
        // A stack that reaches the picture's edge may go on above it.
        let highest = stacks.pieces.iter().filter(|cell| cell.y == unseen);
        let unsure = union(&unsure, highest.filter_map(|cell| cell.offset(0, -1)));
        Self { board, frame, unsure, is_likely, walls, footing: stacks.footing }
    }

    /// With no ceiling to count from, a row of pieces may pass for the floor, and the score for a
    /// row of pieces. The floor is under the lowest row that looks like the pieces above it.
    pub(super) fn grounded(mut self, picture: Picture) -> Self {
        if !self.lacks_ceiling() {
            return self;
        }
        let moved = |reading: &Self, rows: f32| {
            let other = Self::new(picture, reading.frame.moved(0.0, rows));
            // It may settle back on the same pieces.
            let has_moved = (other.frame.bottom() - reading.frame.bottom()).abs()
                > 0.6 * reading.frame.cell_height();
            (has_moved && other.is_likely && other.walls > 0.6 * reading.walls).then_some(other)
        };
        let mut is_in_doubt = false;
        for _ in 0..ROWS {
            match moved(&self, 1.0) {
                Some(lower) if lower.footing > FIRM => self = lower,
                lower => {
                    is_in_doubt = lower.is_some_and(|lower| lower.footing > SHAKY);
                    break;
                }
            }
        }
        // The less the bottom row looks like pieces, the less a higher floor needs plain walls.
        if self.footing < FIRM
            && let Some(higher) = moved(&self, -1.0)
            && higher.walls > (0.8 + 0.15 * ramp(self.footing, 0.0, SHAKY)) * self.walls
        {
            if self.footing < SHAKY && higher.footing > FIRM {
                return higher;
            }
            is_in_doubt |= self.footing < SHAKY || higher.footing > FIRM;
        }
        let lowest = (0..COLUMNS).map(|x| Point::new(x, ROWS - 1));
        if is_in_doubt { Self { unsure: union(&self.unsure, lowest), ..self } } else { self }
    }

    /// How many of its pieces have a colour.
    pub(super) fn coloured(&self) -> usize {
        self.board.concat().chars().filter_map(Color::from_letter).count()
    }

    /// Marks the cells that `rival` reads otherwise.
    pub(super) fn doubt_against(&mut self, rival: &Self) {
        let letter = |board: &[String], cell: Point| board[cell.y].as_bytes()[cell.x];
        let cells = iproduct!(0..ROWS, 0..COLUMNS).map(|(y, x)| Point::new(x, y));
        let differing =
            cells.filter(|&cell| letter(&self.board, cell) != letter(&rival.board, cell));
        self.unsure = union(&self.unsure, differing);
    }

    /// Whether the picture ends before the top of the frame, or right at it.
    pub(super) fn lacks_ceiling(&self) -> bool {
        self.frame.grown(0.5).y < 0.0
    }

    /// Whether it has too many pieces for stray marks, and no game could have left them.
    pub(super) fn is_scenery(&self) -> bool {
        let pieces = self.board.concat().matches(|letter| letter != Cell::Empty.letter()).count();
        !self.is_likely && pieces > COLUMNS
    }

    /// A tiled floor may pass for a row of pieces, but five of a colour do not lie side by side.
    pub(super) fn above_floor(self, picture: Picture) -> Self {
        let lowest = &self.board[ROWS - 1];
        let is_floor = Color::ALL.iter().any(|color| lowest.matches(color.letter()).count() >= 5);
        let raised = self.frame.moved(0.0, -1.0);
        // Pieces that are about to pop do, but they stand on a wall.
        let higher = is_floor.then(|| Self::new(picture, raised));
        higher.filter(|higher| higher.walls > 0.85 * self.walls).unwrap_or(self)
    }
}

/// In reading order.
fn union(cells: &[Point], others: impl IntoIterator<Item = Point>) -> Vec<Point> {
    cells.iter().copied().chain(others).sorted().dedup().collect()
}

/// Whether a game could have left these pieces: they are of several colours, those of one colour
/// look alike, and few are about to pop.
fn is_likely(cells: &Grid<Cell>, stacks: &Stacks, unsure: usize, fit: Fit) -> bool {
    let counts = Color::ALL.map(|color| of_kind(cells, Cell::Color(color)).len());
    let coloured: usize = counts.iter().sum();
    let colors = counts.iter().filter(|&&count| count > 0).count();
    let popping: usize =
        Color::ALL.map(|color| popping(&of_kind(cells, Cell::Color(color)))).iter().sum();
    let pieces = stacks.pieces.len();
    // With no ceiling over it, a full block may be a grid of icons, so it must be nearly flawless.
    let is_flawed = 6 * (popping + unsure) > pieces || fit.explained < 0.73;
    let is_grid = fit.unseen > 0 && stacks.is_level() && is_flawed;
    !is_grid
        && colors >= if coloured > 16 { 3 } else { 2 }
        && 2 * popping <= coloured.max(8) + coloured / 4
        && 3 * unsure <= pieces + 2
        && 2 * stacks.twins >= (pieces - colors).max(4)
        && coloured >= 4
}
