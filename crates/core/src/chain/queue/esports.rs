//! The queues that Puyo Puyo eSports deals.

use crate::chain::{Board, Cell, Color, Entry, Pair};

const PIECES: usize = 256;
/// The first two pairs always come from the three-colour list.
const OPENING_PIECES: usize = 4;

/// The 128 pairs that Puyo Puyo eSports deals from `seed`, with 3 to 5 `colors`.
pub fn esports(seed: u32, colors: usize) -> Vec<Entry> {
    esports_in(seed, palette(colors))
}

/// As [`esports`], with the game's first colour, its second and so on named by `palette`.
pub fn esports_in(seed: u32, palette: &[Color]) -> Vec<Entry> {
    pairs(seed, palette).into_iter().map(|pair| Entry::Pair(pair, None)).collect()
}

/// As [`esports`] with four colours, for a game that starts from `board`. A real game has any four
/// of the five, so purple takes the place of one that the board lacks.
pub fn esports_for(seed: u32, board: &Board) -> Vec<Entry> {
    let has = |color| board.pieces().any(|point| board[point] == Cell::Color(color));
    let left_out = match Color::ALL.into_iter().find(|&color| !has(color)) {
        None => return esports(seed, Color::ALL.len()),
        Some(lacking) => has(Color::Purple).then_some(lacking),
    };
    let recolor = |&color| if Some(color) == left_out { Color::Purple } else { color };
    esports_in(seed, &Vec::from_iter(palette(4).iter().map(recolor)))
}

/// Always the first of `RGBYP`. Four are in the order of citrus610/ama, so that queues compare.
pub(super) fn palette(colors: usize) -> &'static [Color] {
    use Color::{Blue, Green, Purple, Red, Yellow};
    match colors {
        ..=3 => &[Red, Green, Blue],
        4 => &[Red, Yellow, Green, Blue],
        _ => &[Red, Yellow, Green, Blue, Purple],
    }
}

pub(super) fn pairs(seed: u32, palette: &[Color]) -> Vec<Pair> {
    let mut generator = Generator(seed);
    for _ in 0..5 {
        generator.draw();
    }
    let lists = [3, 4, 5].map(|colors| generator.shuffled(colors));
    let mut pieces = lists[palette.len() - 3];
    pieces[..OPENING_PIECES].copy_from_slice(&lists[0][..OPENING_PIECES]);
    let (pairs, _) = pieces.as_chunks();
    pairs
        .iter()
        .map(|&[pivot, child]| Pair { pivot: palette[pivot], child: palette[child] })
        .collect()
}

/// The game's linear congruential generator.
struct Generator(u32);

impl Generator {
    fn draw(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(0x5D58_8B65).wrapping_add(0x0026_9EC3);
        self.0
    }

    /// Three passes, each of which swaps pieces between every block and the next.
    fn shuffled(&mut self, colors: usize) -> [usize; PIECES] {
        let mut pieces = std::array::from_fn(|index| index % colors);
        for bits in [4, 5, 6] {
            let block = 1 << bits;
            for start in (0..PIECES - block).step_by(block) {
                for _ in 0..block / 2 {
                    let first = start + (self.draw() >> (32 - bits)) as usize;
                    let second = start + block + (self.draw() >> (32 - bits)) as usize;
                    pieces.swap(first, second);
                }
            }
        }
        pieces
    }
}
