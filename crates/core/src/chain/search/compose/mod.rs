//! Composing a board whose chain pops given shapes.
//!
//! The chain is built backwards. Pushing a shape into a board undoes one step, provided that the
//! shape is then the one group that pops. A beam search keeps the flattest boards of each length,
//! and starts again with a wider beam when it runs dry.

mod draft;
#[cfg(test)]
mod tests;

use draft::{Draft, Figure};

use super::simd::{HEIGHT, WIDTH};
use crate::chain::{Board, Rules};
use crate::shape::Shape;
use crate::text::quoted;
use crate::{Error, Job, Random};

crate::messages! {
    /// Why no chain was composed.
    enum ComposeError {
        NoShapes = "compose-no-shapes": "Choose at least one shape.",
        UnknownShape { name: String } = "compose-unknown-shape": "“{name}” is not a shape. Use a name such as T4 or F5, or rows such as 011_110.",
        TooSmall { name: String, least: usize } = "compose-too-small": "{name} cannot pop: a group needs {least} cells.",
        TooLarge { name: String } = "compose-too-large": "{name} does not fit in 6 columns and 12 rows, however it is turned.",
        TooManyCells { cells: usize, limit: usize } = "compose-too-many-cells": "The shapes have {cells} cells; the board holds {limit}.",
        GaveUp { number: usize, name: String } = "compose-gave-up": "The search found no place in the chain for shape {number}, {name}. It does not try every board, so such a chain may still exist.",
    }
}

/// The attempts, in order: how many boards the beam keeps, and whether pieces may be left over.
const ROUNDS: [(usize, bool); 9] = [
    (8, false),
    (32, false),
    (128, false),
    (512, false),
    (32, true),
    (128, true),
    (2048, false),
    (512, true),
    (2048, true),
];
/// In any order, each board is tried with this many of the shapes that are left.
const SHAPES_TRIED: usize = 3;
const MICROSECONDS_PER_SHAPE: u64 = 25;

/// What a [`Composer`] is free to choose.
///
/// ```
/// use popomino_core::chain::search::{ComposeOptions, Composer};
/// use popomino_core::{Job, shape::Shape};
///
/// let shapes = ["T4", "S4", "O4"].map(|name| Shape::from_name(name).unwrap());
/// let mut options = ComposeOptions::default();
/// options.seed = 7;
/// let compose = || Composer::new(&shapes, options)?.run();
/// assert_eq!(compose()?, compose()?);
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ComposeOptions {
    /// Whether the shapes may pop in any order.
    pub any_order: bool,
    /// Whether shapes may only be turned, and not mirrored.
    pub no_flip: bool,
    /// The same seed gives the same board.
    pub seed: u64,
}

/// A search for a standard board that pops the given shapes, one a step. It clears the board
/// where it can, and otherwise leaves over the few pieces that hold shapes up.
///
/// ```
/// use popomino_core::chain::search::{ComposeOptions, Composer};
/// use popomino_core::chain::{Rules, Trace};
/// use popomino_core::{Job, shape::Shape};
///
/// let shapes = ["T4", "O4"].map(|name| Shape::from_name(name).unwrap());
/// let board = Composer::new(&shapes, ComposeOptions::default())?.run()?;
///
/// let trace = Trace::new(board, &Rules::default());
/// assert_eq!(trace.steps[0].groups[0].shape().name(), "T4");
/// assert!(trace.is_all_clear());
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Composer {
    shapes: Vec<Shape>,
    /// The ways to turn each shape.
    figures: Vec<Vec<Figure>>,
    spare_cells: usize,
    any_order: bool,
    random: Random,
    round: usize,
    /// The boards of the current length that have yet to be extended.
    beam: Vec<Draft>,
    longer: Vec<Draft>,
    /// A board with the most shapes of any round.
    longest: Draft,
}

impl Composer {
    /// A search for a chain of `shapes`.
    ///
    /// # Errors
    ///
    /// If there are no shapes, one is too small to pop, or they do not fit on the board.
    pub fn new(shapes: &[Shape], options: ComposeOptions) -> Result<Self, Error> {
        if shapes.is_empty() {
            return Err(ComposeError::NoShapes.into());
        }
        let figures = shapes.iter().map(|shape| figures_of(shape, options.no_flip));
        let figures = figures.collect::<Result<_, _>>()?;
        let (cells, limit) = (shapes.iter().map(Shape::size).sum(), WIDTH * HEIGHT);
        if cells > limit {
            return Err(ComposeError::TooManyCells { cells, limit }.into());
        }
        Ok(Self {
            shapes: shapes.to_vec(),
            figures,
            spare_cells: limit - cells,
            any_order: options.any_order,
            random: Random::new(options.seed),
            round: 0,
            beam: vec![Draft::empty(shapes.len())],
            longer: Vec::new(),
            longest: Draft::empty(shapes.len()),
        })
    }

    /// As [`new`](Self::new), for shapes by [name](Shape::from_name).
    pub fn from_names(names: &[String], options: ComposeOptions) -> Result<Self, Error> {
        let shape = |name: &String| {
            Shape::from_name(name).ok_or_else(|| ComposeError::UnknownShape { name: quoted(name) })
        };
        Self::new(&names.iter().map(shape).collect::<Result<Vec<_>, _>>()?, options)
    }

    fn is_done(&self) -> bool {
        self.longest.unused().next().is_none() || self.round == ROUNDS.len()
    }

    /// Puts each shape that could come next into `draft`, and says how many it tried.
    fn extend(&mut self, draft: &Draft) -> usize {
        let (width, leaves_pieces) = ROUNDS[self.round];
        let most_leftovers = if leaves_pieces { self.spare_cells } else { 0 };
        let mut shapes: Vec<usize> = draft.unused().rev().collect();
        if self.any_order {
            self.random.shuffle(&mut shapes);
            // An empty board takes few shapes, so it is offered all of them.
            shapes.truncate(if draft.is_empty() { shapes.len() } else { SHAPES_TRIED });
        } else {
            shapes.truncate(1);
        }
        for &shape in &shapes {
            for figure in &self.figures[shape] {
                draft.push_in(shape, figure, most_leftovers, &mut self.random, &mut self.longer);
            }
        }
        if self.longer.len() > 8 * width {
            self.keep_best(width);
        }
        shapes.len()
    }

    fn keep_best(&mut self, width: usize) {
        self.longer.sort_by_key(Draft::cost);
        self.longer.truncate(width);
    }

    /// Moves on to the longer boards, or to the next round if there are none.
    fn lengthen(&mut self) {
        self.keep_best(ROUNDS[self.round].0);
        self.beam = std::mem::take(&mut self.longer);
        match self.beam.first() {
            Some(best) if best.unused().count() < self.longest.unused().count() => {
                self.longest = best.clone();
            }
            Some(_) => {}
            None => {
                self.round += 1;
                self.beam.push(Draft::empty(self.figures.len()));
            }
        }
    }
}

fn figures_of(shape: &Shape, no_flip: bool) -> Result<Vec<Figure>, ComposeError> {
    let least = Rules::default().pop();
    if shape.size() < least {
        return Err(ComposeError::TooSmall { name: shape.name(), least });
    }
    let turns = if no_flip { shape.turns() } else { shape.turns_and_flips() };
    let figures: Vec<Figure> = turns.iter().filter_map(Figure::new).collect();
    if figures.is_empty() {
        return Err(ComposeError::TooLarge { name: shape.name() });
    }
    Ok(figures)
}

impl Job for Composer {
    /// The error `compose-gave-up` does not prove that there is no such chain.
    type Output = Result<Board, Error>;

    fn step(&mut self, budget: u64) -> bool {
        let mut spent = 0;
        while !self.is_done() && spent <= budget {
            match self.beam.pop() {
                Some(draft) => spent += self.extend(&draft) as u64 * MICROSECONDS_PER_SHAPE,
                None => self.lengthen(),
            }
        }
        self.is_done()
    }

    fn progress(&self) -> f64 {
        if self.is_done() { 1.0 } else { self.round as f64 / ROUNDS.len() as f64 }
    }

    fn finish(self) -> Self::Output {
        let Some(unplaced) = self.longest.unused().next_back() else {
            return Ok(self.longest.board());
        };
        Err(ComposeError::GaveUp { number: unplaced + 1, name: self.shapes[unplaced].name() }
            .into())
    }
}
