//! What can be in one cell of a board.

/// One of the five colours that pop.
///
/// ```
/// use popomino_core::chain::Color;
///
/// assert_eq!(Color::ALL.map(Color::letter), ['R', 'G', 'B', 'Y', 'P']);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Color {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
}

impl Color {
    /// The colours, in the order `RGBYP`.
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];

    /// The colour's letter in text.
    pub fn letter(self) -> char {
        Cell::Color(self).letter()
    }

    /// The colour that `letter` stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Cell::from_letter(letter)?.color()
    }
}

/// The content of one cell.
///
/// ```
/// use popomino_core::chain::{Cell, Color};
///
/// assert_eq!(Cell::from_letter('g'), Some(Cell::Color(Color::Green)));
/// assert_eq!(Cell::Nuisance.letter(), 'O');
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// `.`
    #[default]
    Empty,
    /// `R`, `G`, `B`, `Y` or `P`: pops in groups.
    Color(Color),
    /// `O`: goes when a neighbour pops.
    Nuisance,
    /// `H`: one popping neighbour turns it to nuisance, and two remove it.
    Hard,
    /// `Q`: nuisance that scores.
    Point,
    /// `S`: nuisance that sends more nuisance.
    Sun,
    /// `I`: falls, and never goes.
    Iron,
    /// `#`: neither falls nor goes.
    Block,
}

const LETTERS: &[u8; 12] = b".RGBYPOHQSI#";

impl Cell {
    /// Every kind of cell. Links store an index into this list, so it only ever grows at its end.
    pub const ALL: &[Self] = &[
        Self::Empty,
        Self::Color(Color::Red),
        Self::Color(Color::Green),
        Self::Color(Color::Blue),
        Self::Color(Color::Yellow),
        Self::Color(Color::Purple),
        Self::Nuisance,
        Self::Hard,
        Self::Point,
        Self::Sun,
        Self::Iron,
        Self::Block,
    ];

    /// What a drop of nuisance is made of.
    pub(crate) fn dropped(hard: bool) -> Self {
        if hard { Self::Hard } else { Self::Nuisance }
    }

    /// The cell's place in [`Cell::ALL`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Color(color) => 1 + color as usize,
            Self::Nuisance => 6,
            Self::Hard => 7,
            Self::Point => 8,
            Self::Sun => 9,
            Self::Iron => 10,
            Self::Block => 11,
        }
    }

    /// The cell's letter in text.
    pub fn letter(self) -> char {
        char::from(LETTERS[self.index()])
    }

    /// The cell that `letter` stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.iter().copied().find(|cell| cell.letter() == letter)
    }

    /// The cell's colour, if it has one.
    pub fn color(self) -> Option<Color> {
        match self {
            Self::Color(color) => Some(color),
            _ => None,
        }
    }

    /// Whether nothing is there.
    pub fn is_empty(self) -> bool {
        self == Self::Empty
    }
}
