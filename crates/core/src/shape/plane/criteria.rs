//! The seven ways to cut an outline into sides so that every copy is surrounded alike.
//!
//! They are named as Heesch named them. Two sides `T` fit by a shift and two sides `G` by a flip.
//! A side `C` fits itself by a half turn, and two sides `C4` fit by a quarter turn about the corner
//! between them. Any side may be empty.

use super::boundary::{Boundary, Fit, Side};
use super::motion::{Motion, cells_of};
use crate::shape::Shape;

/// A longer outline is only tried with shifts, as the other cuts can take the cube of its length.
const LONGEST_LAP: usize = 600;

/// The first thing that `accept` makes of the motions of a cut. Cuts that need no flip come first.
pub(super) fn find<T>(boundary: &Boundary, accept: impl Fn(&[Motion]) -> Option<T>) -> Option<T> {
    let accept = |fits: &[Fit]| {
        let real = fits.iter().filter(|fit| !fit.is_empty());
        accept(&real.map(|&fit| boundary.motion(fit)).collect::<Vec<_>>())
    };
    let shifts = Shifts::of(boundary);
    shifts.beauquier_nivat(accept).or_else(|| {
        let turns = (boundary.lap() <= LONGEST_LAP).then(|| Turns::of(boundary))?;
        let two_centers = |side| turns.two_centers(side);
        let glide = |side| glide(boundary, side);
        (turns.between_shifts(two_centers, two_centers, accept))
            .or_else(|| turns.quarter_turns(accept))
            .or_else(|| turns.between_shifts(glide, two_centers, accept))
            .or_else(|| turns.between_shifts(glide, glide, accept))
            .or_else(|| shifts.crossed_glides(accept))
            .or_else(|| turns.centers_and_glides(accept))
    })
}

/// Whether shifted copies alone tile the plane. Beauquier and Nivat proved that no others do.
pub fn tiles_by_shifts(shape: &Shape) -> bool {
    let Some(boundary) = Boundary::of(&cells_of(shape)) else { return false };
    Shifts::of(&boundary).beauquier_nivat(|_| Some(())).is_some()
}

/// The sides of one kind, with their fits, by the step at which they start.
struct Sides {
    found: Vec<(Side, Fit)>,
    /// Where each step's sides begin in `found`, and then its length.
    firsts: Vec<usize>,
}

impl Sides {
    fn new(lap: usize, longest: usize, fit: impl Fn(Side) -> Option<Fit>) -> Self {
        let (mut found, mut firsts) = (Vec::new(), vec![0]);
        for start in 0..lap {
            let sides = (0..=longest).map(|length| Side::new(start, length));
            found.extend(sides.filter_map(|side| Some((side, fit(side)?))));
            firsts.push(found.len());
        }
        Self { found, firsts }
    }

    /// The lengths and fits of those that start at `start` and are no longer than `room`.
    fn at(&self, start: usize, room: usize) -> impl Iterator<Item = (usize, Fit)> {
        let lap = self.firsts.len() - 1;
        let start = if start < lap { start } else { start - lap };
        let sides = self.found[self.firsts[start]..self.firsts[start + 1]].iter();
        sides.map(|&(side, fit)| (side.length, fit)).take_while(move |&(length, _)| length <= room)
    }
}

/// The cuts whose sides `T` lie half a lap apart.
struct Shifts<'a> {
    boundary: &'a Boundary,
    half: usize,
    sides: Sides,
}

impl<'a> Shifts<'a> {
    fn of(boundary: &'a Boundary) -> Self {
        let half = boundary.lap() / 2;
        let sides = Sides::new(half, half, |side| shift_across(boundary, side));
        Self { boundary, half, sides }
    }

    /// `T T T T T T`.
    fn beauquier_nivat<T>(&self, accept: impl Fn(&[Fit]) -> Option<T>) -> Option<T> {
        self.sides.found.iter().find_map(|&(a, first)| {
            let room = self.half - a.length;
            self.sides.at(a.end(), room).find_map(|(b, second)| {
                let third = shift_across(self.boundary, a.then(b).then(room - b))?;
                accept(&[first, second, third])
            })
        })
    }

    /// `T G₁ G₂ T G₂ G₁`.
    fn crossed_glides<T>(&self, accept: impl Fn(&[Fit]) -> Option<T>) -> Option<T> {
        self.sides.found.iter().find_map(|&(a, shift)| {
            let room = self.half - a.length;
            (0..=room).find_map(|length| {
                let b = a.then(length);
                let c = b.then(room - length);
                let other_c = c.then(a.length).then(c.length);
                let first = self.boundary.flipped(b, other_c.then(b.length))?;
                accept(&[shift, first, self.boundary.flipped(c, other_c)?])
            })
        })
    }
}

/// The other cuts, most of which have a side `C`.
struct Turns<'a> {
    boundary: &'a Boundary,
    lap: usize,
    centers: Sides,
}

impl<'a> Turns<'a> {
    fn of(boundary: &'a Boundary) -> Self {
        let lap = boundary.lap();
        let centers = Sides::new(lap, lap - 1, |side| center(boundary, side));
        Self { boundary, lap, centers }
    }

    /// Cuts `side` as `C C`.
    fn two_centers(&self, side: Side) -> Option<[Fit; 2]> {
        self.centers.at(side.start, side.length).find_map(|(length, first)| {
            let rest = Side::new(side.start + length, side.length - length);
            Some([first, center(self.boundary, rest)?])
        })
    }

    /// `T x T y`, where `x` and `y` are each `C C` or `G G`. With four `C` it is Conway's criterion.
    fn between_shifts<T>(
        &self,
        cut_x: impl Fn(Side) -> Option<[Fit; 2]>,
        cut_y: impl Fn(Side) -> Option<[Fit; 2]>,
        accept: impl Fn(&[Fit]) -> Option<T>,
    ) -> Option<T> {
        let lap = self.lap;
        let mut sides =
            (0..lap).flat_map(|start| (0..lap).map(move |length| Side::new(start, length)));
        sides.find_map(|x| {
            let [first, second] = cut_x(x)?;
            let shifts = (0..=(lap - x.length) / 2).map_while(|length| {
                let before = Side::new(x.start + lap - length, length);
                Some((length, self.boundary.turned(before, x.then(length), 0)?))
            });
            shifts.into_iter().find_map(|(length, shift)| {
                let [third, fourth] = cut_y(x.then(length).then(lap - x.length - 2 * length))?;
                accept(&[shift, first, second, third, fourth])
            })
        })
    }

    /// `C C4 C4 C4 C4`.
    fn quarter_turns<T>(&self, accept: impl Fn(&[Fit]) -> Option<T>) -> Option<T> {
        let corner = |side| {
            let (first, second) = halves(side)?;
            self.boundary.turned(second, first, 1)
        };
        self.centers.found.iter().find_map(|&(a, half_turn)| {
            let room = self.lap - a.length;
            (0..=room).step_by(2).find_map(|length| {
                let b = a.then(length);
                accept(&[half_turn, corner(b)?, corner(b.then(room - length))?])
            })
        })
    }

    /// `C G₁ C G₂ G₁ G₂`.
    fn centers_and_glides<T>(&self, accept: impl Fn(&[Fit]) -> Option<T>) -> Option<T> {
        self.centers.found.iter().find_map(|&(a, first)| {
            (0..=(self.lap - a.length) / 2).find_map(|length| {
                let b = a.then(length);
                let room = self.lap - a.length - 2 * length;
                self.centers.at(b.end(), room).find_map(|(c, second)| {
                    let (d, _) = halves(b.then(c).then(room - c))?;
                    let other_b = d.then(b.length);
                    let third = self.boundary.flipped(b, other_b)?;
                    let fourth = self.boundary.flipped(d, other_b.then(d.length))?;
                    accept(&[first, second, third, fourth])
                })
            })
        })
    }
}

fn shift_across(boundary: &Boundary, side: Side) -> Option<Fit> {
    boundary.turned(side, Side::new(side.start + boundary.lap() / 2, side.length), 0)
}

fn center(boundary: &Boundary, side: Side) -> Option<Fit> {
    boundary.turned(side, side, 2)
}

/// Cuts `side` as `G G`.
fn glide(boundary: &Boundary, side: Side) -> Option<[Fit; 2]> {
    let (first, second) = halves(side)?;
    Some([boundary.flipped(first, second)?, boundary.flipped(second, first)?])
}

fn halves(side: Side) -> Option<(Side, Side)> {
    let first = Side::new(side.start, side.length / 2);
    side.length.is_multiple_of(2).then(|| (first, first.then(first.length)))
}
