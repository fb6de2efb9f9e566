//! What the columns placed so far mean for those to come.

use std::cmp::Ordering;

/// The most cells that a listed shape can have.
pub const MAX_N: usize = 20;

/// A column's cells, with the top row in the highest bit.
pub(super) type Column = u16;

/// A lying box is at most this tall, since its two sides add up to at most n + 1.
pub(super) const MAX_HEIGHT: usize = MAX_N.div_ceil(2);
const MAX_GROUPS: usize = MAX_HEIGHT.div_ceil(2);

/// `column` upside down.
pub(super) fn flipped(column: Column, height: usize) -> Column {
    column.reverse_bits() >> (Column::BITS as usize - height)
}

/// Two beginnings with the same frontier can be finished in the same ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Frontier {
    /// The last column's cells, grouped by what is connected so far: lowest first, then zeros.
    groups: [Column; MAX_GROUPS],
    /// Those of the box's top and bottom rows that have been reached.
    reached: Column,
    /// Whether the columns so far differ from themselves upside down.
    lopsided: bool,
}

impl Frontier {
    /// The last column.
    pub fn column(&self) -> Column {
        self.groups.iter().fold(0, |column, group| column | group)
    }

    /// The frontier after `column`, unless that cuts a group off, or makes the shape less than
    /// itself upside down and so not the one to list.
    pub fn then(&self, column: Column, height: usize) -> Option<Self> {
        if self.groups().any(|group| group & column == 0) {
            return None;
        }
        if !self.lopsided && column < flipped(column, height) {
            return None;
        }
        let mut groups = runs(column);
        for earlier in self.groups() {
            groups = joined(groups, earlier);
        }
        Some(Self {
            groups,
            reached: self.reached | (column & (top_row(height) | 1)),
            lopsided: self.lopsided || column != flipped(column, height),
        })
    }

    /// Whether a convex beginning stays so with `column`: it is unbroken, and each of its ends moves
    /// outwards until it has met the box, and inwards from then on.
    pub fn stays_convex(&self, column: Column, height: usize) -> bool {
        let last = self.column();
        let is_unbroken = runs(column)[0] == column;
        if last == 0 {
            return is_unbroken;
        }
        let is_on_course = |side: Column, outwards: Ordering| {
            outwards != if self.reached & side == 0 { Ordering::Less } else { Ordering::Greater }
        };
        is_unbroken
            && is_on_course(top_row(height), highest(column).cmp(&highest(last)))
            && is_on_course(1, lowest(last).cmp(&lowest(column)))
    }

    /// How many lines between rows must yet be crossed, to join the groups and reach the top and
    /// bottom. Each crossing costs a cell, beyond the one that every column needs.
    pub fn crossings_needed(&self, height: usize) -> usize {
        let column = self.column();
        let mut crossed = self.groups().fold(0, |crossed, group| crossed | lines_within(group));
        if self.reached & 1 != 0 {
            crossed |= lowest(column) - 1;
        }
        if self.reached & top_row(height) != 0 {
            crossed |= top_row(height) - highest(column);
        }
        height - 1 - crossed.count_ones() as usize
    }

    /// Whether the columns so far are one shape of the box's full height.
    pub fn is_whole(&self, height: usize) -> bool {
        self.groups().count() == 1 && self.reached == top_row(height) | 1
    }

    fn groups(&self) -> impl Iterator<Item = Column> {
        self.groups.into_iter().take_while(|&group| group != 0)
    }
}

/// The unbroken stretches of `column`, lowest first.
fn runs(mut column: Column) -> [Column; MAX_GROUPS] {
    std::array::from_fn(|_| {
        let run = column & !(column + lowest(column));
        column ^= run;
        run
    })
}

/// `groups`, with all those that `link` touches made one.
fn joined(groups: [Column; MAX_GROUPS], link: Column) -> [Column; MAX_GROUPS] {
    let mut result = [0; MAX_GROUPS];
    let mut length = 0;
    let mut linked = None;
    for group in groups {
        let place = if group & link == 0 { length } else { *linked.get_or_insert(length) };
        result[place] |= group;
        length += usize::from(place == length);
    }
    result
}

/// The lines between the lowest and highest of `cells`, each as the bit of the row below it.
fn lines_within(cells: Column) -> Column {
    highest(cells) - lowest(cells)
}

fn top_row(height: usize) -> Column {
    1 << (height - 1)
}

fn lowest(cells: Column) -> Column {
    cells & cells.wrapping_neg()
}

fn highest(cells: Column) -> Column {
    1 << cells.ilog2()
}
