//! rens.im: `/v?q=PAIRS&h=HISTORY&i=RECORD`, often inside `/link/?link=…`.
//!
//! The history lists records, each a move or a board that was edited, numbered from 1. A record
//! follows the one before it, unless that one ended its line or another names it as a branch.

use super::address::without_full_stop;
use super::field::{self, Alphabet, CELLS, WIDTH};
use super::{Address, Loss, SiteError};
use crate::Error;
use crate::chain::{
    Board, BoardError, Color, Direction, Document, Entry, MoveTree, Pair, Placement, Study,
};

const DIGITS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ALPHABET: Alphabet = Alphabet { theirs: "01234567", ours: ".RGBYPO#" };
/// A pair is two digits of this base.
const COLOR_BASE: usize = 7;
const END_OF_LINE: char = '9';
/// The moves are numbered in this order, and within it by column.
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Right, Direction::Left];

enum Event {
    Move(Placement),
    Edit(Board),
}

/// Record 0 is the empty board, and is its own parent.
struct Record {
    event: Event,
    parent: usize,
    /// How many moves lead to it, itself included.
    moves: usize,
}

pub(super) fn read(address: &Address, losses: &mut Vec<Loss>) -> Result<Study, Error> {
    let value = |name| Ok::<_, SiteError>(address.parameter(name)?.map(without_full_stop));
    // Once the wrapper is decoded, only the first parameter is still inside it.
    let wrapped = value("link")?.and_then(|link| Some(link.split_once("?q=")?.1));
    let pairs = value("q")?.or(wrapped).filter(|pairs| !pairs.is_empty());
    let pairs = read_pairs(pairs.ok_or(SiteError::NoBoard)?)?;
    let history = value("h")?;
    let records = read_records(history.unwrap_or_default())?;
    let index: Option<usize> = value("i")?.and_then(|number| number.parse().ok());
    let is_cut = match history {
        Some(history) => !history.ends_with(END_OF_LINE) || index.is_none(),
        // The wrapper names the app after the link.
        None => wrapped.is_some() && value("apn")?.is_none(),
    };
    // A link to one line of play keeps the number that its last record had in the whole tree.
    let in_view = index.unwrap_or(0).min(records.len() - 1);

    let (base, board) = starting_board(&records, in_view);
    let mut study = Study::new(Document::new(board));
    let lines: Vec<_> = (0..records.len()).map(|end| line_between(&records, base, end)).collect();
    // The line that its author was looking at comes first.
    for line in [&lines[in_view]].into_iter().chain(&lines).flatten() {
        study.tree.add(line);
    }
    study.at = lines[in_view].as_ref().map_or(0, Vec::len);
    // The queue goes round, for a game that outlasts it.
    let skipped = records[base].moves;
    let longest = lines.iter().flatten().map(Vec::len).max().unwrap_or(0);
    let count = pairs.len().saturating_sub(skipped).max(longest);
    let queue = pairs.iter().cycle().skip(skipped).take(count);
    study.start.queue = queue.map(|&pair| Entry::Pair(pair, None)).collect();

    let is_lost = |(number, record): (usize, &Record)| match record.event {
        Event::Move(_) => lines[number].is_none(),
        Event::Edit(_) => !ancestry(&records, base).any(|earlier| earlier == number),
    };
    losses.extend(is_cut.then_some(Loss::Cut));
    losses.extend(records.iter().enumerate().any(is_lost).then_some(Loss::EditedBoards));
    Ok(study)
}

fn read_pairs(text: &str) -> Result<Vec<Pair>, SiteError> {
    let color = |number: usize| Color::ALL.get(number.checked_sub(1)?).copied();
    let pair = |digit| {
        let value = DIGITS.find(digit)?;
        Some(Pair { pivot: color(value / COLOR_BASE)?, child: color(value % COLOR_BASE)? })
    };
    let numbered = (1..).zip(text.chars());
    numbered.map(|(number, digit)| pair(digit).ok_or(SiteError::BadStep { number })).collect()
}

fn read_records(text: &str) -> Result<Vec<Record>, Error> {
    let mut records = vec![Record { event: Event::Edit(Board::standard()), parent: 0, moves: 0 }];
    // For each record that has been named as a branch, the one that named it.
    let mut branches = vec![None; MoveTree::MAX_MOVES + 1];
    let mut previous = 0;
    let mut digits = text.chars();
    while let Some(digit) = digits.next() {
        let number = records.len();
        let damaged = SiteError::BadStep { number };
        let event = match digit {
            END_OF_LINE => {
                previous = 0;
                continue;
            }
            '6'..='8' => {
                let length = usize::from(b'9' - digit as u8);
                let target = read_number(&mut digits, length).filter(|&target| target >= number);
                *branches.get_mut(target.ok_or(damaged)?).ok_or_else(too_many)? = Some(number - 1);
                continue;
            }
            '5' => {
                let cells = ALPHABET.read(&String::from_iter(digits.by_ref().take(CELLS)))?;
                Event::Edit(field::whole(&cells)?)
            }
            _ => Event::Move(placement(digit).ok_or(damaged)?),
        };
        let parent = branches.get(number).ok_or_else(too_many)?.unwrap_or(previous);
        let moves = records[parent].moves + usize::from(matches!(event, Event::Move(_)));
        if moves > Document::MAX_QUEUE {
            return Err(BoardError::QueueTooLong { limit: Document::MAX_QUEUE }.into());
        }
        records.push(Record { event, parent, moves });
        previous = number;
    }
    // A branch that never comes shows that the link was cut.
    match branches.iter().rposition(Option::is_some) {
        Some(number) if number >= records.len() => Err(SiteError::BadStep { number }.into()),
        _ => Ok(records),
    }
}

fn too_many() -> BoardError {
    BoardError::TooManyMoves { limit: MoveTree::MAX_MOVES }
}

fn read_number(digits: &mut impl Iterator<Item = char>, length: usize) -> Option<usize> {
    (0..length).try_fold(0, |value, _| Some(value * DIGITS.len() + DIGITS.find(digits.next()?)?))
}

fn placement(digit: char) -> Option<Placement> {
    let across = |direction| (0..WIDTH).map(move |column| Placement { column, direction });
    let all = DIRECTIONS.into_iter().flat_map(across);
    all.filter(|placement| placement.fits(WIDTH)).nth(DIGITS.find(digit)?)
}

/// A record, and all those that lead to it.
fn ancestry(records: &[Record], number: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(number), |&later| (later > 0).then(|| records[later].parent))
}

/// A study has one board: the last that was edited on the way to the record in view. From the
/// start, that way is the first line, as far as its first move.
fn starting_board(records: &[Record], in_view: usize) -> (usize, Board) {
    let is_leading_edit =
        |&number: &usize| records[number].moves == 0 && records[number].parent + 1 == number;
    let leading = (1..records.len()).take_while(is_leading_edit).last().unwrap_or(0);
    let edited = |number: usize| match &records[number].event {
        Event::Edit(board) => Some((number, board.clone())),
        Event::Move(_) => None,
    };
    let end = if in_view == 0 { leading } else { in_view };
    ancestry(records, end).find_map(edited).unwrap_or((0, Board::standard()))
}

/// The moves from `base` to `end`, if they alone lead there.
fn line_between(records: &[Record], base: usize, end: usize) -> Option<Vec<Placement>> {
    let mut line = Vec::new();
    for number in ancestry(records, end).take_while(|&number| number != base) {
        let Event::Move(placement) = records[number].event else { return None };
        line.push(placement);
    }
    line.reverse();
    Some(line)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::super::{Import, import};
    use super::*;
    use crate::Message;

    fn read(query: &str) -> Import {
        import(&format!("https://rens.im/v?{query}")).unwrap()
    }

    fn lines(Import { study: Study { tree, .. }, .. }: &Import) -> Vec<String> {
        tree.leaves().map(|leaf| tree.line(Some(leaf)).iter().join(" ")).collect()
    }

    fn pairs(import: &Import) -> String {
        import.study.start.queue.iter().join(" ")
    }

    #[test]
    fn a_line_has_every_kind_of_move_and_its_queue_goes_round() {
        let game = read("q=iG&h=flqrv9&i=0");
        assert_eq!(pairs(&game), "RR YY RR YY RR");
        assert_eq!(lines(&game), ["6N 6S 56 21 65"]);
        assert_eq!((game.document.clone(), game.losses), (game.study.main_line(), Vec::new()));
        assert_eq!(pairs(&read("q=kL")), "RB PG");
    }

    #[test]
    fn branches_become_variations_and_the_line_in_view_the_main_one() {
        assert_eq!(
            lines(&read("q=iii&h=a8eb7afc9d9e9f9")),
            ["1N 2N 3N", "1N 2N 5N", "1N 4N", "6N"]
        );
        let viewed = read("q=iii&h=a8ebc9de9&i=4");
        assert_eq!((lines(&viewed).join(", "), viewed.study.at), ("1N 4N 5N, 1N 2N 3N".into(), 2));
    }

    #[test]
    fn a_record_past_the_end_means_the_last_move() {
        for (index, at) in [(0, 0), (2, 2), (3, 3), (4, 3), (700, 3)] {
            let game = read(&format!("q=iii&h=abc9&i={index}"));
            assert_eq!((game.study.at, game.losses), (at, Vec::new()), "{index}");
        }
    }

    #[test]
    fn a_line_that_was_taken_up_again_later_is_joined() {
        assert_eq!(lines(&read("q=iii&h=a8db8ec9d9")), ["1N 2N 4N", "1N 3N"]);
    }

    #[test]
    fn the_link_that_the_app_shares_is_unwrapped() {
        let inner = "https%3A%2F%2Frens.im%2Fv%3Fq%3Dik%26h%3Dab9%26i%3D1";
        let shared = import(&format!("See https://rens.im/link/?link={inner}&amv=17&efr=1."));
        assert_eq!(shared.unwrap(), read("q=ik&h=ab9&i=1"));
    }

    #[test]
    fn the_edited_board_in_view_is_the_start_and_what_it_replaces_is_named() {
        let edit = format!("5{}126000", "0".repeat(72));
        let first = read(&format!("q=ik&h={edit}a9&i=0"));
        assert_eq!((first.document.board.rows()[12].as_str(), first.losses.len()), ("RGO...", 0));

        let later = read(&format!("q=ik&h=a{edit}b9&i=3"));
        assert_eq!((pairs(&later), lines(&later)), ("RB".into(), vec!["2N".into()]));
        let earlier = read(&format!("q=ik&h=a{edit}b9&i=1"));
        assert_eq!(lines(&earlier), ["1N"]);
        assert_eq!([later.losses, earlier.losses], [[Loss::EditedBoards], [Loss::EditedBoards]]);
    }

    #[test]
    fn a_damaged_or_endless_link_is_refused_by_name() {
        let cases = [
            ("h=a9".to_owned(), "site-no-board"),
            ("q=a".to_owned(), "site-step"),
            ("q=i&h=aw".to_owned(), "site-step"),
            ("q=i&h=ab8b".to_owned(), "site-step"),
            ("q=i&h=a8db".to_owned(), "site-step"),
            ("q=i&h=5000".to_owned(), "site-too-few-cells"),
            (format!("q=i&h={}", "a".repeat(257)), "queue-too-long"),
            (format!("q=i&h={}", "a9".repeat(2001)), "moves-too-many"),
        ];
        for (query, code) in cases {
            assert_eq!(import(&format!("rens.im/v?{query}")).unwrap_err().code(), code, "{query}");
        }
    }
}
