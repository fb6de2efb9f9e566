//! Finding tilings, one after another.

mod cover;
mod guide;
mod walk;

use std::ops::Range;

use self::walk::{Event, Walk};
use super::problem::{Dealer, Problem};
use super::{Counter, Document, Obstacle, Placement};
use crate::{Error, Job};

/// Most searches are over by this many microseconds, and need no counter beside them.
const HEAD_START: u64 = 20_000;
const COUNTER_MEMORY: usize = 96 << 20;

/// What a [`Search`] found. No tiling and no obstacle means that it was stopped.
///
/// ```
/// use popomino_core::tiling::{Document, Search, parse_pieces};
/// use popomino_core::{Grid, Job};
///
/// let mut document = Document::new(Grid::filled(2, 2, true))?;
/// document.pieces = parse_pieces("I2:2")?;
/// let found = Search::new(&document, 0..10)?.run();
/// assert_eq!((found.tilings.len(), found.exhausted, found.obstacle), (2, true, None));
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Each holds the pieces other than the clues, as [`Document::placed`] does.
    pub tilings: Vec<Vec<Placement>>,
    /// Whether it is certain that no tiling comes after these.
    pub exhausted: bool,
    /// Given only when it is certain that there is no tiling at all.
    pub obstacle: Option<Obstacle>,
}

/// The job of finding a document's tilings. They come in the same order every time, each once.
///
/// ```
/// use popomino_core::Job;
/// use popomino_core::tiling::{Document, Search};
///
/// let mut document = Document::default();
/// document.placed = Search::new(&document, 0..1)?.run().tilings.remove(0);
/// assert!(document.is_complete());
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Search {
    wanted: Range<usize>,
    /// `None` once the search is over.
    walk: Option<Walk>,
    /// Shares the time until a tiling is known to exist: it is far quicker to show that none does.
    counter: Option<Counter>,
    dealer: Dealer,
    microseconds: u64,
    found: Found,
}

impl Search {
    /// Looks for the tilings at the `wanted` places in the order, counting from 0. The document's
    /// placed pieces play no part.
    ///
    /// # Errors
    ///
    /// If the document is not [valid](Document::validate).
    pub fn new(document: &Document, wanted: Range<usize>) -> Result<Self, Error> {
        let counter = Counter::plain(document, COUNTER_MEMORY)?;
        let problem = Problem::new(document);
        let obstacle = Obstacle::find(document, &problem);
        Ok(Self {
            walk: (obstacle.is_none() && !wanted.is_empty()).then(|| Walk::new(&problem)),
            wanted,
            counter: Some(counter),
            dealer: Dealer::new(document),
            microseconds: 0,
            found: Found { tilings: Vec::new(), exhausted: obstacle.is_some(), obstacle },
        })
    }

    /// Looks for one tiling that keeps the placed pieces where they are. It holds only the rest.
    #[doc(hidden)]
    pub fn completing(document: &Document) -> Result<Self, Error> {
        let mut fixed = document.clone();
        fixed.clues.append(&mut fixed.placed);
        Self::new(&fixed, 0..1)
    }

    /// Whether it has any of the wanted tilings yet.
    #[doc(hidden)]
    pub fn has_found_any(&self) -> bool {
        !self.found.tilings.is_empty()
    }

    fn walk_on(&mut self, budget: u64) {
        let mut nanoseconds = 0;
        while let Some(walk) = self.walk.as_mut().filter(|_| nanoseconds / 1000 <= budget) {
            let event = walk.advance();
            nanoseconds += walk.take_effort();
            let count = walk.found;
            match event {
                Event::Nothing => {}
                Event::End => self.end(count),
                Event::Tiling => {
                    self.counter = None;
                    if count > self.wanted.start {
                        self.found.tilings.push(self.dealer.deal(walk.pieces()));
                    }
                    if count == self.wanted.end {
                        self.walk = None;
                    }
                }
            }
        }
    }

    fn count_on(&mut self, budget: u64) {
        let Some(counter) = &mut self.counter else { return };
        let is_done = counter.step(budget);
        if counter.has_found_any() {
            self.counter = None;
        } else if is_done {
            self.end(0);
        }
    }

    fn end(&mut self, count: usize) {
        self.walk = None;
        self.found.exhausted = true;
        self.found.obstacle = (count == 0).then_some(Obstacle::Exhausted);
    }
}

impl Job for Search {
    type Output = Found;

    fn step(&mut self, budget: u64) -> bool {
        self.walk_on(budget / 2);
        self.microseconds += budget / 2 + 1;
        if self.walk.is_some() && self.microseconds > HEAD_START {
            self.count_on(budget / 2);
        }
        self.walk.is_none()
    }

    /// How near it is to having tried everything. A tiling may turn up at any time before that.
    fn progress(&self) -> f64 {
        match self.walk {
            Some(_) => self.counter.as_ref().map_or(0.0, Counter::progress),
            None => 1.0,
        }
    }

    fn finish(self) -> Found {
        self.found
    }
}
