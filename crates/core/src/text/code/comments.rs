//! Comments around rows that are in no quotes or brackets.

use super::is_bare_row;
use crate::text::scan::{DIGITS, around, count_of, has_any, has_lowercase, mentions, up_to};
use crate::text::{Alphabet, Line};

const MARKS: [&str; 10] = ["///", "//!", "//", "/* ", "# ", "-- ", "% ", ";; ", "* ", "! "];

pub(super) fn may_have_comment(line: &str) -> bool {
    MARKS.iter().any(|mark| mentions(line, mark))
}

/// Takes the mark off a grid that stands wholly in a comment.
pub(super) fn uncomment(lines: &mut [Line], alphabet: &Alphabet) {
    for mark in MARKS {
        let is_marked = |line: &Line| behind(mark, &line.text).is_some();
        let is_hidden_row = |line: &Line| {
            behind(mark, &line.text).is_some_and(|row| is_row_beside(mark, row, alphabet))
        };
        let is_open_row = |line: &Line| !is_marked(line) && is_bare_row(&line.text, alphabet);
        let is_all_comment = !has_any(mark, "#") && lines.iter().all(is_marked);
        if is_all_comment || (lines.iter().any(is_hidden_row) && !lines.iter().any(is_open_row)) {
            for line in &mut *lines {
                line.text = behind(mark, &line.text).unwrap_or(&line.text).into();
            }
        }
    }
}

/// Whether `line` is a comment that holds a row.
pub(super) fn is_commented_row(line: &str, alphabet: &Alphabet) -> bool {
    MARKS
        .iter()
        .any(|mark| behind(mark, line).is_some_and(|row| is_row_beside(mark, row, alphabet)))
}

/// Whether `line` is a comment, and could not as well be a row that starts with `#`.
pub(super) fn is_comment(line: &str) -> bool {
    MARKS.iter().any(|mark| behind(mark, line).is_some_and(|words| is_told_from(mark, words)))
}

/// Whether `line` is a comment that starts with a word and holds no row.
pub(super) fn is_remark(line: &str, alphabet: &Alphabet) -> bool {
    let is_words = |text: &str| {
        let first = up_to(text, " ").0;
        let is_word = first.len() > 1 && first.bytes().all(|byte| byte.is_ascii_alphabetic());
        is_word && has_lowercase(first) && !is_bare_row(first, alphabet) && count_of(text, ".") < 2
    };
    MARKS.iter().any(|mark| behind(mark, line).is_some_and(is_words))
}

/// `line` without the comment at its end, if it is a row with one.
pub(super) fn without_comment<'a>(line: &'a str, alphabet: &Alphabet) -> &'a str {
    let row_before = |mark: &&str| {
        let (row, comment) = around(line, mark)?;
        let is_prose = has_lowercase(comment) && !is_bare_row(comment, alphabet);
        let is_comment = row.ends_with([' ', '\t']) && (is_prose || !has_any(mark, "#"));
        (is_comment && is_row_beside(mark, row, alphabet)).then(|| row.trim_ascii_end())
    };
    // After a row, a star repeats it.
    MARKS.iter().filter(|&&mark| mark != "* ").find_map(row_before).unwrap_or(line)
}

fn behind<'a>(mark: &str, line: &'a str) -> Option<&'a str> {
    let rest = line.trim_ascii_start().strip_prefix(mark)?;
    Some(if mark.ends_with(' ') { rest } else { rest.strip_prefix(' ').unwrap_or(rest) })
}

fn is_row_beside(mark: &str, row: &str, alphabet: &Alphabet) -> bool {
    is_bare_row(row, alphabet) && is_told_from(mark, row)
}

/// `#` is a cell too. It is a mark only beside digits, or beside other cells that stand together.
fn is_told_from(mark: &str, text: &str) -> bool {
    let stands_together =
        |word: &str| word.chars().nth(1).is_some() && count_of(word, "#") < word.len();
    !has_any(mark, "#") || has_any(text, DIGITS) || text.split(' ').any(stands_together)
}
