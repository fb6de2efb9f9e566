//! The standard board in three vector registers.

use super::bits::{Bits, at_least};
use super::joins::Joins;
use crate::chain::search::engine::Pop;
use crate::chain::{Board, Cell, Color, Pieces, Rules};

/// The three bits that stand for each of the first cells of [`Cell::ALL`], spread over the board.
/// Only nuisance lacks both of the first two, and a hard piece turns to nuisance by losing them.
static PATTERNS: [[Bits; 3]; 8] = {
    let (o, x) = (Bits::NONE, Bits::BOARD);
    [[o, o, o], [x, o, o], [o, x, o], [x, x, o], [x, o, x], [o, x, x], [o, o, x], [x, x, x]]
};

/// The standard board, for running chains fast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    pub(super) planes: [Bits; 3],
}

impl Field {
    /// `None` unless the board is standard, holds only colours, nuisance and hard pieces, and pops
    /// by the default rules.
    pub fn new(board: &Board, rules: &Rules) -> Option<Self> {
        if board.size() != Board::STANDARD_SIZE || !Self::pops_by(rules) {
            return None;
        }
        let mut field = Self::default();
        for point in board.pieces() {
            if board[point].index() >= PATTERNS.len() {
                return None;
            }
            field.fill(Bits::at(point), board[point]);
        }
        Some(field)
    }

    /// For a board that is known to be such.
    pub(crate) fn of(board: &Board) -> Self {
        Self::new(board, &Rules::default()).expect("the board is a standard one")
    }

    pub(crate) fn pops_by(rules: &Rules) -> bool {
        rules.pop() == 4 && !rules.clears_hidden_nuisance()
    }

    /// The same board, for the plain engine.
    pub fn to_board(self) -> Board {
        let mut board = Board::standard();
        for point in self.occupied().points() {
            board[point] = self.cell_at(Bits::at(point));
        }
        board
    }

    #[inline]
    fn cell_at(&self, place: Bits) -> Cell {
        let mut kinds = Cell::ALL[..PATTERNS.len()].iter().copied();
        kinds.find(|&cell| self.cells_of(cell).meets(place)).unwrap_or_default()
    }

    /// Runs the chain to its end, and gives its length.
    #[inline]
    pub fn fire(&mut self) -> usize {
        let mut steps = 0;
        self.run(|_| steps += 1);
        steps
    }

    /// Runs the chain, and shows each step to `observe`.
    #[inline]
    pub(crate) fn run(&mut self, observe: impl FnMut(&FieldPop)) {
        // Each kind of board gets a copy of the loop that looks for no more than it has.
        if self.is_cluttered() {
            *self = self.run_cluttered(observe);
        } else {
            self.run_with::<false, false>(Bits::NONE, observe);
        }
    }

    /// Whether it has nuisance or floating pieces.
    #[inline]
    pub(super) fn is_cluttered(&self) -> bool {
        !(self.nuisance() | self.occupied().gaps()).is_empty()
    }

    /// Kept apart, this leaves the usual loop small enough to be inlined.
    #[inline(never)]
    fn run_cluttered(mut self, observe: impl FnMut(&FieldPop)) -> Self {
        let under_floaters = self.occupied().gaps();
        if self.hard().is_empty() {
            self.run_with::<true, false>(under_floaters, observe);
        } else {
            self.run_with::<true, true>(under_floaters, observe);
        }
        self
    }

    #[inline]
    fn run_with<const NUISANCE: bool, const HARD: bool>(
        &mut self,
        mut under_floaters: Bits,
        mut observe: impl FnMut(&FieldPop),
    ) {
        let mut field = *self;
        while let Some(gone) = field.pop::<NUISANCE, HARD>(&mut observe) {
            (gone | std::mem::take(&mut under_floaters)).close(&mut field.planes);
        }
        *self = field;
    }

    /// Takes out what goes in one step, if anything pops, and gives the cells that it leaves empty.
    #[inline]
    pub(super) fn pop<const NUISANCE: bool, const HARD: bool>(
        &mut self,
        observe: &mut impl FnMut(&FieldPop),
    ) -> Option<Bits> {
        let [a, b, c] = self.planes;
        let soft = if NUISANCE { c & !(a | b) } else { Bits::NONE };
        let hard = if HARD { self.hard() } else { Bits::NONE };
        let popped = Joins::new(self.planes, (a | b) & !hard).popping()?;
        let [once, twice, _] = at_least(popped.sides()).map(|hit| hit & Bits::VISIBLE);
        let cleared = (soft & once) | (hard & twice);
        observe(&FieldPop { field: *self, popped, cleared });
        let (softened, gone) = (popped | (hard & once), popped | cleared);
        self.planes = [a & !softened, b & !softened, c & !gone];
        Some(gone)
    }

    /// As [`pop`](Self::pop) with no branch, for a field that has only colours.
    #[inline]
    pub(super) fn pop_colors(&mut self) -> Bits {
        let [a, b, _] = self.planes;
        let popped = Joins::new(self.planes, a | b).in_fours();
        self.planes = self.planes.map(|plane| plane & !popped);
        popped
    }

    /// Puts `cell` in each of the empty `cells`.
    #[inline]
    pub(crate) fn fill(&mut self, cells: Bits, cell: Cell) {
        for (plane, pattern) in self.planes.iter_mut().zip(PATTERNS[cell.index()]) {
            *plane |= cells & pattern;
        }
    }

    /// Empties `cells` by pushing their columns up. What is pushed past the hidden row is lost.
    #[inline]
    pub(crate) fn make_room(&mut self, mut cells: Bits) {
        while !cells.is_empty() {
            let lowest = cells.lowest();
            lowest.open_gaps(&mut self.planes);
            cells = cells ^ lowest;
        }
    }

    /// Takes the top piece off `column`, and gives its colour if it has one.
    pub(crate) fn unstack(&mut self, column: usize) -> Option<Color> {
        let top = self.occupied().highest() & Bits::column(column);
        let color = self.cell_at(top).color();
        self.planes = self.planes.map(|plane| plane & !top);
        color
    }

    /// The cells that pop in the first step.
    #[inline]
    pub(crate) fn popping(&self) -> Bits {
        self.joins().popping().unwrap_or(Bits::NONE)
    }

    /// Puts `cell` on top of `column`. Above the hidden row it is discarded.
    #[inline]
    pub(crate) fn stack(&mut self, column: usize, cell: Cell) {
        self.fill(self.occupied().landings() & Bits::column(column), cell);
    }

    #[inline]
    pub(crate) fn occupied(&self) -> Bits {
        let [a, b, c] = self.planes;
        a | b | c
    }

    #[inline]
    pub(crate) fn cells_of(&self, cell: Cell) -> Bits {
        let ([a, b, c], [x, y, z]) = (self.planes, PATTERNS[cell.index()]);
        Bits::BOARD & !((a ^ x) | (b ^ y) | (c ^ z))
    }

    #[inline]
    pub(crate) fn pieces(&self, pieces: Pieces) -> Bits {
        match pieces {
            Pieces::All => self.occupied(),
            Pieces::Colored => self.occupied() & !self.nuisance(),
            Pieces::Nuisance => self.nuisance(),
            Pieces::Only(color) => self.cells_of(Cell::Color(color)),
        }
    }

    /// Nuisance, plain or hard.
    #[inline]
    fn nuisance(&self) -> Bits {
        let [a, b, c] = self.planes;
        c & !(a ^ b)
    }

    #[inline]
    fn hard(&self) -> Bits {
        let [a, b, c] = self.planes;
        a & b & c
    }

    /// The coloured cells that have their own colour in the cell which `shift` brings to them.
    #[inline]
    pub(crate) fn alike(&self, shift: impl Fn(Bits) -> Bits) -> Bits {
        let [a, b, c] = self.planes.map(|plane| plane ^ shift(plane));
        self.pieces(Pieces::Colored) & !(a | b | c)
    }

    #[inline]
    pub(crate) fn joins(&self) -> Joins {
        Joins::new(self.planes, self.pieces(Pieces::Colored))
    }
}

/// One step of a field's chain.
#[derive(Debug)]
pub struct FieldPop {
    /// As it was before the step.
    field: Field,
    pub popped: Bits,
    /// The nuisance that goes with them.
    pub cleared: Bits,
}

impl Pop for FieldPop {
    fn colors(&self) -> u16 {
        let pops = |&color: &Color| self.field.cells_of(Cell::Color(color)).meets(self.popped);
        Color::ALL.into_iter().filter(pops).fold(0, |seen, color| seen | 1 << color as u16)
    }

    fn removed(&self, pieces: Pieces) -> usize {
        (self.field.pieces(pieces) & (self.popped | self.cleared)).len()
    }

    fn group_sizes(&self, pieces: Pieces) -> impl Iterator<Item = usize> {
        let joins = self.field.joins();
        let mut rest = self.field.pieces(pieces) & self.popped;
        std::iter::from_fn(move || {
            let group = (!rest.is_empty()).then(|| joins.group_of(rest.first()))?;
            rest = rest ^ group;
            Some(group.len())
        })
    }
}
