//! A chain under construction, and the ways to put one more step before it.

use crate::chain::search::simd::{Bits, Field, HEIGHT, WIDTH};
use crate::chain::{Board, Cell, Color};
use crate::shape::Shape;
use crate::{Point, Random};

/// Outweighs any difference in flatness.
const LEFTOVER_COST: usize = 200;
/// Chance adds up to this much to a cost, so that seeds give different boards.
const NOISE: usize = 12;

/// A shape turned one way, in the board's bottom left corner.
#[derive(Debug)]
pub struct Figure {
    cells: Bits,
    height: usize,
    width: usize,
    /// How many cells each column has.
    lens: [usize; WIDTH],
    /// The gaps under each column's top cell, which other pieces must fill.
    gaps: [usize; WIDTH],
}

impl Figure {
    /// `None` if the shape does not fit in the visible rows.
    pub fn new(shape: &Shape) -> Option<Self> {
        if shape.width() > WIDTH || shape.height() >= HEIGHT {
            return None;
        }
        let on_floor = |cell: Point| Bits::at(Point::new(cell.x, cell.y + HEIGHT - shape.height()));
        let cells: Bits = shape.cells().map(on_floor).collect();
        let (lens, gaps) = (cells.column_lens(), cells.gaps().column_lens());
        Some(Self { cells, height: shape.height(), width: shape.width(), lens, gaps })
    }
}

/// A settled board that pops the shapes used so far, the last one used first.
#[derive(Clone, Debug)]
pub struct Draft {
    field: Field,
    heights: [usize; WIDTH],
    /// A bit for each shape still to go in. The board has no room for 32.
    unused: u32,
    leftovers: usize,
    cost: usize,
}

impl Draft {
    pub fn empty(shapes: usize) -> Self {
        let unused = (0..shapes).fold(0, |bits, _| bits << 1 | 1);
        Self { field: Field::default(), heights: [0; WIDTH], unused, leftovers: 0, cost: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.heights == [0; WIDTH]
    }

    pub fn unused(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..u32::BITS as usize).filter(|&shape| self.unused >> shape & 1 == 1)
    }

    /// Flat boards without leftovers cost least, as they leave the most ways to go on.
    pub fn cost(&self) -> usize {
        self.cost
    }

    pub fn board(&self) -> Board {
        self.field.to_board()
    }

    /// Adds to `drafts` a board for each place where `figure` can be the step before this one.
    pub fn push_in(
        &self,
        shape: usize,
        figure: &Figure,
        most_leftovers: usize,
        random: &mut Random,
        drafts: &mut Vec<Self>,
    ) {
        let mut on_floor = figure.cells;
        for left in 0..=WIDTH - figure.width {
            let mut cells = on_floor;
            for lift in 0..HEIGHT - figure.height {
                let Some((heights, support)) = self.room(figure, left, lift, most_leftovers) else {
                    break;
                };
                let supported = self.supported(support, random);
                if let Some(field) = supported.and_then(|field| undo_pop(field, cells, random)) {
                    let leftovers = self.leftovers + support.iter().sum::<usize>();
                    let cost = leftovers * LEFTOVER_COST + roughness(heights) + random.below(NOISE);
                    let unused = self.unused & !(1 << shape);
                    drafts.push(Self { field, heights, unused, leftovers, cost });
                }
                cells = cells.up();
            }
            on_floor = on_floor.right();
        }
    }

    /// The columns' heights with `figure` in them, and the pieces that each needs to hold it up.
    fn room(
        &self,
        figure: &Figure,
        left: usize,
        lift: usize,
        most_leftovers: usize,
    ) -> Option<([usize; WIDTH], [usize; WIDTH])> {
        let (mut heights, mut support) = (self.heights, [0; WIDTH]);
        for x in left..left + figure.width {
            support[x] = (lift + figure.gaps[x - left]).saturating_sub(heights[x]);
            heights[x] += support[x] + figure.lens[x - left];
        }
        let added: usize = support.iter().sum();
        // A shape that needs support lower down needs more of it higher up, to no purpose.
        let is_spare = lift > 0 && !support[left..][..figure.width].contains(&0);
        let fits = heights.iter().all(|&height| height <= HEIGHT);
        (fits && !is_spare && self.leftovers + added <= most_leftovers)
            .then_some((heights, support))
    }

    /// The field with `support` more pieces on its columns, in colours that stay out of the chain.
    fn supported(&self, support: [usize; WIDTH], random: &mut Random) -> Option<Field> {
        if support == [0; WIDTH] {
            return Some(self.field);
        }
        let chain = pops(self.field);
        // So many pieces could take every colour, and leave none for the shape that they touch.
        let is_many = support.iter().sum::<usize>() >= Color::ALL.len();
        let spared = is_many.then(|| Color::ALL[random.below(Color::ALL.len())]);
        let mut field = self.field;
        for (column, count) in support.into_iter().enumerate() {
            for _ in 0..count {
                let with = |color| {
                    let mut field = field;
                    field.stack(column, Cell::Color(color));
                    field
                };
                let allowed = colors(random).filter(|&color| Some(color) != spared);
                field = allowed.map(with).find(|&field| pops(field) == chain)?;
            }
        }
        Some(field)
    }
}

/// Pushes `cells` into `field`, in a colour with which they and nothing else pop.
fn undo_pop(mut field: Field, cells: Bits, random: &mut Random) -> Option<Field> {
    field.make_room(cells);
    if !field.popping().is_empty() {
        return None;
    }
    let rim = cells.around() & Bits::VISIBLE;
    let mut colors = colors(random).map(Cell::Color);
    let color = colors.find(|&color| !field.cells_of(color).meets(rim))?;
    field.fill(cells, color);
    Some(field)
}

/// Every colour, starting from a random one.
fn colors(random: &mut Random) -> impl Iterator<Item = Color> + use<> {
    Color::ALL.into_iter().cycle().skip(random.below(Color::ALL.len())).take(Color::ALL.len())
}

/// The cells that pop in each step.
fn pops(mut field: Field) -> Vec<Bits> {
    let mut steps = Vec::new();
    field.run(|step| steps.push(step.popped));
    steps
}

/// The spread of the heights, which is 0 when they are level.
fn roughness(heights: [usize; WIDTH]) -> usize {
    let squares: usize = heights.iter().map(|height| height * height).sum();
    squares - heights.iter().sum::<usize>().pow(2) / WIDTH
}
