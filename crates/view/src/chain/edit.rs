//! Changes to a whole document.

use popomino_core::chain::{
    Board, BoardError, Cell, Color, Direction, Document, Entry, Pieces, Placement,
};
use popomino_core::link::Caption;
use popomino_core::{Point, Random};

#[derive(Clone, Debug)]
pub enum Edit {
    /// A random settled board, from a seed.
    Deal(u64),
    /// Another board under the same rules and queue.
    Board(Board),
    Mirror,
    /// Columns wrap around; rows that leave the board are lost.
    Shift {
        right: isize,
        down: isize,
    },
    SwapColors(Color, Color),
    /// Moves are kept as far as the new queue is the same.
    Queue(Vec<Entry>),
}

impl Edit {
    /// After an error, `document` is not to be used.
    pub fn apply(self, document: &mut Document) -> Result<(), BoardError> {
        match self {
            Self::Deal(seed) => deal(document, seed),
            Self::Board(board) => {
                let (width, visible, hidden) = board.size();
                document.board = board;
                // This fits the marks and the queue to the new board.
                document.resize(width, visible, hidden)?;
            }
            Self::Mirror => mirror(document),
            Self::Shift { right, down } => {
                let width = document.board.width() as isize;
                let wrapped = |x: usize| (x as isize + right).rem_euclid(width) as usize;
                rearrange(document, &|from| Point::new(wrapped(from.x), from.y).offset(0, down));
            }
            Self::SwapColors(first, second) => swap_colors(document, first, second),
            Self::Queue(queue) => set_queue(document, queue),
        }
        document.validate()
    }
}

/// Empties the board, and drops the marks, moves and caption that spoke of it.
pub fn clear(document: &mut Document) {
    document.board.grid().points().for_each(|point| document.board[point] = Cell::Empty);
    document.presentation.marks.clear();
    document.set_moves(&[]);
    document.answer.clear();
    document.caption = Caption::default();
}

/// Four colours, in columns from half full to full.
fn deal(document: &mut Document, seed: u64) {
    clear(document);
    let mut random = Random::new(seed);
    let (width, visible, _) = document.board.size();
    for x in 0..width {
        for _ in 0..visible - random.below(visible / 2 + 1) {
            document.board.stack(x, Cell::Color(Color::ALL[random.below(4)]));
        }
    }
}

/// Moves each piece and mark to where `destination` says, dropping those that leave the board.
fn rearrange(document: &mut Document, destination: &dyn Fn(Point) -> Option<Point>) {
    let before = document.board.clone();
    let on_board = |from| destination(from).filter(|&to| before.grid().contains(to));
    before.pieces().for_each(|point| document.board[point] = Cell::Empty);
    for from in before.pieces() {
        if let Some(to) = on_board(from) {
            document.board[to] = before[from];
        }
    }
    let marks = &mut document.presentation.marks;
    marks.retain_mut(|(point, _)| on_board(*point).map(|to| *point = to).is_some());
}

fn mirror(document: &mut Document) {
    let last = document.board.width() - 1;
    rearrange(document, &|from| Some(Point::new(last - from.x, from.y)));
    let reflect = |placement: &mut Placement| {
        placement.column = last - placement.column;
        placement.direction = Direction::ALL[(4 - placement.direction as usize) % 4];
    };
    document.answer.iter_mut().for_each(reflect);
    for entry in &mut document.queue {
        match entry {
            Entry::Pair(_, Some(placement)) => reflect(placement),
            Entry::Drop { counts, .. } => counts.reverse(),
            _ => {}
        }
    }
}

fn swap_colors(document: &mut Document, first: Color, second: Color) {
    let swap = |color: &mut Color| match *color {
        same if same == first => *color = second,
        same if same == second => *color = first,
        _ => {}
    };
    for point in document.board.grid().points() {
        if let Cell::Color(color) = &mut document.board[point] {
            swap(color);
        }
    }
    for entry in &mut document.queue {
        if let Entry::Pair(pair, _) = entry {
            swap(&mut pair.pivot);
            swap(&mut pair.child);
        }
    }
    let Some(goal) = &mut document.goal else { return };
    let counted = goal.target.as_mut().map(|target| &mut target.pieces);
    for pieces in counted.into_iter().chain(&mut goal.clear) {
        if let Pieces::Only(color) = pieces {
            swap(color);
        }
    }
}

fn set_queue(document: &mut Document, mut queue: Vec<Entry>) {
    for (new, old) in queue.iter_mut().zip(&document.queue) {
        match (new, old) {
            (Entry::Pair(pair, at), Entry::Pair(same, was_at)) if pair == same => *at = *was_at,
            (new, old) if new == old => {}
            _ => break,
        }
    }
    document.queue = queue;
}
