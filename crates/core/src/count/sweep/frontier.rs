//! All that a half-drawn shape's future depends on.

/// The last cell decided in each column, and which of those cells are already joined.
///
/// Cells that are joined, directly or through earlier rows, make a *piece*. Pieces cannot cross,
/// so they nest like brackets, and it is enough to know of each cell whether its piece goes on
/// to its left and to its right:
///
/// ```text
/// # # # # # . .
/// # . . . # . .
/// # . # . # . #    the frontier: three pieces, one inside another
/// (   o   )   o
/// ```
///
/// Bit `c` of each mask stands for column `c`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Frontier {
    pub filled: u32,
    /// The cells whose piece has another cell further left.
    pub joined_left: u32,
    /// The cells whose piece has another cell further right.
    pub joined_right: u32,
    /// Whether some cell, in any row so far, lies on the strip's left side.
    pub touches_left: bool,
    pub touches_right: bool,
}

/// The bits that each mask takes in a packed frontier.
const FIELD: u32 = 20;

impl Frontier {
    pub fn pack(self) -> u64 {
        u64::from(self.filled)
            | u64::from(self.joined_left) << FIELD
            | u64::from(self.joined_right) << (2 * FIELD)
            | u64::from(self.touches_left) << (3 * FIELD)
            | u64::from(self.touches_right) << (3 * FIELD + 1)
    }

    pub fn unpack(packed: u64) -> Self {
        let field = |index: u32| (packed >> (index * FIELD)) as u32 & ((1 << FIELD) - 1);
        Self {
            filled: field(0),
            joined_left: field(1),
            joined_right: field(2),
            touches_left: field(3) & 1 != 0,
            touches_right: field(3) & 2 != 0,
        }
    }

    /// Whether the cells so far are a whole polyomino that reaches both sides.
    pub fn is_finished(self) -> bool {
        let first_cells = self.filled & !self.joined_left;
        first_cells.is_power_of_two() && self.touches_left && self.touches_right
    }

    /// Leaves the next cell of `column` empty, unless that would seal a piece off for good.
    pub fn leave(mut self, column: u32) -> Option<Self> {
        let cell = 1 << column;
        if self.filled & cell == 0 {
            return Some(self);
        }
        match (self.joined_left & cell != 0, self.joined_right & cell != 0) {
            (false, false) => return None,
            (true, false) => self.joined_right &= !self.previous_in_piece(cell),
            (false, true) => self.joined_left &= !self.next_in_piece(cell),
            (true, true) => {}
        }
        self.filled &= !cell;
        self.joined_left &= !cell;
        self.joined_right &= !cell;
        Some(self)
    }

    /// Fills the next cell of `column`, which joins the cell above it to the cell on its left.
    pub fn fill(mut self, column: u32) -> Self {
        let cell = 1 << column;
        let left = cell >> 1;
        self.filled |= cell;
        if self.filled & left == 0 {
            return self;
        }
        match (self.joined_right & left != 0, self.joined_left & cell != 0) {
            // The two are one piece already.
            (true, true) => {}
            // The new cell's piece lies inside the left one's, which goes on beyond it.
            (true, false) => self.joined_right |= self.last_in_piece(cell),
            (false, true) => self.joined_left |= self.first_in_piece(left),
            (false, false) => {}
        }
        self.joined_right |= left;
        self.joined_left |= cell;
        self
    }

    /// The same frontier seen from the other side of a strip of `width` columns.
    pub fn mirrored(self, width: u32) -> Self {
        let reverse = |mask: u32| mask.reverse_bits() >> (u32::BITS - width);
        Self {
            filled: reverse(self.filled),
            joined_left: reverse(self.joined_right),
            joined_right: reverse(self.joined_left),
            touches_left: self.touches_right,
            touches_right: self.touches_left,
        }
    }

    /// Moves every cell one column to the left. Column 0 must be empty.
    pub fn shifted_left(self) -> Self {
        Self {
            filled: self.filled >> 1,
            joined_left: self.joined_left >> 1,
            joined_right: self.joined_right >> 1,
            ..self
        }
    }

    fn next_in_piece(self, mut cell: u32) -> u32 {
        let mut depth = 1;
        loop {
            cell <<= 1;
            depth -= i32::from(self.joined_left & cell != 0);
            if depth == 0 {
                return cell;
            }
            depth += i32::from(self.joined_right & cell != 0);
        }
    }

    fn previous_in_piece(self, mut cell: u32) -> u32 {
        let mut depth = 1;
        loop {
            cell >>= 1;
            depth -= i32::from(self.joined_right & cell != 0);
            if depth == 0 {
                return cell;
            }
            depth += i32::from(self.joined_left & cell != 0);
        }
    }

    fn last_in_piece(self, mut cell: u32) -> u32 {
        while self.joined_right & cell != 0 {
            cell = self.next_in_piece(cell);
        }
        cell
    }

    fn first_in_piece(self, mut cell: u32) -> u32 {
        while self.joined_left & cell != 0 {
            cell = self.previous_in_piece(cell);
        }
        cell
    }
}

#[cfg(test)]
impl Frontier {
    /// Reads one character a column: `.` empty, `o` alone, and `(`, `-`, `)` along a piece.
    pub fn parse(text: &str) -> Self {
        let mask = |symbols: &str| {
            text.char_indices().filter(|&(_, c)| symbols.contains(c)).map(|(i, _)| 1 << i).sum()
        };
        Self {
            filled: mask("o(-)"),
            joined_left: mask("-)"),
            joined_right: mask("(-"),
            touches_left: true,
            touches_right: true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filling_joins_pieces() {
        for (before, column, after) in [
            ("o..", 1, "()."),
            ("(..)", 1, "(-.)"),
            ("(..)", 2, "(.o)"),
            ("((.).)", 1, "(-.-.)"),
            ("(.(.))", 5, "(.-.-)"),
            ("(.)(.)", 3, "(.--.)"),
        ] {
            assert_eq!(Frontier::parse(before).fill(column), Frontier::parse(after), "{before}");
        }
    }

    #[test]
    fn leaving_shortens_a_piece_but_never_ends_it() {
        let nested = Frontier::parse("(.().-.)");
        assert_eq!(nested.leave(0), Some(Frontier::parse("..().(.)")));
        assert_eq!(nested.leave(3), Some(Frontier::parse("(.o..-.)")));
        assert_eq!(Frontier::parse("o.()").leave(0), None);
    }
}
