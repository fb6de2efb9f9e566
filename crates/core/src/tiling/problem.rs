//! A document as the solvers see it: the cells left to cover, and the kinds of piece left to use.

use std::sync::Arc;

use super::cells::Cells;
use super::forms::{Forms, Spot};
use super::{Document, Pose};
use crate::Point;
use crate::shape::Shape;

/// Pieces that cannot be told apart once they are laid.
#[derive(Clone, Debug)]
pub(super) struct Kind {
    /// Each different way that it can lie.
    pub forms: Vec<Shape>,
    pub size: usize,
    /// The copies, but no more than the area has room for.
    pub count: usize,
    /// The copies that a tiling must have.
    pub least: usize,
    /// Whether it may be turned. If not, it has one form.
    pub turns: bool,
    /// A cell left uncovered counts as a piece of one cell, so every problem is an exact cover.
    pub is_gap: bool,
}

impl Kind {
    pub fn area(&self) -> usize {
        self.count * self.size
    }
}

#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub cells: Cells,
    pub kinds: Vec<Kind>,
    /// A [part](Self::part) has those of the whole, so that its tilings are parts of the whole's.
    pub forms: Arc<Forms>,
}

impl Problem {
    /// `document` must be valid.
    pub fn new(document: &Document) -> Self {
        let mut kinds: Vec<Kind> = Vec::new();
        let copies = copies_left(document).into_iter().zip(copies_needed(document));
        for (piece, (count, least)) in document.pieces.iter().zip(copies) {
            let (shape, turns) = (&piece.shape, document.freedom().turns());
            match kinds.iter_mut().find(|kind| kind.forms.contains(shape)) {
                Some(kind) => (kind.count, kind.least) = (kind.count + count, kind.least + least),
                None => {
                    let (forms, size) = (document.forms_of(shape), shape.size());
                    kinds.push(Kind { forms, size, count, least, turns, is_gap: false });
                }
            }
        }
        let forms = Vec::from_iter(Shape::from_name("I1"));
        let count = document.gap_count();
        kinds.push(Kind { forms, size: 1, count, least: 0, turns: true, is_gap: true });
        let mut problem = Self::whole(open_cells(document), kinds);
        // With no area to spare, every tiling uses every copy without being made to.
        if problem.surplus() == Some(0) {
            problem.kinds.iter_mut().for_each(|kind| kind.least = 0);
        }
        problem
    }

    /// Numbers the forms of the kinds that the area has room for.
    pub fn whole(cells: Cells, kinds: Vec<Kind>) -> Self {
        let (kinds, mut forms) = (trimmed(kinds, cells.len()), Forms::default());
        for (index, kind) in kinds.iter().enumerate().filter(|(_, kind)| !kind.is_gap) {
            kind.forms.iter().for_each(|shape| forms.add(shape, index));
        }
        Self { cells, kinds, forms: Arc::new(forms) }
    }

    /// Covering some of its cells with some of its copies.
    pub fn part(&self, cells: Cells, kinds: Vec<Kind>) -> Self {
        Self { kinds: trimmed(kinds, cells.len()), cells, forms: self.forms.clone() }
    }

    /// The kinds but the gap.
    pub fn pieces(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.iter().filter(|kind| !kind.is_gap)
    }

    pub fn gaps(&self) -> usize {
        self.kinds.iter().filter(|kind| kind.is_gap).map(Kind::area).sum()
    }

    /// Each kind of a whole problem, with how many copies `tiling` takes of it.
    pub fn copies_in(&self, tiling: &[Spot]) -> impl Iterator<Item = (&Kind, usize)> {
        let mut copies = vec![0; self.kinds.len()];
        tiling.iter().for_each(|&spot| copies[self.forms.kind(spot)] += 1);
        self.kinds.iter().zip(copies)
    }

    /// How much more area the pieces have than the cells. `None` if they have less, or if the
    /// copies that are needed cannot be had or have no room.
    pub fn surplus(&self) -> Option<usize> {
        self.spare_area().filter(|_| self.kinds.iter().all(|kind| kind.least <= kind.count))?;
        self.kinds.iter().map(Kind::area).sum::<usize>().checked_sub(self.cells.len())
    }

    /// Whether a tiling must be held to the [`least`](Kind::least) copies of some kind.
    pub fn has_quotas(&self) -> bool {
        self.kinds.iter().any(|kind| kind.least > 0)
    }

    /// The area left for other copies than those that are needed.
    pub fn spare_area(&self) -> Option<usize> {
        self.cells.len().checked_sub(least_area(&self.kinds))
    }

    /// The kinds that every tiling uses, with their indices.
    pub fn needed_kinds(&self) -> impl Iterator<Item = (usize, &Kind)> {
        let surplus = self.surplus().unwrap_or(0);
        self.kinds
            .iter()
            .enumerate()
            .filter(move |(_, kind)| kind.least > 0 || kind.area() > surplus)
    }

    /// Whether its copies must be counted: it can run out before the cells do, or there are quotas.
    pub fn is_scarce(&self, kind: &Kind) -> bool {
        kind.count < self.cells.len() / kind.size || self.has_quotas()
    }

    /// Each way to lay a copy of `kind`: its form and its top left corner.
    pub fn places<'a>(&'a self, kind: &'a Kind) -> impl Iterator<Item = (&'a Shape, Point)> {
        kind.forms.iter().flat_map(|form| {
            let corners: Vec<Point> = self.cells.places_for(form).points().collect();
            corners.into_iter().map(move |at| (form, at))
        })
    }

    pub fn place_count(&self, kind: &Kind) -> usize {
        kind.forms.iter().map(|form| self.cells.places_for(form).len()).sum()
    }

    /// The cells in all the places of all the kinds, which is what going through them costs.
    pub fn cells_in_all_places(&self) -> usize {
        self.kinds.iter().map(|kind| kind.size * self.place_count(kind)).sum()
    }

    /// The cells that some form covers in some place.
    pub fn coverable_cells(&self) -> Cells {
        let mut coverable = Cells::empty(self.cells.rows.len());
        for form in self.kinds.iter().flat_map(|kind| &kind.forms) {
            let corners = self.cells.places_for(form);
            for cell in form.cells() {
                for (row, corners) in coverable.rows.iter_mut().skip(cell.y).zip(&corners.rows) {
                    *row |= corners << cell.x;
                }
            }
        }
        coverable
    }

    /// The index of the kind that `kind` becomes in `pose`, if there is one.
    pub fn image_of(&self, kind: &Kind, pose: Pose) -> Option<usize> {
        let image = pose.of(&kind.forms[0]);
        let is_image = |other: &Kind| other.is_gap == kind.is_gap && other.forms.contains(&image);
        self.kinds.iter().position(is_image)
    }
}

/// The region without its clues.
pub(super) fn open_cells(document: &Document) -> Cells {
    let mut cells = Cells::of(&document.region);
    for clue in &document.clues {
        clue.cells(&document.pieces).into_iter().for_each(|cell| cells.remove(cell));
    }
    cells
}

/// Leaves out the copies that `area` has no room for, beside those that are needed.
fn trimmed(mut kinds: Vec<Kind>, area: usize) -> Vec<Kind> {
    let spare = area.saturating_sub(least_area(&kinds));
    for kind in &mut kinds {
        kind.count = kind.count.min(kind.least + spare / kind.size);
    }
    kinds.retain(|kind| kind.count.max(kind.least) > 0);
    kinds
}

fn least_area(kinds: &[Kind]) -> usize {
    kinds.iter().map(|kind| kind.least * kind.size).sum()
}

/// The copies of each piece that a tiling must add to the clues.
pub(super) fn copies_needed(document: &Document) -> Vec<usize> {
    match document.goal().needs_every_piece() {
        true => document.copies_owed(document.clues.iter()),
        false => vec![0; document.pieces.len()],
    }
}

/// The copies of each piece that are not clues. "Any number" is as many as the largest region holds.
pub(super) fn copies_left(document: &Document) -> Vec<usize> {
    let limits = document.pieces.iter().map(|piece| piece.supply.limit());
    let mut copies: Vec<usize> = limits.map(|limit| limit.unwrap_or(Document::MAX_AREA)).collect();
    document.clues.iter().for_each(|clue| copies[clue.piece] -= 1);
    copies
}

/// The greatest number that divides all of `numbers`, or 0 if they are all 0.
pub(super) fn common_divisor(numbers: impl Iterator<Item = usize>) -> usize {
    numbers.fold(0, |mut divisor, mut rest| {
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        divisor
    })
}
