//! Laying the parts close together. Each slides up the sheet until it nearly meets another.

use std::cmp::Reverse;

use popomino_core::Point;

use super::parts::Part;
use super::sizes::Sizes;
use crate::Position;

/// The least that stays between two cuts, and around them all.
const WEB: f32 = 2.0;
const MOST_STEPS_IN_CELL: usize = 8;
/// The width of a cutter's bed over its depth.
const BED: f32 = 1.6;
/// The widths to try, against that of a bed with no waste.
const WIDTHS: [f32; 6] = [0.9, 1.0, 1.1, 1.2, 1.3, 1.45];

#[derive(Debug)]
pub(super) struct Sheet<'a> {
    pub width: u32,
    pub height: u32,
    /// Each with the place of its 0, 0.
    pub parts: Vec<(&'a Part, Position)>,
}

/// A part as seen from above and below. Lengths are in steps, and parts stay a step apart.
struct Profile<'a> {
    part: &'a Part,
    rim: i32,
    /// For each column, its first step and the one after its last.
    columns: Vec<(i32, i32)>,
    height: i32,
}

impl<'a> Profile<'a> {
    fn new(part: &'a Part, steps_in_cell: usize, step: f32) -> Self {
        let rim = (part.rim / step).ceil() as i32;
        let (cells, steps) = (&part.cells, |cells: usize| (cells * steps_in_cell) as i32);
        let column = |at: i32| {
            let x = ((at - rim).max(0) as usize / steps_in_cell).min(cells.width() - 1);
            let rows = || (0..cells.height()).filter(|&y| cells[Point::new(x, y)]);
            let (first, last) = (rows().next().unwrap_or(0), rows().next_back().unwrap_or(0));
            (steps(first), steps(last + 1) + 2 * rim)
        };
        let columns = (0..steps(cells.width()) + 2 * rim).map(column).collect();
        Self { part, rim, columns, height: steps(cells.height()) + 2 * rim }
    }

    fn area(&self) -> i32 {
        self.columns.iter().map(|(top, bottom)| bottom - top).sum()
    }

    /// Where it can come to rest under `skyline`, as its top and its left.
    fn places(&self, skyline: &[i32]) -> impl Iterator<Item = (i32, usize)> {
        let top_under = |taken: &[i32]| {
            taken.iter().zip(&self.columns).map(|(free, (top, _))| free - top).fold(0, i32::max)
        };
        skyline.windows(self.columns.len()).map(top_under).zip(0..)
    }
}

/// Lays each part in one of its ways, on the smallest bed that it finds.
pub(super) fn nest(parts: &[Vec<Part>], sizes: Sizes) -> Sheet<'_> {
    let steps_in_cell = ((sizes.cell / (WEB + sizes.kerf)) as usize).clamp(1, MOST_STEPS_IN_CELL);
    let step = sizes.cell / steps_in_cell as f32;
    let profile = |part| Profile::new(part, steps_in_cell, step);
    let mut parts: Vec<Vec<_>> =
        parts.iter().map(|ways| ways.iter().map(profile).collect()).collect();
    let plate = parts[0][0].columns.len();
    parts.sort_by_key(|ways| Reverse(ways[0].area()));

    let area: i32 = parts.iter().map(|ways| ways[0].area()).sum();
    let widest = parts.iter().map(|ways| ways[0].columns.len()).fold(0, usize::max);
    let widths = WIDTHS.map(|share| (share * (area as f32 * BED).sqrt()) as usize);
    let sheets = widths.into_iter().chain([2 * plate + 1]);
    let bed = |sheet: &Sheet| sheet.width.max((sheet.height as f32 * BED) as u32);
    let best = sheets.map(|width| lay(&parts, width.max(widest), step)).min_by_key(bed);
    best.expect("there are widths to try")
}

fn lay<'a>(parts: &[Vec<Profile<'a>>], width: usize, step: f32) -> Sheet<'a> {
    // For each column, the first step that is free.
    let mut skyline = vec![0; width];
    let (mut laid, mut right, mut bottom) = (Vec::new(), 0, 0);
    for ways in parts {
        let places = ways.iter().flat_map(|way| way.places(&skyline).map(move |at| (way, at)));
        let best = places.min_by_key(|&(way, (top, left))| (top + way.height, left));
        let (way, (top, left)) = best.expect("the sheet is as wide as any part");
        for (column, &(_, end)) in (left..).zip(&way.columns) {
            let nearby = &mut skyline[column.saturating_sub(1)..width.min(column + 2)];
            nearby.iter_mut().for_each(|free| *free = (top + end + 1).max(*free));
        }
        right = right.max(left + way.columns.len());
        bottom = bottom.max(top + way.height);
        let origin = |steps: i32| WEB + (steps + way.rim) as f32 * step;
        laid.push((way.part, Position::new(origin(left as i32), origin(top))));
    }
    let length = |steps: f32| (steps * step + 2.0 * WEB).ceil() as u32;
    Sheet { width: length(right as f32), height: length(bottom as f32), parts: laid }
}
