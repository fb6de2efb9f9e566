//! Labels as lines for the beam to follow. Many cutters' programs drop text, or change its font.

use crate::tiling::labels::text_size;
use crate::{Figure, Position};

/// Each is a share of a cell's side.
const TALLEST: f32 = 0.3;
const WIDEST: f32 = 0.74;
/// Each is a share of a capital's height.
const SPACING: f32 = 0.28;
const SMALL_CAPITAL: f32 = 0.78;
/// The row of a glyph's foot, unless it needs more rows.
const FOOT: u8 = 6;

pub(super) type Line = Vec<Position>;

/// A label with a character that has no strokes here.
#[derive(Debug)]
pub(super) struct Text {
    pub words: String,
    /// The middle of its baseline.
    pub at: Position,
    pub size: f32,
}

impl Text {
    pub fn new(words: &str, center: Position, cell: f32) -> Self {
        let size = text_size(words, cell);
        Self { words: words.to_owned(), at: center.moved(0.0, size * Figure::BASELINE), size }
    }
}

/// The lines of `words` in a cell, if each of its characters has some. Small letters are small capitals.
pub(super) fn strokes(words: &str, center: Position, cell: f32) -> Option<Vec<Line>> {
    // Capitals are 1 high, and stand on 0.
    let mut lines: Vec<Line> = Vec::new();
    let mut left = 0.0;
    for sign in words.chars() {
        let glyph: Vec<_> = glyph(sign.to_ascii_uppercase())?.split(' ').map(points).collect();
        let columns = glyph.iter().flatten().map(|&[x, _]| x).max()?;
        let foot = glyph.iter().flatten().map(|&[_, y]| y).max()?.max(FOOT);
        let unit = if sign.is_ascii_lowercase() { SMALL_CAPITAL } else { 1.0 } / f32::from(foot);
        let place = |&[x, y]: &[u8; 2]| {
            Position::new(left + f32::from(x) * unit, -f32::from(foot - y) * unit)
        };
        lines.extend(glyph.iter().map(|stroke| stroke.iter().map(place).collect()));
        left += f32::from(columns) * unit + SPACING;
    }
    let width = left - SPACING;
    let height = cell * WIDEST / width.max(WIDEST / TALLEST);
    for point in lines.iter_mut().flatten() {
        *point = center.moved((point.x - width / 2.0) * height, (point.y + 0.5) * height);
    }
    Some(lines)
}

fn points(stroke: &str) -> Vec<[u8; 2]> {
    stroke.as_bytes().chunks(2).map(|pair| [pair[0] - b'0', pair[1] - b'0']).collect()
}

/// Strokes with spaces between them. Each point is a digit for its column and one for its row.
fn glyph(sign: char) -> Option<&'static str> {
    Some(match sign {
        '0' => "103041453616050110",
        '1' => "112026 1636",
        '2' => "01103041420646",
        '3' => "01103041423323 334445361605",
        '4' => "36300444",
        '5' => "400002324345361605",
        '6' => "30100105163645443303",
        '7' => "004016",
        '8' => "13020110304142331304051636454433",
        '9' => "16364541301001021343",
        'A' => "062046 1333",
        'B' => "06003041423303 3344453606",
        'C' => "4130100105163645",
        'D' => "00304145360600",
        'E' => "40000646 0333",
        'F' => "400006 0333",
        'G' => "41301001051636454323",
        'H' => "0006 4046 0343",
        'I' => "0020 1016 0626",
        'J' => "4045361605",
        'K' => "0006 400346",
        'L' => "000646",
        'M' => "0600336066",
        'N' => "06004640",
        'O' => "104051554616050110",
        'P' => "06003041423303",
        'Q' => "104051554616050110 3456",
        'R' => "06003041423303 2346",
        'S' => "413010010213334445361605",
        'T' => "0040 2026",
        'U' => "000516364540",
        'V' => "002640",
        'W' => "0016325660",
        'X' => "0046 4006",
        'Y' => "002340 2326",
        'Z' => "00400646",
        '-' => "0333",
        '+' => "0343 2125",
        '=' => "0242 0444",
        '.' => "0506",
        ',' => "1506",
        ':' => "0102 0405",
        '!' => "0003 0506",
        '?' => "01103041422324 2526",
        '/' => "3006",
        '(' => "10010516",
        ')' => "00111506",
        '\'' => "0001",
        '#' => "1016 3036 0242 0444",
        '*' => "2125 0244 4204",
        '月' => "061410505646 1252 1454",
        '월' => "10304132120110 0353 2324 7074 5474 157577171979",
        _ => return None,
    })
}
