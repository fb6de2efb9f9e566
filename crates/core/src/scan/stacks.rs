//! Which cells hold a piece: how high each column is stacked.

use super::blob::heights;
use super::frame::{COLUMNS, ROWS};
use super::looks::Look;
use super::numbers::{likeliest, median, ramp};
use crate::{Grid, Point};

/// Where games draw their cross.
const CROSS: Point = Point::new(2, 0);
/// A height with nearly as much evidence as the best leaves the cells between them in doubt.
const CLOSE_CALL: f32 = 0.5;
/// Less blobness than this is no shape at all.
const SHAPELESS: f32 = 0.085;

pub(super) struct Stacks {
    pub pieces: Vec<Point>,
    pub unsure: Vec<Point>,
    /// How many of the pieces look much like another.
    pub twins: usize,
    /// From 0 to 1: how much the bottom row's pieces look like those above them.
    pub footing: f32,
}

impl Stacks {
    /// Whether all columns are of one height.
    pub fn is_level(&self) -> bool {
        let highest = self.pieces.iter().map(|cell| cell.y).min().unwrap_or(ROWS);
        self.pieces.len() == COLUMNS * (ROWS - highest)
    }
}

/// The rows above `top` are cropped away.
pub(super) fn stacks(looks: &Grid<Look>, top: usize) -> Stacks {
    let plain = |cell| (looks[cell].blobness - SHAPELESS).min(looks[cell].salience / 30.0 - 1.0);
    let first_guess = stacked(top, plain).0;
    let second_guess = Usual::new(looks, &first_guess, top).stacks(top).pieces;
    Usual::new(looks, &second_guess, top).stacks(top)
}

/// What pieces and background are like in this field.
struct Usual<'a> {
    looks: &'a Grid<Look>,
    examples: Vec<Point>,
    blobness: f32,
    /// The least salience of a piece.
    faintest: f32,
}

impl<'a> Usual<'a> {
    fn new(looks: &'a Grid<Look>, pieces: &[Point], top: usize) -> Self {
        let (mut examples, empty): (Vec<_>, Vec<_>) =
            looks.points().skip(top * COLUMNS).partition(|cell| pieces.contains(cell));
        // What bears a piece is one, whatever its shape.
        let is_sure = |cell: Point| {
            let mut upward = (0..=cell.y).map(|y| Point::new(cell.x, y));
            upward.any(|above| pieces.contains(&above) && looks[above].blobness > SHAPELESS)
        };
        examples.retain(|&cell| is_sure(cell));
        let salience = median(examples.iter().map(|&cell| looks[cell].salience)).max(40.0);
        let blobness =
            median(examples.iter().map(|&cell| looks[cell].blobness)).max(4.0 * SHAPELESS);
        let noise = median(
            empty.iter().map(|&cell| looks[cell].salience).filter(|&own| own < salience / 3.0),
        );
        Self { looks, examples, blobness, faintest: noise + 0.14 * salience }
    }

    fn stacks(&self, top: usize) -> Stacks {
        let presence = Grid::from_fn(COLUMNS, ROWS, |cell| self.presence(cell));
        let present: Vec<Point> = presence.points().filter(|&cell| presence[cell] > 0.0).collect();
        let evidence = Grid::from_fn(COLUMNS, ROWS, |cell| match presence[cell] {
            absence @ ..-0.6 => absence,
            presence => presence.min(1.6 * self.form(cell, &present) - 0.6),
        });
        let (pieces, mut unsure) = stacked(top, |cell| evidence[cell]);
        let is_twin = |cell: Point| self.unlikeness(cell, &pieces) < 0.45;
        // Whatever rests on a stack may be a piece: in a flash, behind a banner, or as faint as one
        // that bears others.
        for cell in presence.points().rev().filter(|cell| !pieces.contains(cell)) {
            let below = Point::new(cell.x, cell.y + 1);
            let rests = below.y == ROWS || pieces.contains(&below) || unsure.contains(&below);
            if rests && (is_twin(cell) || (cell.y >= top && presence[cell] > 0.0)) {
                unsure.push(cell);
            }
        }
        let twins = pieces.iter().filter(|&&cell| is_twin(cell)).count();
        Stacks { footing: self.footing(&pieces), pieces, unsure, twins }
    }

    fn footing(&self, pieces: &[Point]) -> f32 {
        let (lowest, higher): (Vec<_>, Vec<_>) = pieces.iter().partition(|cell| cell.y == ROWS - 1);
        // In a poor picture, even true twins differ.
        let usual = median(higher.iter().map(|&cell| self.unlikeness(cell, &higher))).min(0.4);
        let likeness = |&cell: &Point| ramp(self.unlikeness(cell, &higher) - usual, 0.35, 0.1);
        lowest.iter().map(likeness).sum::<f32>() / lowest.len().max(1) as f32
    }

    /// The evidence that something solid is there. Bare background weighs more than a falling pair
    /// above it.
    fn presence(&self, cell: Point) -> f32 {
        let look = &self.looks[cell];
        let standing_out = (5.0 * (look.salience / self.faintest - 1.0)).clamp(-3.0, 1.0);
        if look.tone.chroma() < 0.06 * look.tone.brightness() && look.salience > 2.0 * self.faintest
        {
            return standing_out;
        }
        // A ghost is a dot of colour, or a faint copy of a piece.
        let others =
            self.examples.iter().filter(|&&other| other != cell).map(|&other| &self.looks[other]);
        let kin = others.filter(|other| other.tone.is_of_one_colour_with(look.tone));
        let solid = median(kin.map(|other| other.rim_salience));
        let solid = if solid > 0.0 { solid.max(0.7 * look.salience) } else { look.salience };
        standing_out.min(2.5 * ramp(look.rim_salience / (solid + 1.0), 0.42, 0.65) - 1.5)
    }

    /// From 0 to 1: whether it has a piece's shape, or looks like one that has. Failing both, a
    /// picture that comes twice is likelier a piece than a banner.
    fn form(&self, cell: Point, present: &[Point]) -> f32 {
        let look = &self.looks[cell];
        let unlikeness = self.unlikeness(cell, &self.examples);
        if cell == CROSS && look.tone.hue().abs() < 25.0 {
            return ramp(unlikeness, 0.45, 0.2);
        }
        let shape = ramp(look.blobness / self.blobness, 0.15, 0.65);
        let difference = self.unlikeness(cell, present) * look.salience;
        let recurrence = ramp((difference + 3.0) / (look.texture + 1.0), 1.0, 0.6);
        shape.max(ramp(unlikeness, 0.8, 0.35)).max(0.6 * recurrence)
    }

    /// The distance to the nearest of `others`, as a share of that to the background.
    fn unlikeness(&self, cell: Point, others: &[Point]) -> f32 {
        let look = &self.looks[cell];
        let others = others.iter().filter(|&&other| other != cell);
        let distances = others.map(|&other| look.distance(&self.looks[other]));
        distances.fold(f32::MAX, f32::min) / (look.salience + 1.0)
    }
}

/// The stacked cells, and those in doubt.
fn stacked(top: usize, evidence: impl Fn(Point) -> f32) -> (Vec<Point>, Vec<Point>) {
    let (mut pieces, mut unsure) = (Vec::new(), Vec::new());
    for x in 0..COLUMNS {
        let sums = &heights(x, &evidence)[..=ROWS - top];
        let height = likeliest(sums);
        let is_close = |&other: &usize| sums[other] > sums[height] - CLOSE_CALL;
        let lowest = (0..height).find(is_close).unwrap_or(height);
        let highest = (height..sums.len()).rfind(is_close).unwrap_or(height);
        let cell = |level: usize| Point::new(x, ROWS - 1 - level);
        pieces.extend((0..height).map(cell));
        unsure.extend((lowest..highest).map(cell));
        unsure.extend((0..lowest).map(cell).filter(|&cell| evidence(cell) < 0.0));
    }
    (pieces, unsure)
}
