//! Counting shapes without visiting them: the transfer matrix method.
//!
//! The cells of a [`Strip`] are decided one at a time, in reading order. Half-drawn shapes that
//! end in the same [`Frontier`](frontier::Frontier) can be finished in the same ways, so only
//! their number is kept, by size. A size is dropped as soon as it leaves too few cells to
//! finish with, which [`bridges`] works out. That pruning is due to Iwan Jensen.

mod bridges;
mod frontier;
mod layer;
mod strip;
mod ways;

use bridges::Price;
use layer::{Layer, Move};
pub(super) use strip::Strip;
use ways::Ways;

/// The frontiers swept in one call of [`Sweep::advance`].
const BATCH: usize = 1024;

/// The count of one strip, under way.
#[derive(Debug)]
pub(super) struct Sweep {
    strip: Strip,
    n: u8,
    /// The frontiers met so far, by the column that is decided next.
    layers: Vec<Layer>,
    /// The cell being decided. The first row is row 1.
    row: u32,
    column: u32,
    /// The shapes before that cell is decided, and after.
    before: Ways,
    after: Ways,
    /// How many frontiers of `before` have been carried over to `after`.
    swept: usize,
    /// The finished shapes, by size.
    pub totals: Vec<u64>,
}

impl Sweep {
    pub fn new(strip: Strip, n: usize) -> Self {
        let mut layers: Vec<Layer> = (0..strip.width()).map(|_| Layer::default()).collect();
        let mut before = Ways::default();
        before.add(layers[0].number(strip.start()), 0, 0, &[1]);
        let (after, totals) = (Ways::default(), vec![0; n + 1]);
        Self { strip, n: n as u8, layers, row: 1, column: 0, before, after, swept: 0, totals }
    }

    pub fn is_done(&self) -> bool {
        self.before.is_empty()
    }

    /// Sweeps a batch of frontiers, and returns about how many nanoseconds that takes.
    pub fn advance(&mut self) -> u64 {
        let batch = self.swept..self.before.len().min(self.swept + BATCH);
        let new = self.price_moves(batch.end);
        for number in batch.clone() {
            self.carry(number);
        }
        self.swept = batch.end;
        if self.swept == self.before.len() {
            self.next_cell();
        }
        100 + 35 * batch.len() as u64 + 300 * new as u64
    }

    /// The row and column of the cell after the one being decided.
    fn next_position(&self) -> (u32, u32) {
        if self.column + 1 == self.strip.width() {
            (self.row + 1, 0)
        } else {
            (self.row, self.column + 1)
        }
    }

    /// Prices the moves of the new frontiers numbered below `end`, and says how many there were.
    fn price_moves(&mut self, end: usize) -> usize {
        let (_, next_column) = self.next_position();
        let layer = &mut self.layers[self.column as usize];
        let new = layer.moves.len()..end;
        for number in new.clone() {
            let frontier = layer.frontier(number);
            layer.moves.push([false, true].map(|fill| {
                match self.strip.advance(frontier, self.column, fill) {
                    Some(next) => Move::new(self.strip.price(next, next_column)),
                    None => Move::DEAD_END,
                }
            }));
        }
        new.len()
    }

    /// Carries one frontier's shapes over the cell, both left empty and filled.
    fn carry(&mut self, number: usize) {
        let (smallest, counts) = self.before.get(number);
        if counts.is_empty() {
            return;
        }
        let (next_row, next_column) = self.next_position();
        let rows_missing = self.strip.least_height().saturating_sub(next_row) as u8;
        let (here, there) = (self.column as usize, next_column as usize);
        for fill in [false, true] {
            let step = self.layers[here].moves[number][usize::from(fill)];
            let smallest = smallest + if fill { self.strip.weight(self.column) } else { 0 };
            let reserve = reserve(step.price(), rows_missing);
            if smallest + reserve > self.n {
                continue;
            }
            let target = step.target().unwrap_or_else(|| {
                let next =
                    self.strip.advance(self.layers[here].frontier(number), self.column, fill);
                let target = self.layers[there].number(next.expect("dead ends cost too much"));
                self.layers[here].moves[number][usize::from(fill)].set_target(target);
                target
            });
            self.after.add(target, smallest, self.n - reserve, counts);
        }
    }

    fn next_cell(&mut self) {
        std::mem::swap(&mut self.before, &mut self.after);
        (self.row, self.column) = self.next_position();
        self.swept = 0;
        self.after.reset(self.layers[self.next_position().1 as usize].len());
        if self.column == 0 {
            self.collect_finished(self.row - 1);
        }
    }

    /// Counts the shapes that can end with the row just swept.
    fn collect_finished(&mut self, height: u32) {
        let copies = self.strip.copies(height);
        for number in 0..self.before.len() {
            if self.layers[0].frontier(number).is_finished() {
                let (smallest, counts) = self.before.get(number);
                for (total, count) in self.totals.iter_mut().skip(smallest.into()).zip(counts) {
                    *total += copies * count;
                }
            }
        }
    }
}

/// The cells that a shape must keep in hand to build bridges at `price` and to grow
/// `rows_missing` rows beyond the one being swept.
fn reserve(price: Price, rows_missing: u8) -> u8 {
    price.cells + rows_missing.saturating_sub(u8::from(!price.shallow))
}
