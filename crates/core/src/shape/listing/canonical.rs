//! Chooses the one pose that stands for a free shape: the lying one with the greatest columns.

use std::cmp::Ordering;

use super::frontier::{Column, MAX_HEIGHT, MAX_N};
use crate::shape::symmetry::Invariance;
use crate::shape::{Shape, Symmetry};

/// A shape's columns from the left, then zeros.
pub(super) type Columns = [Column; MAX_N];

/// The columns of the pose that stands for `shape`, which has at most [`MAX_N`] cells.
pub(super) fn greatest_columns(shape: &Shape) -> Columns {
    let images = shape.turns_and_flips();
    let lying = images.iter().filter(|image| image.width() >= image.height());
    lying.map(columns_of).max().unwrap_or_default()
}

fn columns_of(shape: &Shape) -> Columns {
    let mut columns = Columns::default();
    for cell in shape.cells() {
        columns[cell.x] |= 1 << (shape.height() - 1 - cell.y);
    }
    columns
}

/// The symmetry of a lying shape, or `None` if another of its poses is greater.
/// `flips` gives each column upside down.
#[inline]
pub(super) fn symmetry_if_greatest(
    columns: &[Column],
    height: usize,
    flips: &[Column],
) -> Option<Symmetry> {
    let flip = |column: Column| flips[usize::from(column)];
    let (first, last) = (columns[0], columns[columns.len() - 1]);
    if last.max(flip(last)) > first {
        return None;
    }
    let forwards = || columns.iter().copied();
    let mirrored = ties(columns, forwards().rev())?;
    let half_turn = ties(columns, forwards().rev().map(flip))?;
    let upside_down = ties(columns, forwards().map(flip))?;
    let mut moves = Invariance { mirror: mirrored || upside_down, half_turn, ..Default::default() };
    if columns.len() == height {
        let rows = transposed(columns);
        let downwards = || rows[..height].iter().copied();
        moves.diagonal = ties(columns, downwards())? | ties(columns, downwards().rev().map(flip))?;
        moves.quarter_turn =
            ties(columns, downwards().rev())? | ties(columns, downwards().map(flip))?;
    }
    Some(Symmetry::of(moves))
}

/// Whether `image` equals `columns`, or `None` if it is greater.
#[inline]
fn ties(columns: &[Column], image: impl Iterator<Item = Column>) -> Option<bool> {
    for (column, other) in columns.iter().zip(image) {
        match column.cmp(&other) {
            Ordering::Less => return None,
            Ordering::Greater => return Some(false),
            Ordering::Equal => {}
        }
    }
    Some(true)
}

/// The rows of a square from the top, each with its left cell in the highest bit.
fn transposed(columns: &[Column]) -> [Column; MAX_HEIGHT] {
    let mut rows = [0; MAX_HEIGHT];
    for column in columns {
        for (bit, row) in rows.iter_mut().enumerate() {
            *row = (*row << 1) | ((column >> bit) & 1);
        }
    }
    rows[..columns.len()].reverse();
    rows
}
