//! The shifts that leave a repeating pattern as it is.

use super::motion::Vector;

/// Every sum of two periods, held as one along a row and one that goes down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lattice {
    across: i32,
    down: Vector,
}

impl Lattice {
    /// Every sum of `shifts`, or `None` if they all lie on one line.
    pub fn spanned_by(shifts: impl IntoIterator<Item = Vector>) -> Option<Self> {
        let Self { mut across, mut down } = Self::default();
        for mut shift in shifts {
            // Euclid's algorithm, first on the rows and then on what is left along a row.
            while shift.y != 0 {
                (down, shift) = (shift, down - shift * (down.y / shift.y));
            }
            while shift.x != 0 {
                (across, shift.x) = (shift.x, across % shift.x);
            }
            down.x = down.x.checked_rem(across).unwrap_or(down.x);
        }
        let lattice = Self { across: across.abs(), down: down * down.y.signum() };
        (lattice.area() > 0).then_some(lattice)
    }

    /// The number of cells that differ by no shift of the lattice: those of its torus.
    pub fn area(self) -> usize {
        self.across as usize * self.down.y as usize
    }

    /// Which cell of the torus `cell` is, below [`area`](Self::area).
    pub fn wrap(self, cell: Vector) -> usize {
        let cell = cell - self.down * cell.y.div_euclid(self.down.y);
        (cell.y * self.across + cell.x.rem_euclid(self.across)) as usize
    }

    /// The two shortest periods that span it, by Gauss's reduction.
    pub fn periods(self) -> [Vector; 2] {
        let (mut short, mut long) = (Vector::new(self.across, 0), self.down);
        loop {
            let length = short.dot(short);
            long = long - short * (2 * short.dot(long) + length).div_euclid(2 * length);
            if long.dot(long) >= length {
                return [short, long];
            }
            (short, long) = (long, short);
        }
    }
}
