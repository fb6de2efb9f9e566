//! A solution as a student would write it, with one mistake at a time. It shares no code with ours.

use crate::chain::Board;

macro_rules! mistakes {
    ($($name:ident),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mistake {
            None,
            $($name),+
        }

        impl Mistake {
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

mistakes! {
    CountsGroups, CountsColors, AtLeastOne, StopsAtSixteen, StopsWhenNothingFalls,
    OneGroupAStep, OneGroupAColor, AtMostFourGroups, ForgetsPurple, StopsAtEmptyColumn,
    NeverStartsInTopRow, NeverStartsInLastColumn, KeepsVisited, KeepsSmallGroups,
    ExactlyFour, DepthForSize, CountsStartTwice, ShortQueue, PopsWholeColor,
    WrapsAround, WrapsTopToFloor, RunsIntoNextRow, Diagonals, NeverUp, NeverLeft,
    NeverIntoTopRow, NeverIntoFirstColumn, NeverIntoCorner,
    FallsTooSoon, FallsOneCell, FallsAtMostSeven, ClosesOneGap, TopRowNeverFalls, TopRowIsCopied,
    LastColumnNeverFalls, FallsUpsideDown, NeverFalls,
}

use Mistake as M;

type Place = (usize, usize);

struct Program {
    rows: Vec<Vec<u8>>,
    visited: [[bool; 6]; 12],
    mistake: Mistake,
}

/// One turn of the program's loop: its board before the pop, after it, and after the fall.
pub struct Round {
    pub boards: [Vec<Vec<u8>>; 3],
    /// Whether it popped something and did not leave the loop.
    pub is_counted: bool,
}

pub fn solve(board: &Board, mistake: Mistake) -> usize {
    run(board, mistake).0
}

/// The program's answer, and what it did on the way.
pub fn run(board: &Board, mistake: Mistake) -> (usize, Vec<Round>) {
    let rows = board.rows().into_iter().map(String::into_bytes).collect();
    let mut program = Program { rows, visited: Default::default(), mistake };
    let (mut chains, mut rounds) = (0, Vec::new());
    // Some mistakes would never end.
    for _ in 0..if mistake == M::StopsAtSixteen { 16 } else { 99 } {
        let start = program.rows.clone();
        let mut colors = program.pop();
        let popped = program.rows.clone();
        if !colors.is_empty() {
            program.fall();
        }
        let is_stuck = mistake == M::StopsWhenNothingFalls && program.rows == popped;
        let is_counted = !colors.is_empty() && !is_stuck;
        rounds.push(Round { boards: [start, popped, program.rows.clone()], is_counted });
        if !is_counted {
            break;
        }
        if mistake == M::CountsColors {
            colors.sort_unstable();
            colors.dedup();
        }
        let counts_each = matches!(mistake, M::CountsGroups | M::CountsColors);
        chains += if counts_each { colors.len() } else { 1 };
    }
    (chains.max(usize::from(mistake == M::AtLeastOne)), rounds)
}

impl Program {
    /// The colour of each group that pops.
    fn pop(&mut self) -> Vec<u8> {
        if self.mistake != M::KeepsVisited {
            self.visited = Default::default();
        }
        let (mut colors, mut cells) = (Vec::new(), Vec::new());
        for (y, x) in (0..12).flat_map(|y| (0..6).map(move |x| (y, x))) {
            let color = self.rows[y][x];
            if color == b'.' || self.visited[y][x] || self.skips((y, x), &colors) {
                continue;
            }
            if self.mistake != M::KeepsSmallGroups {
                cells.clear();
            }
            let depth = self.search((y, x), &mut cells);
            if self.is_enough(cells.len(), depth) {
                colors.push(color);
                self.clear(std::mem::take(&mut cells), color);
            }
        }
        colors
    }

    fn skips(&self, (y, x): Place, popped: &[u8]) -> bool {
        match self.mistake {
            M::OneGroupAStep => !popped.is_empty(),
            M::OneGroupAColor => popped.contains(&self.rows[y][x]),
            M::AtMostFourGroups => popped.len() == 4,
            M::ForgetsPurple => self.rows[y][x] == b'P',
            M::StopsAtEmptyColumn => self.rows[11][..x].contains(&b'.'),
            M::NeverStartsInTopRow => y == 0,
            M::NeverStartsInLastColumn => x == 5,
            _ => false,
        }
    }

    /// Adds the group at a place to `cells`, and says how deep the search went.
    fn search(&mut self, (y, x): Place, cells: &mut Vec<Place>) -> usize {
        self.visited[y][x] = true;
        cells.push((y, x));
        let mut depth = 0;
        for (b, a) in self.neighbors((y, x)) {
            let has_room = self.mistake != M::ShortQueue || cells.len() < 20;
            if has_room && !self.visited[b][a] && self.rows[b][a] == self.rows[y][x] {
                depth = depth.max(self.search((b, a), cells));
            }
        }
        depth + 1
    }

    fn neighbors(&self, (y, x): Place) -> Vec<Place> {
        let steps: &[(isize, isize)] = match self.mistake {
            M::Diagonals => &[(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, -1)],
            M::NeverUp => &[(0, 1), (1, 0), (0, -1)],
            M::NeverLeft => &[(0, 1), (1, 0), (-1, 0)],
            _ => &[(0, 1), (1, 0), (0, -1), (-1, 0)],
        };
        let places = steps.iter().map(|(dy, dx)| (y as isize + dy, x as isize + dx));
        let places = places.map(|(y, x)| match self.mistake {
            M::WrapsAround => (y, x.rem_euclid(6)),
            M::WrapsTopToFloor => (y.rem_euclid(12), x),
            M::RunsIntoNextRow => (y + x.div_euclid(6), x.rem_euclid(6)),
            _ => (y, x),
        });
        let is_inside = |&(y, x): &(isize, isize)| match self.mistake {
            M::NeverIntoTopRow if y == 0 => false,
            M::NeverIntoFirstColumn if x == 0 => false,
            M::NeverIntoCorner if (y, x) == (0, 5) => false,
            _ => (0..12).contains(&y) && (0..6).contains(&x),
        };
        places.filter(is_inside).map(|(y, x)| (y as usize, x as usize)).collect()
    }

    fn is_enough(&self, size: usize, depth: usize) -> bool {
        match self.mistake {
            M::ExactlyFour => size == 4,
            M::DepthForSize => depth >= 4,
            M::CountsStartTwice => size >= 3,
            _ => size >= 4,
        }
    }

    fn clear(&mut self, cells: Vec<Place>, color: u8) {
        for (y, x) in cells {
            self.rows[y][x] = b'.';
        }
        if self.mistake == M::PopsWholeColor {
            let same = self.rows.iter_mut().flatten().filter(|cell| **cell == color);
            same.for_each(|cell| *cell = b'.');
        }
        if self.mistake == M::FallsTooSoon {
            self.fall();
            self.visited = Default::default();
        }
    }

    fn fall(&mut self) {
        for x in 0..if self.mistake == M::LastColumnNeverFalls { 5 } else { 6 } {
            let column = self.rows.iter().rev().map(|row| row[x]).collect();
            let fallen = self.fallen(column);
            self.rows.iter_mut().rev().zip(fallen).for_each(|(row, cell)| row[x] = cell);
        }
    }

    /// A column runs from the floor up.
    fn fallen(&self, column: Vec<u8>) -> Vec<u8> {
        let mut fallen = vec![b'.'; 12];
        let (mut gap, mut first_gap) = (0, None);
        for (level, &cell) in column.iter().enumerate() {
            if cell == b'.' {
                gap += 1;
                continue;
            }
            first_gap = first_gap.or((gap > 0).then_some(gap));
            let distance = match self.mistake {
                M::NeverFalls => 0,
                M::FallsOneCell => gap.min(1),
                M::FallsAtMostSeven => gap.min(7),
                M::ClosesOneGap => first_gap.unwrap_or(0),
                M::TopRowNeverFalls if level == 11 => 0,
                _ => gap,
            };
            fallen[level - distance] = cell;
        }
        match self.mistake {
            M::TopRowIsCopied => fallen[12 - gap..].fill(column[11]),
            M::FallsUpsideDown => fallen[..12 - gap].reverse(),
            _ => {}
        }
        fallen
    }
}
