//! Reading the board in a frame.

use serde::Serialize;

use super::blob::likeliest;
use super::fit::Fit;
use super::frame::{Frame, ROWS};
use super::kinds::{kinds, of_kind, popping};
use super::looks::looks;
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
        let (frame, _) = starts[likeliest(&worths)].climbed(&[0.2, 0.06], worth);
        let Fit { top, walls, .. } = Fit::of(&vivid, frame);

        let looks = looks(&excerpt, &vivid, frame, top);
        let stacks = stacks(&looks, top);
        let (cells, mut unsure) = kinds(&looks, &stacks.pieces);
        unsure.extend(&stacks.unsure);
        unsure.sort();
        unsure.dedup();
        let board =
            cells.rows().map(|row| row.iter().map(|cell| cell.letter()).collect()).collect();
        Self { board, frame, walls, is_likely: is_likely(&cells, &stacks, unsure.len()), unsure }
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

/// Whether a game could have left these pieces: they are of several colours, those of one colour
/// look alike, and few are about to pop.
fn is_likely(cells: &Grid<Cell>, stacks: &Stacks, unsure: usize) -> bool {
    let counts = Color::ALL.map(|color| of_kind(cells, Cell::Color(color)).len());
    let coloured: usize = counts.iter().sum();
    let colors = counts.iter().filter(|&&count| count > 0).count();
    let popping: usize =
        Color::ALL.map(|color| popping(&of_kind(cells, Cell::Color(color)))).iter().sum();
    let pieces = stacks.pieces.len();
    colors >= if coloured > 16 { 3 } else { 2 }
        && 2 * popping <= coloured.max(8) + coloured / 4
        && 3 * unsure <= pieces + 2
        && 2 * stacks.twins >= (pieces - colors).max(4)
        && coloured >= 4
}
