//! Pon!通: `?mode=0&field=RULE_CELLS&steps=STEPS&goal=GOAL`, in any order.
//!
//! Its links from before 0.27 give the rule as a letter:
//!
//! | Up to | Pairs | Goal |
//! |---|---|---|
//! | 0.23 | `pairs=rg3F`, at first with `positions=3F` | `req-kind=5&req-color=0&req-number=2` |
//! | 0.25 | `steps=rg3S` | `goal=5_0_2` |
//! | 0.26 | the same | as today, but for the order of the colours |

use itertools::Itertools;

use super::address::without_full_stop;
use super::field::{self, Alphabet, WIDTH};
use super::{Address, Loss, SiteError, ishikawa};
use crate::chain::{
    Board, Color, Comparison, Document, Entry, Goal, Measure, Pair, Pieces, Placement, Target,
};

const ALPHABET: Alphabet = Alphabet { theirs: ".rgbypoh", ours: ".RGBYPOH" };
const PLAY: usize = 0;
/// The only mode in which a board pops without a pair.
const EDIT: usize = 2;
const MEASURES: [Measure; 7] = [
    Measure::Chain,
    Measure::Color,
    Measure::Count,
    Measure::Place,
    Measure::Connection,
    Measure::AccumColor,
    Measure::AccumCount,
];
const COMPARISONS: [Comparison; 2] = [Comparison::Exact, Comparison::AtLeast];
const PIECES: [Pieces; 8] = [
    Pieces::All,
    Pieces::Nuisance,
    Pieces::Colored,
    Pieces::Only(Color::Red),
    Pieces::Only(Color::Green),
    Pieces::Only(Color::Blue),
    Pieces::Only(Color::Yellow),
    Pieces::Only(Color::Purple),
];
/// ishikawapuyo's code for each kind of an old link's goal. Their colours are in one order.
const OLD_KINDS: [usize; 17] = [2, 10, 11, 12, 13, 30, 31, 32, 33, 40, 41, 42, 43, 44, 45, 52, 53];
const OLD_NOT_PLACED: &str = "..";

pub(super) fn read(address: &Address, losses: &mut Vec<Loss>) -> Result<Document, SiteError> {
    let (cells, steps, goal) =
        (address.parameter("field")?, address.parameter("steps")?, address.parameter("goal")?);
    if cells.or(steps).or(goal).is_none() {
        return Err(SiteError::NoBoard);
    }
    let cells = cells.filter(|cells| !cells.is_empty()).unwrap_or("0_");
    let (rule, cells) = cells.split_once(['_', '-']).ok_or(SiteError::NoBoard)?;
    if !matches!(rule, "0" | "t") {
        return Err(SiteError::OtherRules);
    }
    let mut document = Document::new(field::fill(Board::standard(), &ALPHABET.read(cells)?)?);
    (document.queue, document.goal) = if rule == "t" {
        let puzzle = read_old_puzzle(address);
        losses.extend(puzzle.is_none().then_some(Loss::OldPuzzle));
        puzzle.unwrap_or_default()
    } else {
        // The site writes both of these after the cells, even when they are empty.
        losses.extend(steps.or(goal).is_none().then_some(Loss::Cut));
        let [steps, goal] = [steps, goal].map(|text| without_full_stop(text.unwrap_or_default()));
        (read_steps(steps)?, read_goal(goal, &PIECES).ok_or(SiteError::BadGoal)?)
    };
    document.waits = document.goal.is_some() || !document.queue.is_empty();
    Ok(document)
}

fn read_steps(mut text: &str) -> Result<Vec<Entry>, SiteError> {
    let mut queue = Vec::new();
    while !text.is_empty() && queue.len() <= Document::MAX_QUEUE {
        if text.starts_with(['R', 'C']) {
            return Err(SiteError::OtherRules);
        }
        let step = read_drop(text).or_else(|| read_pair(text));
        let (entry, rest) = step.ok_or(SiteError::BadStep { number: queue.len() + 1 })?;
        queue.push(entry);
        text = rest;
    }
    Ok(queue)
}

/// Reads `o1_0_0_0_0_2o` from the start of `text`, and gives the rest.
fn read_drop(text: &str) -> Option<(Entry, &str)> {
    let letter = ['o', 'h'].into_iter().find(|&letter| text.starts_with(letter))?;
    let (counts, rest) = text[1..].split_once(letter)?;
    let counts = counts.split('_').map(|count| count.parse().ok()).collect::<Option<_>>()?;
    let drop = Entry::Drop { counts, hard: letter == 'h' };
    drop.fits(WIDTH).then_some((drop, rest))
}

/// Reads `rg` or `rg3N` from the start of `text`, and gives the rest.
fn read_pair(text: &str) -> Option<(Entry, &str)> {
    let (letters, rest) = text.split_at_checked(2)?;
    let mut colors = letters.chars().map(|letter| ALPHABET.cell(letter).ok()?.color());
    let pair = Pair { pivot: colors.next()??, child: colors.next()?? };
    if !rest.starts_with(|next: char| next.is_ascii_digit()) {
        return Some((Entry::Pair(pair, None), rest));
    }
    let (name, rest) = rest.split_at_checked(2)?;
    let placement = Placement::from_name(name).filter(|placement| placement.fits(WIDTH))?;
    Some((Entry::Pair(pair, Some(placement)), rest))
}

/// Reads `MEASURE_PIECES_N_COMPARISON_CLEAR`, in which the first four or the last may be missing.
/// It gives `None` if the text is unreadable, and `Some(None)` if it holds no goal.
fn read_goal(text: &str, colors: &[Pieces]) -> Option<Option<Goal>> {
    if text.is_empty() {
        return Some(None);
    }
    // Markdown cuts off the underscore that follows a target alone.
    if let Some(target) = read_target(text, colors) {
        return Some(Goal::new(Some(target), None));
    }
    let (target, clear) = text.rsplit_once('_')?;
    let target = if target.is_empty() { None } else { Some(read_target(target, colors)?) };
    let clear = if clear.is_empty() { None } else { Some(pick(colors, clear)?) };
    Some(Goal::new(target, clear))
}

fn read_target(text: &str, colors: &[Pieces]) -> Option<Target> {
    let (measure, pieces, n, comparison) = text.split('_').collect_tuple()?;
    let (measure, comparison) = (pick(&MEASURES, measure)?, pick(&COMPARISONS, comparison)?);
    Some(Target::new(measure, comparison, n.parse().ok()?, pick(colors, pieces)?))
}

fn pick<T: Copy>(table: &[T], index: &str) -> Option<T> {
    table.get(index.parse::<usize>().ok()?).copied()
}

/// The queue and the goal, unless either cannot be read.
fn read_old_puzzle(address: &Address) -> Option<(Vec<Entry>, Option<Goal>)> {
    let value = |name| Some(address.parameter(name).ok()?.unwrap_or_default());
    let text = |name| value(name).map(without_full_stop);
    let steps = match text("steps")? {
        "" => with_positions(text("pairs")?, value("positions")?)?.replace('F', "S"),
        steps => steps.to_owned(),
    };
    let goal = match text("goal")?.split('_').collect::<Vec<_>>()[..] {
        [""] if text("req-kind")?.is_empty() => None,
        [""] => Some(numbered_goal(text("req-kind")?, text("req-color")?, text("req-number")?)?),
        [kind, pieces, n] => Some(numbered_goal(kind, pieces, n)?),
        // Markdown cuts off the underscore before a number that is left out.
        [kind, pieces] if !kind.is_empty() => Some(numbered_goal(kind, pieces, "")?),
        _ => read_goal(text("goal")?, &ishikawa::PIECES)?,
    };
    Some((read_steps(&steps).ok()?, goal))
}

/// Puts each of `positions` after its pair.
fn with_positions(pairs: &str, positions: &str) -> Option<String> {
    let mut steps = String::new();
    for start in (0..pairs.len()).step_by(2) {
        steps.push_str(pairs.get(start..start + 2)?);
        steps.extend(positions.get(start..start + 2).filter(|&place| place != OLD_NOT_PLACED));
    }
    Some(steps)
}

/// A goal leaves out the colour or the number that its kind does not take.
fn numbered_goal(kind: &str, pieces: &str, n: &str) -> Option<Goal> {
    let kind: usize = kind.parse().ok()?;
    let pieces = if pieces.is_empty() { 0 } else { pieces.parse().ok()? };
    let n = if kind == 0 { 0 } else { n.parse().ok()? };
    ishikawa::goal(*OLD_KINDS.get(kind)?, pieces, n)
}

/// `mode` comes last, since Markdown and chat programs cut dots and underscores off a link's end.
pub(super) fn write(document: &Document) -> Result<String, SiteError> {
    let board = field::standard(&document.board, "Pon!通")?;
    let cells = ALPHABET.write(&field::cells_of(&board, 1));
    let mode = if document.queue.is_empty() && document.goal.is_none() { EDIT } else { PLAY };
    let mut url = format!("https://24ik.github.io/pon2/stable/studio/?field=0_{cells}&steps");
    if !document.queue.is_empty() {
        url.push('=');
        url.extend(document.queue.iter().map(write_step));
    }
    if let Some(goal) = document.goal {
        let target = goal.target.and_then(write_target).unwrap_or_default();
        let clear = goal.clear.and_then(|pieces| index(&PIECES, pieces)).unwrap_or_default();
        url += &format!("&goal={target}_{clear}");
    }
    Ok(format!("{url}&mode={mode}"))
}

fn write_step(entry: &Entry) -> String {
    match entry {
        Entry::Pair(pair, placement) => {
            let placement = placement.map(|placement| placement.to_string()).unwrap_or_default();
            pair.to_string().to_ascii_lowercase() + &placement
        }
        Entry::Drop { counts, hard } => {
            let letter = if *hard { 'h' } else { 'o' };
            format!("{letter}{}{letter}", counts.iter().format("_"))
        }
    }
}

fn write_target(target: Target) -> Option<String> {
    let (measure, pieces) = (index(&MEASURES, target.measure)?, index(&PIECES, target.pieces)?);
    Some(format!("{measure}_{pieces}_{}_{}", target.n, index(&COMPARISONS, target.comparison)?))
}

fn index<T: PartialEq>(table: &[T], wanted: T) -> Option<String> {
    table.iter().position(|item| *item == wanted).map(|index| index.to_string())
}
