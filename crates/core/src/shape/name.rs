//! Shapes' names: a letter and a size where there is one, and otherwise the rows.

use super::Shape;
use crate::Point;

/// A pentomino's mirror image is not listed: it takes the same name with a prime.
const FAMILIAR: [(&str, &str); 23] = [
    ("I1", "1"),
    ("I2", "11"),
    ("I3", "111"),
    ("L3", "10_11"),
    ("I4", "1111"),
    ("O4", "11_11"),
    ("T4", "111_010"),
    ("S4", "011_110"),
    ("Z4", "110_011"),
    ("J4", "100_111"),
    ("L4", "001_111"),
    ("F5", "011_110_010"),
    ("I5", "11111"),
    ("L5", "1111_1000"),
    ("N5", "1100_0111"),
    ("P5", "11_11_10"),
    ("T5", "111_010_010"),
    ("U5", "101_111"),
    ("V5", "100_100_111"),
    ("W5", "100_110_011"),
    ("X5", "010_111_010"),
    ("Y5", "1111_0100"),
    ("Z5", "110_010_011"),
];
pub(super) const LARGEST_FAMILIAR: usize = 5;
pub(super) const PRIMES: [char; 3] = ['\'', '’', '′'];
/// The longest side that a name may spell out, which is that of the largest board or region.
const LONGEST_SIDE: usize = 64;

impl Shape {
    /// The shape called `name`: `T4`, `F5'` (the mirror image of `F5`) or rows such as `011_110`.
    pub fn from_name(name: &str) -> Option<Self> {
        let plain = name.strip_suffix(PRIMES);
        let wanted = plain.unwrap_or(name);
        let familiar = FAMILIAR.iter().find(|(known, _)| known.eq_ignore_ascii_case(wanted));
        let shape = from_rows(familiar.map_or(wanted, |(_, rows)| rows))?;
        Some(if plain.is_some() { shape.mirrored() } else { shape })
    }

    /// The shape's name, which is the same however it is turned.
    pub fn name(&self) -> String {
        self.familiar_name().unwrap_or_else(|| self.row_name())
    }

    /// A name that gives the shape back as it lies.
    pub fn exact_name(&self) -> String {
        let is_exact = |name: &String| Self::from_name(name).as_ref() == Some(self);
        self.familiar_name().filter(is_exact).unwrap_or_else(|| self.rows())
    }

    /// The letter and size, for a shape of up to five cells.
    pub fn familiar_name(&self) -> Option<String> {
        if self.size() > LARGEST_FAMILIAR {
            return None;
        }
        let unflipped = listed_name(self).map(str::to_owned);
        unflipped.or_else(|| listed_name(&self.mirrored()).map(|name| format!("{name}'")))
    }

    /// The rows as the shape lies, such as `011_110`.
    pub fn rows(&self) -> String {
        self.spell('1', '0', '_')
    }

    fn row_name(&self) -> String {
        let turns = self.turns();
        let lying = turns.iter().filter(|turn| turn.width() >= turn.height());
        lying.map(Self::rows).max().unwrap_or_default()
    }
}

fn listed_name(shape: &Shape) -> Option<&'static str> {
    let spellings: Vec<String> = shape.turns().iter().map(Shape::rows).collect();
    let listed = FAMILIAR.iter().find(|(_, rows)| spellings.iter().any(|turn| turn == rows));
    listed.map(|&(name, _)| name)
}

fn from_rows(rows: &str) -> Option<Shape> {
    let width = rows.split('_').next()?.len();
    let mut cells = Vec::new();
    for (y, row) in rows.split('_').enumerate() {
        if row.len() != width || width > LONGEST_SIDE || y >= LONGEST_SIDE {
            return None;
        }
        for (x, digit) in row.bytes().enumerate() {
            match digit {
                b'1' => cells.push(Point::new(x, y)),
                b'0' => {}
                _ => return None,
            }
        }
    }
    Shape::from_cells(&cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_turn_of_a_familiar_shape_has_its_name() {
        for (name, _) in FAMILIAR {
            for turn in Shape::from_name(name).unwrap().turns() {
                assert_eq!(turn.name(), name);
            }
        }
    }

    #[test]
    fn only_a_different_mirror_image_takes_a_prime() {
        let mirrored = |name| Shape::from_name(name).unwrap().mirrored().name();
        assert_eq!(mirrored("F5"), "F5'");
        assert_eq!(mirrored("f5'"), "F5");
        assert_eq!(mirrored("T5"), "T5");
        assert_eq!(mirrored("S4"), "Z4");
    }

    #[test]
    fn a_larger_shape_is_named_by_its_greatest_lying_turn() {
        let shape = Shape::from_name("10_10_10_10_11").unwrap();
        assert_eq!(shape.name(), "11111_10000");
    }

    #[test]
    fn what_is_not_one_shape_has_no_name() {
        for name in ["", "Q4", "101", "11_1", "000", "10_01"] {
            assert_eq!(Shape::from_name(name), None, "{name}");
        }
    }
}
