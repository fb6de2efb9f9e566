//! Queues: typed ones, and those that Puyo Puyo eSports deals.

use super::{BoardError, Color, Document, Entry, Pair};

/// Reads pairs such as `RG`, apart or run together, and drops such as `(1,0,0,0,0,2)`, for a board
/// of `width` columns. A drop in square brackets is of hard pieces.
pub fn parse(text: &str, width: usize) -> Result<Vec<Entry>, BoardError> {
    let text: String = text.chars().map(half_width).collect();
    let mut queue = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let (word, after) = first_word(rest);
        let entries = match word.as_bytes()[0] {
            b'(' | b'[' => parse_drop(word).map(|drop| vec![drop]),
            _ => parse_pairs(word),
        };
        let unknown = || BoardError::QueueWord { word: word.chars().take(24).collect() };
        queue.extend(entries.ok_or_else(unknown)?);
        if queue.len() > Document::MAX_QUEUE {
            return Err(BoardError::QueueTooLong { limit: Document::MAX_QUEUE });
        }
        if queue.last().is_some_and(|entry| !entry.fits(width)) {
            return Err(BoardError::Misplaced { number: queue.len() });
        }
        rest = after.trim_start_matches(is_separator);
    }
    Ok(queue)
}

/// Japanese, Korean and Chinese keyboards type the full-width forms.
fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '、' | '/' | ';')
}

/// The word, and what follows it.
fn first_word(text: &str) -> (&str, &str) {
    let end = if text.starts_with(['(', '[']) {
        text.find([')', ']']).map(|bracket| bracket + 1)
    } else {
        text.find(|character| is_separator(character) || matches!(character, '(' | '['))
    };
    end.and_then(|end| text.split_at_checked(end)).unwrap_or((text, ""))
}

fn parse_pairs(word: &str) -> Option<Vec<Entry>> {
    let mut colors = word.chars().map(Color::from_letter);
    let mut pairs = Vec::new();
    while let Some(pivot) = colors.next() {
        pairs.push(Entry::Pair(Pair { pivot: pivot?, child: colors.next()?? }, None));
    }
    Some(pairs)
}

fn parse_drop(word: &str) -> Option<Entry> {
    let numbers = word.get(1..)?.strip_suffix([')', ']'])?.split(is_separator);
    let counts = numbers.filter(|number| !number.is_empty()).map(|number| number.parse().ok());
    Some(Entry::Drop { counts: counts.collect::<Option<_>>()?, hard: word.starts_with('[') })
}

const PIECES: usize = 256;
/// The first two pairs always come from the three-colour list.
const OPENING_PIECES: usize = 4;

/// The 128 pairs that Puyo Puyo eSports deals from `seed`, with 3 to 5 `colors`.
pub fn esports(seed: u32, colors: usize) -> Vec<Entry> {
    let mut generator = Generator(seed);
    for _ in 0..5 {
        generator.draw();
    }
    let lists = [3, 4, 5].map(|colors| generator.shuffled(colors));
    let mut pieces = lists[colors.clamp(3, 5) - 3];
    pieces[..OPENING_PIECES].copy_from_slice(&lists[0][..OPENING_PIECES]);
    let (pairs, _) = pieces.as_chunks();
    pairs.iter().map(|&[pivot, child]| Entry::Pair(Pair { pivot, child }, None)).collect()
}

/// The game's linear congruential generator.
struct Generator(u32);

impl Generator {
    fn draw(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(0x5D58_8B65).wrapping_add(0x0026_9EC3);
        self.0
    }

    /// Three passes, each of which swaps pieces between every block and the next.
    fn shuffled(&mut self, colors: usize) -> [Color; PIECES] {
        let mut pieces = std::array::from_fn(|index| Color::ALL[index % colors]);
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
