//! Pon!通: `?mode=0&field=RULE_CELLS&steps=STEPS&goal=GOAL`, in any order.

use super::address::without_full_stop;
use super::field::{self, Alphabet, WIDTH};
use super::{Address, Import, Loss, Site, SiteError, pon2_old};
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

pub(super) fn read(address: &Address) -> Result<Import, SiteError> {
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
        let Some(puzzle) = pon2_old::read(address) else {
            return Ok(Import { losses: vec![Loss::OldPuzzle], ..Import::whole(document) });
        };
        puzzle
    } else {
        let [steps, goal] = [steps, goal].map(|text| without_full_stop(text.unwrap_or_default()));
        (read_steps(steps)?, read_goal(goal, &PIECES).ok_or(SiteError::BadGoal)?)
    };
    document.waits = document.goal.is_some() || !document.queue.is_empty();
    // The site writes both of these after the cells, even when they are empty.
    let is_cut = rule == "0" && steps.is_none() && goal.is_none();
    Ok(Import { losses: Vec::from_iter(is_cut.then_some(Loss::Cut)), ..Import::whole(document) })
}

pub(super) fn read_steps(mut text: &str) -> Result<Vec<Entry>, SiteError> {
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
pub(super) fn read_goal(text: &str, colors: &[Pieces]) -> Option<Option<Goal>> {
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
    let [measure, pieces, n, comparison] = text.split('_').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (measure, comparison) = (pick(&MEASURES, measure)?, pick(&COMPARISONS, comparison)?);
    Some(Target::new(measure, comparison, n.parse().ok()?, pick(colors, pieces)?))
}

fn pick<T: Copy>(table: &[T], index: &str) -> Option<T> {
    table.get(index.parse::<usize>().ok()?).copied()
}

/// `mode` comes last, since Markdown and chat programs cut dots and underscores off a link's end.
pub(super) fn write(document: &Document) -> Result<String, SiteError> {
    let board = field::standard(&document.board, Site::Pon2)?;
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
            let counts: Vec<String> = counts.iter().map(u8::to_string).collect();
            format!("{letter}{}{letter}", counts.join("_"))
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
