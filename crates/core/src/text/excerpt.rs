//! The lines in which to look for a grid: a program's literal, or other text without its comments.

use super::alphabet::is_word;
use super::lines::{ROW_BREAK, Role, skipped};
use super::{Alphabet, EMPTY, Line, Note, quoted};

const COMMENT_MARKS: [&str; 10] = ["///", "//!", "//", "/* ", "# ", "-- ", "% ", ";; ", "* ", "! "];
/// What stands between a row and a remark on it.
const REMARK_MARKS: [&str; 13] =
    ["//", "/* ", "# ", "-- ", "% ", ";; ", "! ", "->", "=>", "<-", "→", "⇒", "←"];

pub(crate) struct Excerpt<'a> {
    pub lines: Vec<Line<'a>>,
    /// What was left out.
    pub notes: Vec<Note>,
}

impl<'a> Excerpt<'a> {
    /// All of `source` but its comments, and the names and remarks beside its rows.
    pub fn of_text(source: &[Line<'a>], alphabet: &Alphabet) -> Self {
        let is_comment = |line: &&Line| is_prose_comment(&line.text);
        let mut notes = Vec::from_iter(skipped(source.iter().filter(is_comment)));
        let mut remarks = None;
        let mut lines = Vec::with_capacity(source.len());
        for line in source.iter().filter(|line| !is_comment(line)) {
            for text in line.text.split(ROW_BREAK).filter(|text| !text.is_empty()) {
                let (row, remark) = split_remark(text, alphabet).unwrap_or((text, ""));
                if !remark.is_empty() {
                    let (line, text) = (line.number, quoted(remark));
                    remarks.get_or_insert(Note::SkippedRemark { line, text });
                }
                let row = without_name(row);
                let is_same = row == line.text && !row.contains(['\'', '`']);
                let changed = || line.with(row.replace(['\'', '`'], "\""), Role::Unknown);
                lines.push(if is_same { line.clone() } else { changed() });
            }
        }
        notes.extend(remarks);
        Self { lines, notes }
    }
}

/// The mark that `line` starts with, and what follows it.
pub(super) fn comment(line: &str) -> Option<(&'static str, &str)> {
    let line = line.trim_start();
    let mark = COMMENT_MARKS.into_iter().find(|mark| line.starts_with(mark))?;
    let rest = &line[mark.len()..];
    let rest = if mark.ends_with(' ') { rest } else { rest.strip_prefix(' ').unwrap_or(rest) };
    (mark != "# " || !may_follow_cell(rest)).then_some((mark, rest))
}

/// `#` is a cell too. It is a mark only beside digits, or beside other cells that stand together.
fn may_follow_cell(text: &str) -> bool {
    let is_cells = |word: &str| word.chars().count() <= 1 || word.chars().all(|sign| sign == '#');
    !text.contains(|sign: char| sign.is_ascii_digit()) && text.split(' ').all(is_cells)
}

/// `lines` without their marks, if the grid stands wholly in a comment.
pub(super) fn uncommented<'a>(lines: &[Line<'a>], alphabet: &Alphabet) -> Option<Vec<Line<'a>>> {
    let is_open_row =
        |line: &Line| comment(&line.text).is_none() && alphabet.is_bare_row(&line.text);
    let mut comments = lines.iter().filter_map(|line| comment(&line.text));
    let (mark, _) = comments.find(|(_, text)| alphabet.is_bare_row(text))?;
    let unmarked = |line: &Line<'a>| {
        let text = comment(&line.text).map(|(_, text)| text);
        let text = text.or(line.text.trim_start().strip_prefix(mark));
        text.map_or_else(|| line.clone(), |text| line.with(text.into(), Role::Unknown))
    };
    // In a row of nothing but `#`, the mark is told only by the other rows.
    let is_marked = |line: &Line| line.text.trim_start().starts_with(mark);
    let has_open_row = lines.iter().any(|line| !is_marked(line) && is_open_row(line));
    (!has_open_row).then(|| lines.iter().map(unmarked).collect())
}

/// Whether `line` is a comment that starts with a word, and has too few dots to hold a row.
fn is_prose_comment(line: &str) -> bool {
    comment(line).is_some_and(|(_, text)| {
        text.split(' ').next().is_some_and(is_word) && text.matches(EMPTY).count() < 2
    })
}

/// A row and the remark after it, as in `RRGG.. -> 3`. The end of a long string is dropped too.
fn split_remark<'a>(line: &'a str, alphabet: &Alphabet) -> Option<(&'a str, &'a str)> {
    if let Some((row, _)) = line.split_once("\"\"\"") {
        return alphabet.is_bare_row(row).then_some((row, ""));
    }
    let mut gaps = line.match_indices([' ', '\t']).map(|(at, _)| at);
    let (at, words) = gaps.find_map(|at| Some((at, words_of_remark(&line[at + 1..])?)))?;
    let (row, remark) = (line[..at].trim_end(), &line[at + 1..]);
    (alphabet.is_bare_row(row) && !alphabet.is_bare_row(words)).then_some((row, remark))
}

/// What follows the mark, if `text` is a remark.
fn words_of_remark(text: &str) -> Option<&str> {
    let mark = REMARK_MARKS.into_iter().find(|mark| text.starts_with(mark))?;
    let words = &text[mark.len()..];
    let is_prose =
        || words.contains(|sign: char| sign.is_ascii_lowercase()) && !may_follow_cell(words);
    (mark != "# " || is_prose()).then_some(words)
}

/// Takes off the `board =` of a program.
fn without_name(line: &str) -> &str {
    let opens_data = |value: &str| value.trim_start().starts_with(['[', '{', '(', '"', '\'']);
    match line.split_once(['=', ':']) {
        Some((name, value)) if !name.contains(['.', ',']) && opens_data(value) => value,
        _ => line,
    }
}
