//! A set of the standard board's cells, in one vector register.

use std::hash::{Hash, Hasher};

use derive_more::{BitAnd, BitOr, BitOrAssign, BitXor, Not};
use wide::bytemuck::cast;
use wide::u16x8;

use crate::Point;
use crate::chain::Board;

pub const WIDTH: usize = Board::STANDARD_SIZE.0;
pub const HEIGHT: usize = Board::STANDARD_SIZE.1 + Board::STANDARD_SIZE.2;
pub const CELLS: usize = WIDTH * HEIGHT;
const COLUMN: u16 = (1 << HEIGHT) - 1;
/// Few steps leave more gaps in one column.
const GAPS_AT_ONCE: usize = 3;
/// Whether a sideways move takes the end lane round to the other end. Browsers rotate in one
/// instruction and shift in five, while SSE2 shifts in one. The two spare lanes keep a single move
/// off the board either way, and unit tests take the way that has more to go wrong.
const ROTATES: bool = cfg!(any(target_family = "wasm", test));

/// Lane `x` is column `x`, and its bit `y` is row `y` from the top. So to fall is to double, which
/// lets gravity work by addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BitAnd, BitOr, BitOrAssign, BitXor, Not)]
pub struct Bits(u16x8);

impl Bits {
    pub const NONE: Self = Self::rows(0);
    pub const BOARD: Self = Self::rows(COLUMN);
    pub const VISIBLE: Self = Self::rows(COLUMN - 1);
    const FLOOR: Self = Self::rows(1 << HEIGHT);

    const fn rows(rows: u16) -> Self {
        Self(u16x8::from_array([rows, rows, rows, rows, rows, rows, 0, 0]))
    }

    #[inline]
    pub fn column(x: usize) -> Self {
        const LANES: u16x8 = u16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]);
        Self(LANES.simd_eq(u16x8::splat(x as u16))) & Self::BOARD
    }

    pub const fn row(y: usize) -> Self {
        Self::rows(1 << y)
    }

    pub fn at(point: Point) -> Self {
        Self::column(point.x) & Self::row(point.y)
    }

    #[inline]
    pub fn up(self) -> Self {
        Self(self.0 >> 1)
    }

    #[inline]
    pub fn down(self) -> Self {
        Self(self.0 + self.0)
    }

    #[inline]
    pub fn left(self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0.to_array();
        Self(u16x8::from_array([b, c, d, e, f, g, h, if ROTATES { a } else { 0 }]))
    }

    #[inline]
    pub fn right(self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0.to_array();
        Self(u16x8::from_array([if ROTATES { h } else { 0 }, a, b, c, d, e, f, g]))
    }

    /// Each cell's neighbour above, below, to the left and to the right.
    #[inline]
    pub fn sides(self) -> [Self; 4] {
        [self.up(), self.down(), self.left(), self.right()]
    }

    /// The cells that share an edge with one of these.
    #[inline]
    pub fn around(self) -> Self {
        self.up() | self.down() | self.left() | self.right()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        cfg_select! {
            // Browsers test a whole register in one instruction, and compare its lanes in five.
            target_feature = "simd128" => !std::arch::wasm32::v128_any_true(self.0.into()),
            _ => self == Self::NONE,
        }
    }

    /// Whether the two have a cell in common.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        cast::<_, u128>(self.0).count_ones() as usize
    }

    /// A bit for each column that has a cell.
    #[inline]
    pub fn columns(self) -> u32 {
        !self.0.simd_eq(u16x8::ZERO).to_bitmask() & ((1 << WIDTH) - 1)
    }

    /// In reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let all = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Point::new(x, y)));
        all.filter(move |&point| self.meets(Self::at(point)))
    }

    /// One cell of the set, unless it is empty.
    pub fn first(self) -> Self {
        let bits: u128 = cast(self.0);
        Self(cast(bits & bits.wrapping_neg()))
    }

    /// The cell on top of each column, unless the column is full.
    #[inline]
    pub fn landings(self) -> Self {
        (self | Self::FLOOR).highest().up()
    }

    /// The highest cell of each column.
    #[inline]
    pub fn highest(self) -> Self {
        Self(self.0 & (u16x8::ZERO - self.0))
    }

    /// The cells outside the set that have one of its cells somewhere above them.
    #[inline]
    pub fn gaps(self) -> Self {
        Self(u16x8::ZERO - self.0) & !self & Self::BOARD
    }

    /// Opens a gap in `planes` at each of these cells, which are in different columns, by lifting
    /// what is there and above.
    #[inline]
    pub fn open_gaps(self, planes: &mut [Self; 3]) {
        let lifted = self | Self(self.0.saturating_sub(u16x8::ONE));
        for plane in planes {
            *plane = (*plane & !lifted) | (*plane & lifted).up();
        }
    }

    /// The lowest cell of each column.
    pub fn lowest(self) -> Self {
        let mut above = self.up();
        for distance in [1, 2, 4, 8] {
            above.0 |= above.0 >> distance;
        }
        self & !above
    }

    /// How many cells each column has.
    pub fn column_lens(self) -> [usize; WIDTH] {
        let lanes = self.0.to_array();
        std::array::from_fn(|x| lanes[x].count_ones() as usize)
    }

    /// How far each column's highest cell is from the floor, counting that cell.
    #[inline]
    pub fn heights(self) -> [i16; WIDTH] {
        let lanes = (self | Self::FLOOR).0.to_array();
        std::array::from_fn(|x| HEIGHT as i16 - lanes[x].trailing_zeros() as i16)
    }

    /// Lets what is above these gaps in `planes` fall into them.
    #[inline]
    pub fn close(mut self, planes: &mut [Self]) {
        loop {
            // Closing a gap that is not there costs less than a mispredicted branch.
            for _ in 0..GAPS_AT_ONCE {
                self = self.close_highest(planes);
            }
            if self.is_empty() {
                break;
            }
        }
    }

    /// Closes the highest of these gaps in each column of `planes`, and gives the other gaps.
    #[inline]
    fn close_highest(self, planes: &mut [Self]) -> Self {
        // The planes are empty at the lower gaps, so it does not matter that those stay set.
        let above = self.0.saturating_sub(u16x8::ONE);
        for plane in planes {
            plane.0 += plane.0 & above;
        }
        Self(self.0 & above)
    }
}

/// The cells that are in at least one, two and three of four sets.
#[inline]
pub fn at_least([a, b, c, d]: [Bits; 4]) -> [Bits; 3] {
    let (first_both, first_any, second_both, second_any) = (a & b, a | b, c & d, c | d);
    let two = first_both | second_both | (first_any & second_any);
    [first_any | second_any, two, (first_both & second_any) | (second_both & first_any)]
}

/// Their union.
impl FromIterator<Bits> for Bits {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, |all, cells| all | cells)
    }
}

impl Hash for Bits {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let [low, high]: [u64; 2] = cast(self.0);
        hasher.write_u64(low);
        hasher.write_u64(high);
    }
}
