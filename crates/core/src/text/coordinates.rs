//! Lists of coordinates, as programs print them.

use super::lines::{Role, skipped};
use super::messages::check_sides;
use super::{Line, Note, Signs, TextError};
use crate::{Grid, Point};

type Pair = [i32; 2];

const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];

/// Reads `lines` as coordinates, or gives `None` if they are something else.
pub(super) fn read(lines: &[Line]) -> Result<Option<Signs>, TextError> {
    let mut pairs = Vec::new();
    let mut others = Vec::new();
    let mut listed = Vec::new();
    let mut line_of_pair = Vec::new();
    for line in lines {
        match pairs_on(&line.text) {
            Some(found) if found.is_empty() => {}
            Some(found) => {
                pairs.extend(found);
                line_of_pair.resize(pairs.len(), line.number);
                listed.push(line);
            }
            None => others.push(line),
        }
    }
    let is_row = |line: &Line| line.text.chars().all(|c| "#Xx.01 \t,;\"[]".contains(c));
    let (Some(first), Some(last)) = (listed.first(), listed.last()) else { return Ok(None) };
    let is_size = pairs.len() == 1 && (!others.is_empty() || !first.text.contains(['(', 'y']));
    if is_size || others.iter().any(|line| is_row(line)) || are_rows(&listed, &pairs)? {
        return Ok(None);
    }
    let is_meant = |line: &Line| {
        let is_inside = (first.number..last.number).contains(&line.number);
        is_inside
            || line.role == Role::Row
            || holds_pair(&line.text)
            || is_half_a_pair(&line.text)
            || (line.text.contains(',')
                && line.text.contains(|c: char| c.is_ascii_digit())
                && !is_sentence(&line.text))
    };
    if let Some(line) = others.iter().find(|line| is_meant(line)) {
        return Err(TextError::NotAPoint { line: line.number });
    }
    if lines.iter().any(heads_y_first) {
        pairs.iter_mut().for_each(|pair| pair.reverse());
    }
    let mut notes = Vec::from_iter(skipped(others.into_iter()));
    let could_be_rows = pairs.iter().flatten().all(|number| (0..=1).contains(number));
    notes.extend(could_be_rows.then_some(Note::Points));
    let (cells, repeated) = plot(&pairs)?;
    notes.extend(repeated.map(|index| Note::PointTwice { line: line_of_pair[index] }));
    Ok(Some(Signs::listed(&cells, notes)))
}

/// Whether a pair stands in brackets anywhere on the line.
fn holds_pair(line: &str) -> bool {
    line.split(BRACKETS).skip(1).any(|group| numbers(group).is_some_and(|found| found.len() == 2))
}

/// Whether the line is two fields of a spreadsheet, of which one is a number.
fn is_half_a_pair(line: &str) -> bool {
    let fields: Vec<&str> = line.split([',', ';', '\t']).collect();
    fields.len() == 2
        && fields.iter().any(|field| numbers(field).is_some_and(|found| found.len() == 1))
}

/// Whether the line is a heading that puts the row before the column.
fn heads_y_first(line: &Line) -> bool {
    let letters =
        line.text.to_ascii_lowercase().replace(|sign: char| !sign.is_ascii_alphanumeric(), "");
    ["yx", "rowcol", "rowcolumn"].contains(&letters.as_str())
}

fn is_sentence(line: &str) -> bool {
    line.chars().filter(|&c| c.is_ascii_alphabetic() || !c.is_ascii()).count() > 2
}

/// Whether pairs written in nothing but 0 and 1 are the rows of a grid.
fn are_rows(lines: &[&Line], pairs: &[Pair]) -> Result<bool, TextError> {
    let has = |signs: &str| lines.iter().any(|line| line.text.contains(|c| signs.contains(c)));
    if has("23456789-y") {
        return Ok(false);
    }
    let is_truth = |line: &&Line| {
        ["true", "false"].iter().any(|word| line.source.to_lowercase().contains(word))
    };
    if lines.first().is_some_and(is_truth) {
        return Ok(true);
    }
    let is_bits = pairs.iter().flatten().all(|&number| number <= 1);
    let repeats = || pairs.len() > 4 || (1..pairs.len()).any(|at| pairs[..at].contains(&pairs[at]));
    if has("(") {
        return Ok(is_bits && repeats());
    }
    if !is_bits || !has(",") || pairs.len() == 1 || repeats() {
        return Ok(true);
    }
    if pairs.contains(&[0, 0]) { Ok(false) } else { Err(TextError::RowsOrPoints) }
}

/// The pairs on a line that holds nothing else.
fn pairs_on(line: &str) -> Option<Vec<Pair>> {
    let mut pairs = Vec::new();
    for group in line.split(BRACKETS) {
        match numbers(group)?[..] {
            [] => {}
            [x, y] => pairs.push(in_order(group, x, y)),
            _ => {
                for word in group.split([' ', ';']).filter(|word| !word.is_empty()) {
                    pairs.push(numbers(word)?.try_into().ok()?);
                }
            }
        }
    }
    Some(pairs)
}

fn in_order(group: &str, first: i32, second: i32) -> Pair {
    let names_y_first = group.find('y').is_some_and(|y| group[y..].contains('x'));
    if names_y_first { [second, first] } else { [first, second] }
}

fn numbers(text: &str) -> Option<Vec<i32>> {
    let words = text.split([' ', '\t', ',', ';', ':', '=', '"']);
    let is_named = text.contains('y');
    let is_name = |word: &str| is_named && matches!(word, "x" | "y");
    words.filter(|word| !word.is_empty() && !is_name(word)).map(|word| word.parse().ok()).collect()
}

/// The smallest grid around `pairs`, and the first of them that repeats another.
fn plot(pairs: &[Pair]) -> Result<(Grid<bool>, Option<usize>), TextError> {
    let least = |axis: usize| pairs.iter().map(|pair| pair[axis]).min().unwrap_or(0);
    let (left, top) = (least(0), least(1));
    let place = |&[x, y]: &Pair| Point::new(x.abs_diff(left) as usize, y.abs_diff(top) as usize);
    let points = pairs.iter().map(place);
    let width = points.clone().map(|point| point.x.saturating_add(1)).max().unwrap_or(0);
    let height = points.clone().map(|point| point.y.saturating_add(1)).max().unwrap_or(0);
    check_sides(width, height)?;
    let mut cells = Grid::filled(width, height, false);
    let mut repeated = None;
    for (index, point) in points.enumerate() {
        repeated = repeated.or(cells[point].then_some(index));
        cells[point] = true;
    }
    Ok((cells, repeated))
}
