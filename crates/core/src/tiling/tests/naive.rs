//! What the solvers must agree with: searches that have no tricks.

use std::collections::{BTreeSet, HashMap};

use crate::shape::Shape;
use crate::tiling::{Document, Goal, Supply};
use crate::{Grid, Point};

/// The cells of each piece.
pub(super) type Partition = BTreeSet<Vec<Point>>;

pub(super) fn partition(document: &Document) -> Partition {
    document.placements().map(|placement| placement.cells(&document.pieces)).collect()
}

/// The open cells, and how many copies of each piece are used.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Position(Grid<bool>, Vec<usize>);

impl Position {
    fn after(&self, piece: Option<usize>, cells: &[Point]) -> Self {
        let Self(mut open, mut used) = self.clone();
        cells.iter().for_each(|&cell| open[cell] = false);
        piece.into_iter().for_each(|piece| used[piece] += 1);
        Self(open, used)
    }
}

/// Leaves the first open cell empty, or covers it with every piece in every way.
pub(super) struct Naive<'a> {
    document: &'a Document,
    forms: Vec<Vec<Shape>>,
    /// The most that can be added to the positions met so far.
    known: HashMap<Position, u64>,
}

impl<'a> Naive<'a> {
    pub fn tilings(document: &'a Document) -> BTreeSet<Partition> {
        let (naive, start) = Self::new(document);
        let tilings = naive.finishes(&start, document.gap_count()).into_iter();
        tilings.map(|laid| &laid | &partition(document)).collect()
    }

    /// What the best packing is worth.
    pub fn most(document: &'a Document) -> u64 {
        let (mut naive, start) = Self::new(document);
        document.value() + naive.most_from(start)
    }

    fn new(document: &'a Document) -> (Self, Position) {
        let mut start = Position(document.region.clone(), vec![0; document.pieces.len()]);
        for clue in &document.clues {
            start = start.after(Some(clue.piece), &clue.cells(&document.pieces));
        }
        let forms = document.pieces.iter().map(|piece| document.forms_of(&piece.shape)).collect();
        (Self { document, forms, known: HashMap::new() }, start)
    }

    fn finishes(&self, position: &Position, gaps: usize) -> BTreeSet<Partition> {
        let Position(open, used) = position;
        let Some(cell) = open.points().find(|&cell| open[cell]) else {
            let mut copies = self.document.pieces.iter().zip(used);
            let has_all = copies.all(|(piece, &used)| used >= piece.supply.limit().unwrap_or(1));
            let is_tiled = has_all || matches!(self.document.goal(), Goal::Cover | Goal::Fit);
            return BTreeSet::from_iter(is_tiled.then(Partition::new));
        };
        let mut finishes = BTreeSet::new();
        if gaps > 0 {
            finishes = self.finishes(&position.after(None, &[cell]), gaps - 1);
        }
        for (piece, cells) in self.ways_to_cover(position, cell) {
            for mut finish in self.finishes(&position.after(Some(piece), &cells), gaps) {
                finish.insert(cells.clone());
                finishes.insert(finish);
            }
        }
        finishes
    }

    fn most_from(&mut self, position: Position) -> u64 {
        if let Some(&most) = self.known.get(&position) {
            return most;
        }
        let Some(cell) = position.0.points().find(|&cell| position.0[cell]) else { return 0 };
        let mut most = self.most_from(position.after(None, &[cell]));
        for (piece, cells) in self.ways_to_cover(&position, cell) {
            let rest = self.most_from(position.after(Some(piece), &cells));
            most = most.max(self.document.pieces[piece].worth() + rest);
        }
        self.known.insert(position, most);
        most
    }

    fn ways_to_cover(
        &self,
        Position(open, used): &Position,
        cell: Point,
    ) -> Vec<(usize, Vec<Point>)> {
        let fitted = |form: &Shape| -> Option<Vec<Point>> {
            let left = cell.x.checked_sub(form.cells().next()?.x)?;
            let cells = form.cells().map(|own| Point::new(left + own.x, cell.y + own.y));
            cells.map(|at| open.get(at)?.then_some(at)).collect()
        };
        let is_left =
            |&piece: &usize| self.document.pieces[piece].supply != Supply::Count(used[piece]);
        let ways =
            |piece: usize| self.forms[piece].iter().filter_map(fitted).map(move |it| (piece, it));
        (0..used.len()).filter(is_left).flat_map(ways).collect()
    }
}

/// Turns and flips a partition of the region, and moves it back to the corner with the region.
fn image(document: &Document, pieces: &Partition, symmetry: usize) -> Partition {
    let turn = |cell: Point| {
        let (x, y) = if symmetry & 4 == 0 { (cell.x, cell.y) } else { (cell.y, cell.x) };
        Point::new([x, 64 - x][symmetry & 1], [y, 64 - y][symmetry >> 1 & 1])
    };
    let region = Vec::from_iter(region_of(document).into_iter().map(turn));
    let (left, top) = (region.iter().map(|at| at.x).min(), region.iter().map(|at| at.y).min());
    let moved = |cell: Point| Point::new(cell.x - left.unwrap(), cell.y - top.unwrap());
    let sorted = |piece: &Vec<Point>| BTreeSet::from_iter(piece.iter().map(|&at| moved(turn(at))));
    pieces.iter().map(|piece| Vec::from_iter(sorted(piece))).collect()
}

fn region_of(document: &Document) -> Vec<Point> {
    document.region.points().filter(|&cell| document.region[cell]).collect()
}

/// The least image of each tiling, under the turns and mirrors of the region with its clues.
pub(super) fn classes(document: &Document, tilings: &BTreeSet<Partition>) -> BTreeSet<Partition> {
    let keeps = |symmetry, pieces| image(document, pieces, symmetry) == image(document, pieces, 0);
    let (region, clues) = (Partition::from([region_of(document)]), partition(document));
    let symmetries = Vec::from_iter((0..8).filter(|&s| keeps(s, &region) && keeps(s, &clues)));
    let least = |tiling| symmetries.iter().map(|&symmetry| image(document, tiling, symmetry)).min();
    tilings.iter().filter_map(least).collect()
}
