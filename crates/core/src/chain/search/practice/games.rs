//! Chains from games that the coach plays.

use super::anatomy::{COLORS, KEYS_IN_A_PAIR, Lighting, lightings};
use crate::chain::queue::Pattern;
use crate::chain::search::coach::{Beam, Deal, Form, Guide, Style};
use crate::chain::search::simd::{Bits, Field, WIDTH};
use crate::chain::{Cell, Pieces, Rules};
use crate::{Point, Random};

const BEAM_WIDTH: usize = 8;
const GROUP: usize = 4;
/// A board may have this many pieces beyond its chain's groups, and one more for each step.
const SPARE_PIECES: usize = 2;
/// Up to here, every column can be reached.
const TALLEST: usize = 11;
/// No column stands more than this above the mean.
const ABOVE_THE_MEAN: usize = 3;
const FEWEST_COLUMNS: u32 = 3;
/// Neighbouring columns differ by no more than this.
const STEEPEST: i16 = 4;
/// GTRs come twice, since most games have one.
const FORMS: [Option<Form>; 5] =
    [Some(Form::Gtr), Some(Form::Gtr), Some(Form::Stairs), Some(Form::Sandwich), None];

/// A game on a real queue, toward a chain of some length.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub from: Field,
    pub form: Option<Form>,
    pub steps: usize,
    /// How many pairs each move may choose from. With more than one, few pieces go to waste.
    pub luck: usize,
    seed: u64,
    is_mirrored: bool,
    shift: usize,
}

impl Game {
    /// From an empty board, on any form or none.
    pub fn new(steps: usize, random: &mut Random) -> Self {
        let form = FORMS[random.below(FORMS.len())];
        let (seed, is_mirrored, shift) = (random.bits(), random.below(2) == 0, random.below(3));
        Self { from: Field::default(), form, steps, luck: 1, seed, is_mirrored, shift }
    }

    /// The best few boards after each move, with no pop, until they are too full for the chain.
    pub fn boards(self) -> impl Iterator<Item = Field> {
        let style = Style { form: self.form, target: Some(self.steps) };
        let guide = Guide::new(style, &self.from).without_pops();
        let mut beam = Beam::new(self.from, guide, &Rules::default(), COLORS);
        let pairs = Pattern::pick(None, COLORS.len(), self.seed).expect("it deals four").pairs;
        let moves =
            most_pieces(self.steps).saturating_sub(self.from.pieces(Pieces::Colored).len()) / 2;
        let deals = Vec::from_iter(pairs.into_iter().map(Deal::from));
        (0..moves).flat_map(move |turn| {
            beam.advance(&deals[turn * self.luck..][..self.luck], BEAM_WIDTH, |_, _| {});
            Vec::from_iter(beam.fields())
        })
    }

    /// Those boards on which one pair could fire the chain, with its trigger. The coach has a
    /// favourite side, so they may be mirrored, and moved along unless they are built on a GTR.
    pub fn chains(self) -> impl Iterator<Item = (Field, Lighting)> {
        let fewest_pieces = GROUP * self.steps - KEYS_IN_A_PAIR;
        let boards = self.boards().filter(move |it| it.occupied().len() >= fewest_pieces);
        boards.filter_map(move |field| {
            let shift = if self.form == Some(Form::Gtr) { 0 } else { self.shift };
            let field = moved(field, self.is_mirrored, shift);
            let longest = lightings(&field, KEYS_IN_A_PAIR).into_iter().max_by_key(|it| it.steps);
            Some((field, longest.filter(|it| it.steps == self.steps)?))
        })
    }
}

/// How many coloured pieces a board may have for a chain of so many `steps`.
pub fn most_pieces(steps: usize) -> usize {
    (GROUP + 1) * steps + SPARE_PIECES
}

/// Moved left by up to `shift` columns, as far as there is room, and then perhaps mirrored.
fn moved(field: Field, is_mirrored: bool, shift: usize) -> Field {
    let shift = shift.min(field.occupied().columns().trailing_zeros() as usize);
    let mut moved = Field::default();
    for cell in COLORS.iter().copied().map(Cell::Color) {
        for Point { x, y } in field.cells_of(cell).points() {
            let x = if is_mirrored { WIDTH - 1 - (x - shift) } else { x - shift };
            moved.fill(Bits::at(Point::new(x, y)), cell);
        }
    }
    moved
}

/// Whether the pieces make one low heap, with no tower and no pit.
pub fn is_compact(cells: Bits) -> bool {
    let (heights, columns) = (cells.heights(), cells.columns());
    let tallest = TALLEST.min(cells.len() / WIDTH + ABOVE_THE_MEAN) as i16;
    let is_even = |sides: &[i16]| (sides[0] - sides[1]).abs() <= STEEPEST;
    columns.count_ones() >= FEWEST_COLUMNS
        && (1 + (columns >> columns.trailing_zeros())).is_power_of_two()
        && heights.iter().all(|&height| height <= tallest)
        && heights.windows(2).all(is_even)
}
