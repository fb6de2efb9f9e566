//! ishikawapuyo and IPS: `/simu/pn.html?FIELD_STEPS__GOAL`.

use super::address::without_full_stop;
use super::field::{self, Alphabet, CELLS, WIDTH, digit_of, value_of};
use super::{Address, Loss, SiteError};
use crate::chain::{
    Board, Cell, Color, Comparison, Direction, Document, Entry, Goal, Measure, Pair, Pieces,
    Placement, Target,
};

/// The cells of the `~` form.
const ALPHABET: Alphabet =
    Alphabet { theirs: "0123456789rgbypojwtik", ours: ".RGBYPO#IHRGBYPOO#IIH" };
/// In place of a pivot's colour, this marks a drop of nuisance.
const DROP: usize = 5;
/// In place of both colours, this marks a step that does nothing.
const NO_STEP: usize = 31;
const MOST_FULL_ROWS: u8 = 4;
const NOT_PLACED: usize = 1;

const CLEAR: usize = 2;
const CHAIN_AND_CLEAR: usize = 32;
/// Each measure's code for “exactly”. The next code is “at least”.
const MEASURES: [(usize, Measure); 7] = [
    (10, Measure::AccumColor),
    (12, Measure::AccumCount),
    (30, Measure::Chain),
    (40, Measure::Color),
    (42, Measure::Count),
    (44, Measure::Place),
    (52, Measure::Connection),
];
pub(super) const PIECES: [Pieces; 8] = [
    Pieces::All,
    Pieces::Only(Color::Red),
    Pieces::Only(Color::Green),
    Pieces::Only(Color::Blue),
    Pieces::Only(Color::Yellow),
    Pieces::Only(Color::Purple),
    Pieces::Nuisance,
    Pieces::Colored,
];

pub(super) fn read(address: &Address, losses: &mut Vec<Loss>) -> Result<Document, SiteError> {
    let pages = ["pe.html", "ps.html", "pv.html", "pn.html"];
    if !pages.iter().any(|page| without_full_stop(&address.path).ends_with(page)) {
        return Err(SiteError::NoBoard);
    }
    let query = address.bare_query().unwrap_or_default();
    let is_puzzle = address.path.ends_with("pn.html");
    // A dot is a digit too, so it is a sentence's full stop only where no digit can stand.
    let document = read_query(query, is_puzzle)
        .or_else(|_| read_query(without_full_stop(query), is_puzzle))?;
    // A puzzle's link ends in its goal.
    let is_cut = is_puzzle && !query.is_empty() && document.goal.is_none();
    losses.extend(is_cut.then_some(Loss::Cut));
    Ok(document)
}

fn read_query(query: &str, is_puzzle: bool) -> Result<Document, SiteError> {
    let parts: Vec<&str> = query.splitn(4, '_').collect();
    let part = |index: usize| parts.get(index).copied().unwrap_or_default();
    let mut document = Document::new(field::fill(Board::standard(), &read_field(part(0))?)?);
    document.queue = read_steps(part(1))?;
    // Some links are one underscore short, which puts the goal in the third part.
    let goal = part(if parts.len() == 3 { 2 } else { 3 });
    if !goal.is_empty() {
        document.goal = Some(read_goal(goal).ok_or(SiteError::BadGoal)?);
    }
    document.waits = document.goal.is_some() || (is_puzzle && !document.queue.is_empty());
    Ok(document)
}

fn read_field(text: &str) -> Result<Vec<Cell>, SiteError> {
    let Some(text) = text.strip_prefix(['~', '‾']) else { return field::unpack(text) };
    let mut cells = Vec::new();
    for rows in text.to_ascii_lowercase().split('.') {
        if cells.len() >= CELLS {
            return Err(SiteError::TooManyCells { limit: CELLS });
        }
        let end = cells.len() + rows.len().max(1).next_multiple_of(WIDTH);
        cells.extend(ALPHABET.read(rows)?);
        cells.resize(end, Cell::Empty);
    }
    Ok(cells)
}

fn read_steps(text: &str) -> Result<Vec<Entry>, SiteError> {
    let values: Vec<Option<usize>> = text.chars().map(value_of).collect();
    let mut queue = Vec::new();
    for step in values.chunks(2) {
        let bad = SiteError::BadStep { number: queue.len() + 1 };
        let &[Some(what), Some(place)] = step else { return Err(bad) };
        // The lowest bit flips where another line of play begins.
        if values[0].is_some_and(|first| first % 2 != what % 2) {
            return Err(SiteError::Branches);
        }
        if what / 2 == NO_STEP {
            continue;
        }
        queue.push(read_step(what / 2, place).filter(|entry| entry.fits(WIDTH)).ok_or(bad)?);
    }
    Ok(queue)
}

fn read_step(what: usize, place: usize) -> Option<Entry> {
    let (pivot, child) = (what % 6, what / 6);
    if pivot == DROP {
        let counts = (0..WIDTH).rev().map(|bit| (child + (place >> bit & 1)) as u8).collect();
        return Some(Entry::Drop { counts, hard: false });
    }
    let pair = Pair { pivot: Color::ALL[pivot], child: *Color::ALL.get(child)? };
    if place % 2 == NOT_PLACED {
        return Some(Entry::Pair(pair, None));
    }
    let direction = *Direction::ALL.get(place / 2 / WIDTH)?;
    Some(Entry::Pair(pair, Some(Placement { column: place / 2 % WIDTH, direction })))
}

/// Whatever follows the third character is junk, which real links do have.
fn read_goal(text: &str) -> Option<Goal> {
    let mut values = text.chars().map(value_of);
    let kind = values.next()??;
    let pieces = values.next()??;
    let n = values.next()??;
    goal(kind, pieces, n as u16)
}

pub(super) fn goal(kind: usize, pieces: usize, n: u16) -> Option<Goal> {
    let pieces = *PIECES.get(pieces)?;
    let target = |measure| Target::new(measure, Comparison::ALL[kind % 2], n, pieces);
    match kind - kind % 2 {
        _ if kind == CLEAR => Goal::new(None, Some(pieces)),
        CHAIN_AND_CLEAR => Goal::new(Some(target(Measure::Chain)), Some(pieces)),
        exact => Goal::new(Some(target(MEASURES.iter().find(|(code, _)| *code == exact)?.1)), None),
    }
}

pub(super) fn write(document: &Document) -> Result<String, SiteError> {
    let cells = field::pack(&field::standard(&document.board, "ishikawapuyo")?, &ALPHABET, '~');
    let steps: String = document.queue.iter().filter_map(write_step).flatten().collect();
    let (page, query) = match document.goal.and_then(write_goal) {
        Some(goal) => ("pn", format!("{cells}_{steps}__{goal}")),
        None if steps.is_empty() => ("pe", cells),
        None => ("ps", format!("{cells}_{steps}")),
    };
    let start = if query.is_empty() { "" } else { "?" };
    // Markdown would cut off a last digit that is a dot. A fragment is no part of the query.
    let end = if query.ends_with('.') { "#end" } else { "" };
    Ok(format!("https://ishikawapuyo.net/simu/{page}.html{start}{query}{end}"))
}

fn write_step(entry: &Entry) -> Option<[char; 2]> {
    let (pivot, child, place) = match entry {
        Entry::Pair(pair, placement) => {
            let place = |to: Placement| (to.direction as usize * WIDTH + to.column) * 2;
            (pair.pivot as usize, pair.child as usize, placement.map_or(NOT_PLACED, place))
        }
        Entry::Drop { counts, hard } => {
            let rows = MOST_FULL_ROWS.min(*counts.iter().min()?);
            if *hard || counts.iter().any(|count| count - rows > 1) {
                return None;
            }
            let extras = counts.iter().fold(0, |bits, count| bits * 2 + usize::from(count - rows));
            (DROP, usize::from(rows), extras)
        }
    };
    Some([digit_of((child * 6 + pivot) * 2)?, digit_of(place)?])
}

fn write_goal(goal: Goal) -> Option<String> {
    let (kind, pieces, n) = match (goal.target, goal.clear) {
        (None, clear) => (CLEAR, clear?, 0),
        (Some(target), clear) => {
            let (exact, pieces) = match clear.filter(|_| target.measure == Measure::Chain) {
                Some(pieces) => (CHAIN_AND_CLEAR, pieces),
                None => (MEASURES.iter().find(|(_, it)| *it == target.measure)?.0, target.pieces),
            };
            (exact + usize::from(target.comparison == Comparison::AtLeast), pieces, target.n)
        }
    };
    let pieces = PIECES.iter().position(|&known| known == pieces)?;
    [kind, pieces, usize::from(n)].into_iter().map(digit_of).collect()
}
