//! The chains that a few pieces of one colour, stacked on one column, would set off.

use crate::chain::search::simd::{Bits, Field};
use crate::chain::{Cell, Color};

/// A way to set a board off.
#[derive(Clone, Copy, Debug)]
pub struct Fuse {
    pub column: usize,
    /// How many pieces it takes.
    pub keys: usize,
}

/// Shows `visit` every fuse of one to three pieces in the `open` columns, and the board with it.
#[inline]
pub fn each_fuse(field: &Field, colors: &[Color], open: u32, mut visit: impl FnMut(Fuse, Field)) {
    let completing = field.joins().completing();
    let first = field.occupied().landings() & Bits::VISIBLE;
    let second = first.up() & Bits::VISIBLE;
    let third = second.up() & Bits::VISIBLE;
    let stacks = [first, first | second, first | second | third];

    // A byte of columns for each colour and number of keys. Listing all the fuses before showing
    // any saves a mispredicted branch for each byte.
    let mut listed = 0_u128;
    for (index, &color) in colors.iter().enumerate() {
        let [by_one, makes_three, makes_four] = completing(field.cells_of(Cell::Color(color)));
        let one = (first & makes_four).columns();
        let touches_twice = by_one & by_one.up();
        let two = (second & (makes_three | makes_three.up() | touches_twice)).columns() & !one;
        let three = (third & (by_one | by_one.up() | by_one.up().up())).columns() & !(one | two);
        let bytes = (one & open) | (two & open) << 8 | (three & open) << 16;
        listed |= u128::from(bytes) << (24 * index);
    }
    while listed != 0 {
        let bit = listed.trailing_zeros() as usize;
        listed &= listed - 1;
        let color = colors[bit / 24];
        let keys = bit / 8 % 3 + 1;
        let column = bit % 8;
        let mut lit = *field;
        lit.fill(stacks[keys - 1] & Bits::column(column), Cell::Color(color));
        visit(Fuse { column, keys }, lit);
    }
}
