//! Colours for a pattern, which repeat too, and differ wherever two copies share an edge.

use super::lattice::Lattice;
use super::motion::Vector;
use super::pattern::Pattern;

/// Fewer colours are sought in repeats of up to this many of the pattern's own.
const LARGEST_REPEAT: i32 = 4;

/// A pattern over periods long enough that no copy touches a repeat of itself.
#[derive(Debug)]
pub struct Coloring {
    lattice: Lattice,
    tiles: Vec<Vec<Vector>>,
    /// For each cell of the torus, its tile, and the cell of that tile which it repeats.
    owners: Vec<(usize, Vector)>,
    colors: Vec<usize>,
}

impl Coloring {
    pub fn of(pattern: &Pattern) -> Self {
        let best_for = |repeat| {
            let colorings = sublattices(repeat).filter_map(|steps| Self::over(pattern, steps));
            colorings.min_by_key(Self::count)
        };
        let short = (1..=LARGEST_REPEAT).filter_map(best_for).min_by_key(Self::count);
        short
            .or_else(|| (LARGEST_REPEAT + 1..).find_map(best_for))
            .expect("long enough periods keep a copy apart from its repeats")
    }

    /// The number of colours.
    fn count(&self) -> usize {
        self.colors.iter().max().map_or(0, |last| last + 1)
    }

    /// The colour, counted from 0, and the cells of the copy that covers `cell`.
    pub fn copy_at(&self, cell: Vector) -> (usize, impl Iterator<Item = Vector>) {
        let (tile, original) = self.owners[self.lattice.wrap(cell)];
        (self.colors[tile], self.tiles[tile].iter().map(move |&own| own - original + cell))
    }

    /// Colours the pattern over the periods that `steps` make of its own, if that keeps repeats apart.
    fn over(pattern: &Pattern, [across, down]: [Vector; 2]) -> Option<Self> {
        let [first, second] = pattern.lattice.periods();
        let shift = |steps: Vector| first * steps.x + second * steps.y;
        let lattice = Lattice::spanned_by([shift(across), shift(down)])?;
        let mut tiles: Vec<Vec<Vector>> = Vec::new();
        for index in 0..across.x * down.y {
            let by = shift(Vector::new(index % across.x, index / across.x));
            tiles.extend(
                pattern.tiles.iter().map(|tile| tile.iter().map(|&cell| cell + by).collect()),
            );
        }
        let mut owners = vec![(0, Vector::default()); lattice.area()];
        for (index, tile) in tiles.iter().enumerate() {
            tile.iter().for_each(|&cell| owners[lattice.wrap(cell)] = (index, cell));
        }

        let mut colors: Vec<usize> = Vec::new();
        for (index, tile) in tiles.iter().enumerate() {
            let mut is_taken = vec![false; tiles.len()];
            for next in tile.iter().flat_map(|&cell| Vector::STEPS.map(|step| cell + step)) {
                let (other, original) = owners[lattice.wrap(next)];
                if other == index && original != next {
                    return None;
                }
                if let Some(&color) = colors.get(other) {
                    is_taken[color] = true;
                }
            }
            colors.push(is_taken.iter().position(|taken| !taken)?);
        }
        Some(Self { lattice, tiles, owners, colors })
    }
}

/// The periods of every lattice that keeps one in `repeat` of the points of the square one.
fn sublattices(repeat: i32) -> impl Iterator<Item = [Vector; 2]> {
    let widths = (1..=repeat).filter(move |width| repeat % width == 0);
    widths.flat_map(move |width| {
        (0..width).map(move |slant| [Vector::new(width, 0), Vector::new(slant, repeat / width)])
    })
}
