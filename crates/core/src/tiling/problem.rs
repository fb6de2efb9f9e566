//! A document as the solvers see it: the cells left to cover, and the kinds of piece left to use.

use rustc_hash::FxHashMap;

use super::cells::Cells;
use super::{Document, Placement, Pose};
use crate::Point;
use crate::shape::Shape;

/// Pieces that cannot be told apart once they are laid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Kind {
    /// Each different way that it can lie.
    pub forms: Vec<Shape>,
    pub size: usize,
    /// The copies, but no more than the area has room for.
    pub count: usize,
    /// A cell left uncovered counts as a piece of one cell, so every problem is an exact cover.
    pub is_gap: bool,
}

impl Kind {
    pub fn area(&self) -> usize {
        self.count * self.size
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Problem {
    /// The region without its clues.
    pub cells: Cells,
    pub kinds: Vec<Kind>,
}

impl Problem {
    /// `document` must be valid.
    pub fn new(document: &Document) -> Self {
        let mut cells = Cells::of(&document.region);
        for clue in &document.clues {
            clue.cells(&document.pieces).into_iter().for_each(|cell| cells.remove(cell));
        }
        let mut kinds: Vec<Kind> = Vec::new();
        for (piece, count) in document.pieces.iter().zip(copies_left(document)) {
            let shape = &piece.shape;
            match kinds.iter_mut().find(|kind| kind.forms.contains(shape)) {
                Some(kind) => kind.count += count,
                None => {
                    let forms = if document.flip { shape.turns_and_flips() } else { shape.turns() };
                    kinds.push(Kind { forms, size: shape.size(), count, is_gap: false });
                }
            }
        }
        let forms = Vec::from_iter(Shape::from_name("I1"));
        kinds.push(Kind { forms, size: 1, count: document.gap_count(), is_gap: true });
        Self::trimmed(cells, kinds)
    }

    /// Leaves out the copies that the area has no room for.
    pub fn trimmed(cells: Cells, mut kinds: Vec<Kind>) -> Self {
        let area = cells.len();
        kinds.iter_mut().for_each(|kind| kind.count = kind.count.min(area / kind.size));
        kinds.retain(|kind| kind.count > 0);
        Self { cells, kinds }
    }

    /// How much more area the pieces have than the cells. `None` if they have less.
    pub fn surplus(&self) -> Option<usize> {
        self.kinds.iter().map(Kind::area).sum::<usize>().checked_sub(self.cells.len())
    }

    /// The kinds that every tiling uses, with their indices.
    pub fn needed_kinds(&self) -> impl Iterator<Item = (usize, &Kind)> {
        let surplus = self.surplus().unwrap_or(0);
        self.kinds.iter().enumerate().filter(move |(_, kind)| kind.area() > surplus)
    }

    /// Whether `kind` can run out before the cells do.
    pub fn is_scarce(&self, kind: &Kind) -> bool {
        kind.count < self.cells.len() / kind.size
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

    /// The index of the kind that is the mirror image of `kind`, if there is one.
    pub fn mirror_of(&self, kind: &Kind) -> Option<usize> {
        let image = kind.forms[0].mirrored();
        let is_image = |other: &Kind| other.is_gap == kind.is_gap && other.forms.contains(&image);
        self.kinds.iter().position(is_image)
    }

    /// The problem whose tilings are those of this one that are still tilings in a mirror.
    pub fn two_handed(&self) -> Self {
        let paired = |kind: &Kind| {
            let mirrored = self.mirror_of(kind).map_or(0, |index| self.kinds[index].count);
            Kind { count: kind.count.min(mirrored), ..kind.clone() }
        };
        Self::trimmed(self.cells.clone(), self.kinds.iter().map(paired).collect())
    }
}

/// The copies of each piece that are not clues. No region has room for more than any number gives.
fn copies_left(document: &Document) -> Vec<usize> {
    let limits = document.pieces.iter().map(|piece| piece.supply.limit());
    let mut copies: Vec<usize> = limits.map(|limit| limit.unwrap_or(Document::MAX_AREA)).collect();
    document.clues.iter().for_each(|clue| copies[clue.piece] -= 1);
    copies
}

/// Says which of the document's pieces each laid form is, now that kinds have merged them.
#[derive(Debug)]
pub(super) struct Dealer {
    /// For each form, the pieces that can take it, those that need no flip first.
    takers: FxHashMap<Shape, Vec<(usize, Pose)>>,
    copies: Vec<usize>,
}

impl Dealer {
    pub fn new(document: &Document) -> Self {
        let mut takers = FxHashMap::<_, Vec<_>>::default();
        for pose in Pose::all(document.flip) {
            for (index, piece) in document.pieces.iter().enumerate() {
                takers.entry(pose.of(&piece.shape)).or_default().push((index, pose));
            }
        }
        Self { takers, copies: copies_left(document) }
    }

    pub fn deal<'a>(&self, laid: impl Iterator<Item = (&'a Shape, Point)>) -> Vec<Placement> {
        let mut copies = self.copies.clone();
        let place = |(form, at): (&Shape, Point)| {
            let takers = self.takers.get(form)?;
            let &(piece, pose) = takers.iter().find(|&&(piece, _)| copies[piece] > 0)?;
            copies[piece] -= 1;
            Some(Placement { piece, pose, at })
        };
        let mut placements: Vec<Placement> = laid.filter_map(place).collect();
        placements.sort_by_key(|placement| (placement.at, placement.piece));
        placements
    }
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
