//! Short words on cells.

use super::TilingError;
use super::cells::MAX_SIDE;
use crate::Point;
use crate::text::{check_size, quoted, source_lines};

const NONE: &str = ".";

/// The words of some cells, in reading order. They are plain text, never markup.
///
/// ```
/// use popomino_core::{Point, tiling::Labels};
///
/// assert_eq!(Labels::read("Mon . Wed")?.at(Point::new(2, 0)), Some("Wed"));
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels(Vec<(Point, String)>);

impl Labels {
    /// The most characters in a label.
    pub const LIMIT: usize = 8;

    /// Of several labels for one cell, the first is kept.
    pub fn new(labels: impl IntoIterator<Item = (Point, String)>) -> Result<Self, TilingError> {
        let mut kept = Self::default();
        for (cell, text) in labels {
            let is_unfit = |sign: char| sign.is_whitespace() || sign.is_control();
            if !(1..=Self::LIMIT).contains(&text.chars().count()) || text.contains(is_unfit) {
                let label = quoted(&text);
                return Err(TilingError::Label { label, limit: Self::LIMIT });
            }
            if let Err(index) = kept.0.binary_search_by_key(&cell, |&(cell, _)| cell) {
                kept.0.insert(index, (cell, text));
            }
        }
        Ok(kept)
    }

    /// Reads a row a line, with `.` for a cell that has no label. Spaces part the cells, or else the
    /// tabs of a spreadsheet. A backslash takes the special meaning from the sign that starts a label.
    pub fn read(text: &str) -> Result<Self, crate::Error> {
        check_size(text.len())?;
        let rows = source_lines(text.trim_start_matches('\u{feff}'));
        let rows = rows.filter(|row| row.contains('\t') || !row.trim().is_empty());
        let mut labels = Vec::new();
        for (y, row) in rows.enumerate() {
            let words: Vec<&str> = match row.contains('\t') {
                true => row.split('\t').map(str::trim).collect(),
                false => row.split_whitespace().collect(),
            };
            for (x, word) in words.into_iter().enumerate() {
                if matches!(word, "" | NONE) {
                    continue;
                }
                if x.max(y) >= MAX_SIDE {
                    return Err(outside(Point::new(x, y)).into());
                }
                labels.push((Point::new(x, y), word.strip_prefix('\\').unwrap_or(word).to_owned()));
            }
        }
        Ok(Self::new(labels)?)
    }

    /// The rows that [`read`](Self::read) takes.
    pub fn rows(&self) -> Vec<String> {
        let mut rows: Vec<Vec<String>> = Vec::new();
        for (cell, text) in &self.0 {
            rows.resize(cell.y + 1, vec![NONE.to_owned()]);
            // Backticks and tildes could start a Markdown fence.
            let escape =
                if text.starts_with(['.', '\\', '`', '~', '\u{feff}']) { "\\" } else { "" };
            rows[cell.y].resize(cell.x, NONE.to_owned());
            rows[cell.y].push(format!("{escape}{text}"));
        }
        rows.iter().map(|words| words.join(" ")).collect()
    }

    /// Each label after its cell.
    pub fn all(&self) -> &[(Point, String)] {
        &self.0
    }

    /// The label of `cell`, if it has one.
    pub fn at(&self, cell: Point) -> Option<&str> {
        let index = self.0.binary_search_by_key(&cell, |&(cell, _)| cell).ok()?;
        Some(&self.0[index].1)
    }

    /// Drops the labels of the cells that `keeps` refuses.
    pub fn retain(&mut self, keeps: impl Fn(Point) -> bool) {
        self.0.retain(|&(cell, _)| keeps(cell));
    }
}

pub(super) fn outside(cell: Point) -> TilingError {
    TilingError::LabelOutside { row: cell.y + 1, column: cell.x + 1 }
}
