//! Choosing among the frames that edges and pieces suggest.

use super::fit::{Fit, runs_on};
use super::frame::{COLUMNS, Frame, ROWS};
use super::lattices::lattices;
use super::numbers::best_apart;
use super::picture::Picture;
use super::rectangles::rectangles;
use super::sampler::Sampler;
use super::tone::Tone;

/// A larger picture is shrunk to about this many pixels for the search.
const WORKING_PIXELS: f32 = 600_000.0;
const FINALISTS: usize = 10;

pub(super) struct Finder {
    sampler: Sampler,
    /// Where a field may be, the best first.
    pub frames: Vec<Frame>,
}

impl Finder {
    pub fn new(picture: Picture) -> Self {
        let bounds = picture.bounds();
        let shrink = (bounds.width * bounds.height / WORKING_PIXELS).sqrt().ceil();
        let excerpt = picture.excerpt(bounds, shrink as usize);
        let mut finder = Self { sampler: Sampler::new(&excerpt, Tone::vivid), frames: Vec::new() };

        let mut suggested = rectangles(&excerpt);
        let smallest_cell = ((bounds.width * bounds.height).sqrt() / 90.0).max(7.0);
        for lattice in lattices(&finder.sampler, smallest_cell) {
            suggested.extend(windows(lattice));
        }
        let improved =
            |frame: Frame| frame.climbed(&[0.16, 0.06], |frame| finder.fit(frame).worth());
        let best =
            finder.ranked(finder.ranked(suggested, FINALISTS).into_iter().map(improved), FINALISTS);
        // Where the best frame is turned down, one that is a cell off must not pass in its place.
        for (rank, &frame) in best.iter().enumerate() {
            let is_same = |better: &Frame| {
                better.overlaps(frame) && (0.85..1.15).contains(&(better.width / frame.width))
            };
            if !best[..rank].iter().any(is_same) {
                finder.frames.push(frame);
            }
        }
        finder
    }

    pub fn fit(&self, frame: Frame) -> Fit {
        Fit::of(&self.sampler, frame)
    }

    /// Where walls are faint, the side of a stack may pass for one, and cut a column off.
    pub fn completed(&self, frame: Frame) -> Option<Frame> {
        let fit = self.fit(frame);
        let beside = [-1.0, 1.0].map(|columns| frame.moved(columns, 0.0));
        beside.into_iter().find(|&other| self.fit(other).completes(fit))
    }

    pub fn is_field(&self, frame: Frame) -> bool {
        self.fit(frame).is_field() && !runs_on(&self.sampler, frame)
    }

    /// Where the other player's field may be: level with `first`, and of its size.
    pub fn beside(&self, first: Frame) -> Vec<Frame> {
        const STEP: f32 = 0.2;
        let start = Frame { x: 0.0, ..first };
        let level = (0..).map(|index| start.moved(index as f32 * STEP, 0.0));
        let inside =
            level.take_while(|frame| frame.grown(-STEP).right() < self.sampler.bounds.right());
        let apart = inside.filter(|frame| !frame.overlaps(first));
        let ranked = self.ranked(apart, 3).into_iter();
        let settle = |frame: Frame| {
            let near = (-4..=4).map(|index| frame.moved(index as f32 * STEP / 5.0, 0.0));
            self.ranked(near, 1)
        };
        self.ranked(ranked.flat_map(settle), 3)
    }

    /// The best `count` of `frames` that differ from each other.
    fn ranked(&self, frames: impl IntoIterator<Item = Frame>, count: usize) -> Vec<Frame> {
        let rated = frames.into_iter().map(|frame| (frame, self.fit(frame).worth()));
        let possible = rated.filter(|&(_, worth)| worth > 0.0);
        best_apart(possible, count, |&frame, better| better.distance(frame) <= 0.7)
    }
}

/// Each frame on the same lattice that holds the middle cell of `frame`.
fn windows(frame: Frame) -> impl Iterator<Item = Frame> {
    let last = frame.moved(COLUMNS as f32 / 2.0, ROWS as f32 / 2.0);
    (0..COLUMNS * ROWS)
        .map(move |cell| last.moved(-((cell % COLUMNS) as f32), -((cell / COLUMNS) as f32)))
}
