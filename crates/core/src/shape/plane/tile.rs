//! A shape made ready for searching: the ways to cover a cell with it, and which a copy rules out.

use super::motion::{Motion, Vector, pinned};
use crate::Grid;
use crate::pose::Pose;

const WORD: usize = u64::BITS as usize;
/// At this many cells times the square of the span, a tile's shadows take some 15 MB and a fraction
/// of a second to make.
const LARGEST_BULK: usize = 200_000;

/// A set of the ways to cover one cell, as bits.
pub(super) type Ways = [u64];

#[derive(Debug)]
pub(super) struct Tile {
    pub cells: Vec<Vector>,
    /// The cells outside it that touch it, if only at a corner.
    pub halo: Vec<Vector>,
    /// The longer side of its box.
    pub span: i32,
    /// The different copies that cover the origin.
    ways: Vec<Motion>,
    /// The set that holds all of `ways`.
    pub every_way: Vec<u64>,
    /// For each turn, what a copy leaves to the cells about it.
    shadows: Vec<Shadow>,
}

/// The ways that do not overlap one copy, for each cell of a box outside which none does.
#[derive(Debug)]
struct Shadow {
    corner: Vector,
    width: usize,
    height: usize,
    ways: Vec<u64>,
}

impl Tile {
    /// Whether a shape is small enough to be searched.
    pub fn is_affordable(cells: &[Vector]) -> bool {
        cells.len() * span(cells).pow(2) as usize <= LARGEST_BULK
    }

    pub fn new(cells: &[Vector]) -> Self {
        let around = || (-1..=1).flat_map(|y| (-1..=1).map(move |x| Vector::new(x, y)));
        let mut halo: Vec<_> =
            cells.iter().flat_map(|&cell| around().map(move |step| cell + step)).collect();
        halo.sort_unstable();
        halo.dedup();
        halo.retain(|cell| !cells.contains(cell));

        let (mut turns, mut images) = (Vec::new(), Vec::new());
        for turn in Pose::all(true) {
            let image = pinned(cells.iter().map(|&cell| cell.turned(turn)));
            if !images.contains(&image) {
                images.push(image);
                turns.push(turn);
            }
        }
        let covering =
            |&turn| cells.iter().map(move |&cell| Motion::taking(cell, Vector::default(), turn));
        let ways: Vec<Motion> = turns.iter().flat_map(covering).collect();
        let mut every_way = vec![0; ways.len().div_ceil(WORD)];
        (0..ways.len()).for_each(|way| every_way[way / WORD] |= 1 << (way % WORD));

        let span = span(cells);
        let mut tile =
            Self { cells: cells.to_vec(), halo, span, ways, every_way, shadows: Vec::new() };
        tile.shadows = Pose::all(true).map(|turn| tile.shadow(turn, &turns)).collect();
        tile
    }

    /// The shadow of the copy with `turn`. `others` are the turns that the ways were made from.
    fn shadow(&self, turn: Pose, others: &[Pose]) -> Shadow {
        let turned =
            |turn: Pose| self.cells.iter().map(|&cell| cell.turned(turn)).collect::<Vec<_>>();
        let copy = turned(turn);
        let (low, high) = Vector::bounds(copy.iter().copied());
        let margin = Vector::new(self.span - 1, self.span - 1);
        let corner = low - margin;
        let last = (high + margin).seen_from(corner);
        let width = last.x + 1;
        let height = last.y + 1;
        let words = self.every_way.len();
        let mut ways = self.every_way.repeat(width * height);

        for (index, other) in others.iter().map(|&other| turned(other)).enumerate() {
            // An overlapping copy is known by where its first cell lies.
            let mut unseen = Grid::filled(width, height, true);
            let firsts = copy.iter().flat_map(|&met| other.iter().map(move |&cell| met - cell));
            for shift in firsts {
                if !std::mem::take(&mut unseen[(other[0] + shift).seen_from(corner)]) {
                    continue;
                }
                for (way, &cell) in (index * other.len()..).zip(&other) {
                    let at = (cell + shift).seen_from(corner);
                    ways[(at.y * width + at.x) * words + way / WORD] &= !(1 << (way % WORD));
                }
            }
        }
        Shadow { corner, width, height, ways }
    }

    /// Takes from the `ways` to cover `cell` those that would overlap `copy`.
    pub fn rule_out(&self, ways: &mut Ways, cell: Vector, copy: Motion) {
        let shadow = &self.shadows[copy.turn.0];
        let at = (cell - copy.shift).seen_from(shadow.corner);
        if at.x < shadow.width && at.y < shadow.height {
            let left = &shadow.ways[(at.y * shadow.width + at.x) * ways.len()..];
            ways.iter_mut().zip(left).for_each(|(word, left)| *word &= left);
        }
    }

    /// Takes the first of the `ways` to cover `cell`, and gives its copy.
    pub fn take(&self, ways: &mut Ways, cell: Vector) -> Option<Motion> {
        let (index, word) = ways.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let way = self.ways[index * WORD + word.trailing_zeros() as usize];
        *word &= *word - 1;
        Some(Motion { shift: way.shift + cell, ..way })
    }

    /// Every copy that shares an edge with the shape and does not overlap it.
    pub fn neighbors(&self) -> Vec<Motion> {
        let is_beside =
            |&cell: &Vector| Vector::STEPS.iter().any(|&step| self.cells.contains(&(cell + step)));
        let beside: Vec<Vector> = self.halo.iter().copied().filter(is_beside).collect();
        let mut neighbors = Vec::new();
        for (index, &cell) in beside.iter().enumerate() {
            let mut ways = self.every_way.clone();
            self.rule_out(&mut ways, cell, Motion::default());
            let is_new = |copy: &Motion| {
                copy.of_all(&self.cells).all(|cell| beside[..index].binary_search(&cell).is_err())
            };
            neighbors.extend(std::iter::from_fn(|| self.take(&mut ways, cell)).filter(is_new));
        }
        neighbors
    }
}

/// The longer side of the box around `cells`.
fn span(cells: &[Vector]) -> i32 {
    let (low, high) = Vector::bounds(cells.iter().copied());
    (high.x - low.x).max(high.y - low.y) + 1
}
