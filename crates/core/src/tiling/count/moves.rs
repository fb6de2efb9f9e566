//! The cells of a problem in one line, and the moves that cover them.

use rustc_hash::FxHashMap;

use crate::Point;
use crate::tiling::cells::{Cells, cells_at};
use crate::tiling::forms::{Spot, Tiling};
use crate::tiling::problem::Problem;
use crate::tiling::symmetry::Symmetry;

/// Past these, the symmetric tilings are not counted: a problem of that size has no end anyway.
const MAX_FOLDED_MOVES: usize = 8192;
const MAX_FOLDED_CELLS: usize = 4_000_000;

/// Numbers the cells line by line. Lines run along the short side, so that few cells are ever half
/// done, and each ends in a wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scan {
    first: Point,
    by_columns: bool,
    /// From one line to the next.
    pub stride: usize,
    pub length: usize,
}

impl Scan {
    pub fn of(cells: &Cells) -> Self {
        let ((first, _), (width, height)) = (cells.bounds().unwrap_or_default(), cells.extent());
        let (mut in_row, mut in_column) = (vec![0_usize; height], vec![0_usize; width]);
        for cell in cells.points() {
            in_row[cell.y - first.y] += 1;
            in_column[cell.x - first.x] += 1;
        }
        let crowding = |lines: &[usize]| lines.iter().map(|cells| cells.pow(3)).sum::<usize>();
        let by_columns = crowding(&in_column) < crowding(&in_row);
        let (across, lines) = if by_columns { (height, width) } else { (width, height) };
        Self { first, by_columns, stride: across + 1, length: (across + 1) * lines }
    }

    fn position(&self, cell: Point) -> usize {
        let (x, y) = (cell.x - self.first.x, cell.y - self.first.y);
        if self.by_columns { x * self.stride + y } else { y * self.stride + x }
    }

    /// The cell at a position that is no wall.
    fn cell(&self, position: usize) -> Point {
        let (line, along) = (position / self.stride, position % self.stride);
        let (x, y) = if self.by_columns { (line, along) } else { (along, line) };
        Point::new(self.first.x + x, self.first.y + y)
    }

    /// In increasing order.
    pub fn positions(&self, cells: &[Point]) -> Vec<usize> {
        let mut positions: Vec<usize> = cells.iter().map(|&cell| self.position(cell)).collect();
        positions.sort_unstable();
        positions
    }
}

/// One piece laid, or under a symmetry, a piece and all its images.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Move {
    /// The positions covered, from the first of them.
    pub offsets: Vec<usize>,
    /// The kind of each piece used.
    pub kinds: Vec<usize>,
}

impl Move {
    fn new(positions: &[usize], kinds: Vec<usize>) -> Self {
        Self { offsets: positions.iter().map(|position| position - positions[0]).collect(), kinds }
    }
}

#[derive(Debug)]
pub(super) struct Moves {
    symmetry: Symmetry,
    pub scan: Scan,
    /// Whether each position is to be covered.
    pub open: Vec<bool>,
    pub list: Vec<Move>,
    /// For each 64 moves and each position, a bit for every move that may start there.
    pub starts: Vec<Vec<u64>>,
    /// No move covers fewer cells that are joined. Folding takes cells apart.
    pub smallest_piece: usize,
    /// For each plain move but a gap, its form, and how far past its corner it starts.
    origins: Vec<Option<(usize, usize)>>,
}

impl Moves {
    /// The moves that build the tilings which `symmetry` leaves unchanged, unless they are too many.
    pub fn new(problem: &Problem, symmetry: Symmetry) -> Option<Self> {
        let scan = Scan::of(&problem.cells);
        let mut moves = Self {
            symmetry,
            scan,
            open: vec![false; scan.length],
            list: Vec::new(),
            starts: Vec::new(),
            smallest_piece: 1,
            origins: Vec::new(),
        };
        if symmetry.is_identity() {
            moves.add_plain(problem);
        } else {
            moves.add_folded(problem)?;
        }
        Some(moves)
    }

    /// The middle cell of a folded region, for one, often has no move.
    pub fn can_cover_all(&self) -> bool {
        let is_covered = |position: usize| {
            self.list.iter().enumerate().any(|(index, step)| {
                let mut starts = step.offsets.iter().filter_map(|&to| position.checked_sub(to));
                starts.any(|start| self.may_start(index, start))
            })
        };
        (0..self.scan.length).filter(|&position| self.open[position]).all(is_covered)
    }

    fn may_start(&self, index: usize, start: usize) -> bool {
        self.starts[index / 64][start] >> (index % 64) & 1 == 1
    }

    /// Whether each kind that every tiling uses has a move.
    pub fn has_all_needed(&self, problem: &Problem) -> bool {
        let has_move = |(kind, _)| self.list.iter().any(|step| step.kinds.contains(&kind));
        problem.needed_kinds().all(has_move)
    }

    /// The piece that a plain move lays at `start`. `None` for a gap.
    pub fn spot(&self, index: usize, start: usize) -> Option<Spot> {
        let (form, lead) = self.origins[index]?;
        Some(Spot::new(form, self.scan.cell(start - lead)))
    }

    /// The pieces that some moves stand for, each of which is given by its index and its start.
    pub fn pieces(&self, problem: &Problem, made: impl Iterator<Item = (usize, usize)>) -> Tiling {
        if self.symmetry.is_identity() {
            return made.filter_map(|(index, start)| self.spot(index, start)).collect();
        }
        let mut wanted: FxHashMap<usize, &Move> =
            made.map(|(index, start)| (start, &self.list[index])).collect();
        let mut tiling = Tiling::new();
        for (index, kind) in problem.kinds.iter().enumerate().filter(|(_, kind)| !kind.is_gap) {
            for (form, at) in problem.places(kind) {
                let orbit = self.symmetry.orbit(cells_at(form, at).collect());
                let Some(positions) = self.fold(&orbit) else { continue };
                // Only turns are unfolded, and those keep a piece's kind.
                let folded = Move::new(&positions, vec![index; orbit.len()]);
                if wanted.get(&positions[0]) == Some(&&folded) {
                    wanted.remove(&positions[0]);
                    tiling.extend(orbit.iter().filter_map(|cells| problem.forms.spot_over(cells)));
                }
            }
        }
        tiling
    }

    fn add_plain(&mut self, problem: &Problem) {
        problem.cells.points().for_each(|cell| self.open[self.scan.position(cell)] = true);
        self.smallest_piece = problem.kinds.iter().map(|kind| kind.size).min().unwrap_or(1);
        for (index, kind) in problem.kinds.iter().enumerate() {
            for form in &kind.forms {
                let corners = problem.cells.places_for(form);
                let Some(sample) = corners.points().next() else { continue };
                let positions = self.scan.positions(&cells_at(form, sample).collect::<Vec<_>>());
                let lead = positions[0] - self.scan.position(sample);
                let added = self.add(Move::new(&positions, vec![index]));
                let number = problem.forms.number(form).filter(|_| !kind.is_gap);
                self.origins.push(number.map(|number| (number, lead)));
                corners.points().for_each(|at| self.allow(added, self.scan.position(at) + lead));
            }
        }
    }

    /// Folds the region, so that a cell stands for all its images.
    fn add_folded(&mut self, problem: &Problem) -> Option<()> {
        let symmetry = self.symmetry;
        if problem.cells_in_all_places() > MAX_FOLDED_CELLS {
            return None;
        }
        for cell in problem.cells.points() {
            self.open[self.scan.positions(&symmetry.orbit(vec![cell]).concat())[0]] = true;
        }
        let mut known = FxHashMap::default();
        let images = problem.kinds.iter().map(|kind| problem.image_of(kind, symmetry.pose));
        let images: Vec<usize> = images.collect::<Option<_>>()?;
        for (index, kind) in problem.kinds.iter().enumerate() {
            for (form, at) in problem.places(kind) {
                let orbit = symmetry.orbit(cells_at(form, at).collect());
                let kinds = std::iter::successors(Some(index), |&last| Some(images[last]));
                let kinds: Vec<usize> = kinds.take(orbit.len()).collect();
                let copies = kinds.iter().filter(|&&used| used == index).count();
                if let Some(positions) = self.fold(&orbit).filter(|_| copies <= kind.count) {
                    self.add_once_more(&mut known, Move::new(&positions, kinds), positions[0]);
                }
            }
            if self.list.len() > MAX_FOLDED_MOVES {
                return None;
            }
        }
        Some(())
    }

    /// The open positions of an orbit. It has none if its pieces overlap, and is only taken up from
    /// the first of them.
    fn fold(&self, orbit: &[Vec<Point>]) -> Option<Vec<usize>> {
        if orbit.iter().any(|image| *image < orbit[0]) {
            return None;
        }
        let mut positions = self.scan.positions(&orbit.concat());
        if positions.array_windows().any(|[one, next]| one == next) {
            return None;
        }
        positions.retain(|&position| self.open[position]);
        Some(positions)
    }

    /// Different orbits can fold to one move at one start. Each needs a copy of its own.
    fn add_once_more(&mut self, known: &mut FxHashMap<Move, Vec<usize>>, new: Move, start: usize) {
        let copies = known.entry(new.clone()).or_default();
        let is_unused = |&copy: &usize| !self.may_start(copy, start);
        let copy = copies.iter().copied().find(is_unused).unwrap_or_else(|| {
            copies.push(self.list.len());
            self.add(new)
        });
        self.allow(copy, start);
    }

    fn add(&mut self, new: Move) -> usize {
        if self.list.len().is_multiple_of(64) {
            self.starts.push(vec![0; self.scan.length]);
        }
        self.list.push(new);
        self.list.len() - 1
    }

    fn allow(&mut self, index: usize, start: usize) {
        self.starts[index / 64][start] |= 1 << (index % 64);
    }

    /// The most positions that a move reaches over.
    pub fn span(&self) -> usize {
        let lasts = self.list.iter().filter_map(|step| step.offsets.last());
        lasts.max().map_or(0, |last| last + 1)
    }
}
