//! A chain document as a CODE. docs/link-format.md describes each part.

use super::{
    Board, Cell, Color, Comparison, Direction, Document, Entry, Goal, Mark, Measure, Pair, Pieces,
    Placement, Presentation, Rules, Scoring, Target,
};
use crate::link::{Envelope, LinkError, Reader, Tool, Writer};
use crate::{Error, Point};

const SIZE: char = 'S';
const RULES: char = 'R';
const WAITS: char = 'W';
const QUEUE: char = 'Q';
pub(super) const VARIATIONS: char = 'V';
pub(super) const NOTES: char = 'N';
pub(super) const OPENING_MOVE: char = 'A';
/// The tag of a puzzle's goal.
pub const GOAL: char = 'G';
const NO_HINTS: char = 'H';
const ANSWER: char = 'a';
const MARKS: char = 'm';
const CROPPED: char = 'k';
const RULERS: char = 'r';
const HIDE_NUMBERS: char = 'n';
const HIDE_MARKS: char = 'o';

/// Empty, the colours and nuisance: two such cells share a digit.
const PLAIN_CELLS: usize = 7;
/// Digits from here up are one cell of any kind.
const SINGLE_CELL: usize = PLAIN_CELLS * PLAIN_CELLS;

const COLORS: usize = Color::ALL.len();
/// Queue digits below this are unplayed pairs, and as many again are played ones.
const PAIRS: usize = COLORS * COLORS;
const DROP: usize = 2 * PAIRS;
const HARD_DROP: usize = DROP + 1;

const MARK_KINDS: [Mark; 2] = [Mark::Ring, Mark::Dim];

impl Document {
    /// The document's CODE: letters and digits that hold all of it.
    pub fn to_code(&self) -> String {
        self.to_envelope().seal(&self.caption)
    }

    pub(super) fn to_envelope(&self) -> Envelope {
        let mut link = Envelope::new(Tool::Chain, |writer| write_cells(writer, &self.board));
        let (width, visible, hidden) = self.board.size();
        if self.board.size() != Board::STANDARD_SIZE {
            link.write(SIZE, |writer| {
                writer.number(width);
                writer.number(visible);
                writer.number(hidden);
            });
        }
        if self.rules != Rules::default() {
            link.write(RULES, |writer| write_rules(writer, &self.rules));
        }
        link.write_flag(WAITS, self.waits);
        link.write_list(QUEUE, &self.queue, write_entry);
        if let Some(goal) = self.goal {
            link.write(GOAL, |writer| write_goal(writer, goal));
        }
        link.write_flag(NO_HINTS, self.no_hints);
        link.write_list(ANSWER, &self.answer, write_placement);
        link.write_list(MARKS, &self.presentation.marks, write_mark);
        link.write_flag(CROPPED, self.presentation.cropped);
        link.write_flag(RULERS, self.presentation.rulers);
        link.write_flag(HIDE_NUMBERS, self.presentation.hide_numbers);
        link.write_flag(HIDE_MARKS, self.presentation.hide_marks);
        link
    }

    /// The document that `code` holds, and of a game with variations its main line. A cut or
    /// altered CODE is refused.
    ///
    /// Variations, notes on moves and the move at which the game opens are left out. To change a
    /// link and write it again with those, use [`Study::from_code`](super::Study::from_code).
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let mut link = Envelope::open(code, Tool::Chain)?;
        for tag in [VARIATIONS, NOTES, OPENING_MOVE] {
            link.pass_over(tag);
        }
        let empty = link.read(SIZE, read_size)?.unwrap_or_default();
        let board = link.read_main(|reader| read_cells(reader, empty))?;
        let (width, area) = (board.width(), board.width() * board.height());
        let document = Self {
            rules: link.read(RULES, read_rules)?.unwrap_or_default(),
            waits: link.read_flag(WAITS)?,
            queue: link.read_list(QUEUE, Self::MAX_QUEUE, |reader| read_entry(reader, width))?,
            goal: link.read(GOAL, read_goal)?,
            no_hints: link.read_flag(NO_HINTS)?,
            answer: link.read_list(ANSWER, Self::MAX_QUEUE, read_placement)?,
            presentation: Presentation {
                marks: link.read_list(MARKS, area, |reader| read_mark(reader, &board))?,
                cropped: link.read_flag(CROPPED)?,
                rulers: link.read_flag(RULERS)?,
                hide_numbers: link.read_flag(HIDE_NUMBERS)?,
                hide_marks: link.read_flag(HIDE_MARKS)?,
            },
            caption: link.close()?,
            board,
        };
        document.validate()?;
        Ok(document)
    }
}

/// Runs from the first piece to the bottom right corner, so empty rows on top cost nothing.
fn write_cells(writer: &mut Writer, board: &Board) {
    let cells = board.grid().points().map(|point| board[point].index());
    let mut cells = cells.skip_while(|&cell| cell == Cell::Empty.index()).peekable();
    while let Some(first) = cells.next() {
        match cells.next_if(|&second| first.max(second) < PLAIN_CELLS) {
            Some(second) => writer.digit(first * PLAIN_CELLS + second),
            None => writer.digit(SINGLE_CELL + first),
        }
    }
}

fn read_cells(reader: &mut Reader, empty: Board) -> Result<Board, LinkError> {
    let mut cells = Vec::new();
    while !reader.is_empty() {
        match reader.digit()? {
            digit @ SINGLE_CELL.. => {
                cells.push(*Cell::ALL.get(digit - SINGLE_CELL).ok_or(LinkError::Unsupported)?);
            }
            both => cells.extend([Cell::ALL[both / PLAIN_CELLS], Cell::ALL[both % PLAIN_CELLS]]),
        }
    }
    empty.ending_in(&cells).ok_or(LinkError::Unsupported)
}

fn read_size(reader: &mut Reader) -> Result<Board, LinkError> {
    let limit = Board::MAX_HEIGHT;
    Board::empty(reader.number(limit)?, reader.number(limit)?, reader.number(limit)?)
        .map_err(|_| LinkError::Unsupported)
}

fn write_rules(writer: &mut Writer, rules: &Rules) {
    writer.digit(rules.scoring() as usize);
    writer.digit(rules.pop());
    writer.number(rules.target() as usize);
    writer.digit(usize::from(rules.clears_hidden_nuisance()));
    for &power in rules.powers() {
        writer.number(power as usize);
    }
}

fn read_rules(reader: &mut Reader) -> Result<Rules, LinkError> {
    let scoring = reader.choice(Scoring::ALL)?;
    let pop = reader.digit()?;
    let target = reader.number(Rules::MAX_TARGET)?;
    let clears_hidden_nuisance = reader.choice(&[false, true])?;
    let read_power = |reader: &mut Reader| Ok(reader.number(u16::MAX.into())? as u32);
    let powers = reader.list(Rules::MAX_POWERS, read_power)?;
    Rules::new(scoring)
        .with_hidden_nuisance_cleared(clears_hidden_nuisance)
        .with_pop(pop)
        .and_then(|rules| rules.with_target(target))
        .and_then(|rules| rules.with_powers(powers))
        .map_err(|_| LinkError::Unsupported)
}

fn write_entry(writer: &mut Writer, entry: &Entry) {
    match entry {
        Entry::Pair(pair, placement) => {
            let played = if placement.is_some() { PAIRS } else { 0 };
            writer.digit(played + pair.pivot as usize * COLORS + pair.child as usize);
            if let Some(placement) = placement {
                write_placement(writer, placement);
            }
        }
        Entry::Drop { counts, hard } => {
            writer.digit(if *hard { HARD_DROP } else { DROP });
            for &count in counts {
                writer.number(count.into());
            }
        }
    }
}

fn read_entry(reader: &mut Reader, width: usize) -> Result<Entry, LinkError> {
    match reader.digit()? {
        digit @ ..DROP => {
            let pivot = Color::ALL[digit % PAIRS / COLORS];
            let child = Color::ALL[digit % COLORS];
            let placement = (digit >= PAIRS).then(|| read_placement(reader)).transpose()?;
            Ok(Entry::Pair(Pair { pivot, child }, placement))
        }
        digit @ (DROP | HARD_DROP) => {
            let counts = (0..width).map(|_| Ok(reader.number(u8::MAX.into())? as u8));
            Ok(Entry::Drop { counts: counts.collect::<Result<_, _>>()?, hard: digit == HARD_DROP })
        }
        _ => Err(LinkError::Unsupported),
    }
}

pub(super) fn write_placement(writer: &mut Writer, placement: &Placement) {
    writer.number(placement.column * Direction::ALL.len() + placement.direction as usize);
}

pub(super) fn read_placement(reader: &mut Reader) -> Result<Placement, LinkError> {
    let directions = Direction::ALL.len();
    let number = reader.number(Board::MAX_WIDTH * directions)?;
    Ok(Placement { column: number / directions, direction: Direction::ALL[number % directions] })
}

fn write_goal(writer: &mut Writer, goal: Goal) {
    let index_of = |pieces| Pieces::ALL.iter().take_while(|&&other| other != pieces).count();
    writer.digit(goal.clear.map_or(0, |clear| 1 + index_of(clear)));
    if let Some(target) = goal.target {
        writer.digit(target.measure as usize);
        writer.digit(target.comparison as usize);
        writer.number(target.n.into());
        writer.digit(index_of(target.pieces));
    }
}

fn read_goal(reader: &mut Reader) -> Result<Goal, LinkError> {
    let clear = match reader.digit()?.checked_sub(1) {
        Some(index) => Some(*Pieces::ALL.get(index).ok_or(LinkError::Unsupported)?),
        None => None,
    };
    let target = (!reader.is_empty()).then(|| read_target(reader)).transpose()?;
    Goal::new(target, clear).ok_or(LinkError::Unsupported)
}

fn read_target(reader: &mut Reader) -> Result<Target, LinkError> {
    let measure = reader.choice(Measure::ALL)?;
    let comparison = reader.choice(Comparison::ALL)?;
    let n = reader.number(u16::MAX.into())? as u16;
    Ok(Target::new(measure, comparison, n, reader.choice(Pieces::ALL)?))
}

fn write_mark(writer: &mut Writer, &(point, mark): &(Point, Mark)) {
    writer.digit(mark as usize);
    writer.number(point.x);
    writer.number(point.y);
}

fn read_mark(reader: &mut Reader, board: &Board) -> Result<(Point, Mark), LinkError> {
    let mark = reader.choice(&MARK_KINDS)?;
    let point = Point::new(reader.number(board.width() - 1)?, reader.number(board.height() - 1)?);
    Ok((point, mark))
}
