//! What the code around a literal may add to it.

use super::literal::Literal;
use super::tokens::{Kind, Token};
use super::{SMALLEST_RIVAL, comments, is_bare_row};
use crate::text::scan::{count_of, has_any, up_to};
use crate::text::{Alphabet, Line};

/// The code around the literal that is taken for the grid.
pub(super) struct Surroundings<'a> {
    pub source: &'a [Line<'a>],
    pub tokens: &'a [Token<'a>],
    pub grid: &'a Literal,
    pub alphabet: &'a Alphabet<'a>,
}

impl Surroundings<'_> {
    pub fn line_of(&self, token: &Token) -> usize {
        self.source[token.line].number
    }

    fn before(&self) -> &[Token<'_>] {
        &self.tokens[..self.grid.span.start]
    }

    fn after(&self) -> &[Token<'_>] {
        &self.tokens[self.grid.span.end..]
    }

    /// The numbers of the lines above and below that are rows as they stand.
    pub fn bare_rows(&self, counts_comments: bool) -> Vec<usize> {
        let first = self.tokens[self.grid.span.start].line;
        let last = self.after().first().map_or(self.source.len(), |token| token.line);
        let mut numbers = Vec::new();
        for (index, Line { text, number, .. }) in self.source.iter().enumerate() {
            let is_row = if comments::is_comment(text) {
                counts_comments && comments::is_commented_row(text, self.alphabet)
            } else {
                is_bare_row(text, self.alphabet)
            };
            if is_row && !(first..=last).contains(&index) {
                numbers.push(*number);
            }
        }
        numbers
    }

    /// The line of another literal that may be part of the grid.
    pub fn rival(&self, literals: &[Literal]) -> Option<usize> {
        let least = SMALLEST_RIVAL.min(self.grid.cells / self.grid.rows.len());
        let is_rival = |other: &&Literal| other.span != self.grid.span && other.cells >= least;
        literals.iter().find(is_rival).map(|other| self.line_of(&self.tokens[other.span.start]))
    }

    /// The line on which the code itself holds a row of `width` cells, as it does if a stray quote
    /// has turned its strings inside out.
    pub fn hidden_row(&self, width: usize) -> Option<usize> {
        let mut rows = self.grid.rows.iter().peekable();
        let mut words = String::new();
        for (index, token) in self.tokens.iter().enumerate() {
            rows.next_if(|row| row.end == index);
            if rows.peek().is_none_or(|row| index < row.start) {
                words.extend([token.text, " "]);
            }
            let ends_line = self.tokens.get(index + 1).is_none_or(|next| next.line != token.line);
            if ends_line && self.alphabet.hides_row(&std::mem::take(&mut words), width) {
                return Some(self.line_of(token));
            }
        }
        None
    }

    /// A token which shows that something else is listed among the rows, as in `[top, "#.#"]`.
    pub fn stranger(&self) -> Option<&Token<'_>> {
        let joint = &self.grid.joint;
        let (ending, _) = up_to(joint, ",");
        let own_brackets = count_of(ending, ")]}").saturating_sub(count_of(ending, "([{"));
        let depth = self.tokens[self.grid.span.start].depth - own_brackets as isize;
        let before = self.before().iter().rev();
        let opening = before.clone().find(|token| token.depth < depth)?;
        if !has_any(joint, ",") && !opening.is("[") {
            return None;
        }
        let is_inside = |token: &&Token| token.depth >= depth;
        let is_comma = |token: &&Token| token.depth == depth && token.is(",");
        let is_string = |token: &&Token| token.depth == depth && token.kind == Kind::Quoted;
        let earlier =
            before.take_while(is_inside).find(|token| is_comma(token) || is_string(token));
        let after = self.after().iter().take_while(is_inside);
        let mut past_comma = after.clone().skip_while(|token| !is_comma(token)).skip(1);
        let later = past_comma.find(|token| token.kind != Kind::LineEnd);
        earlier.or(after.clone().find(is_string)).or(later)
    }

    /// The `*` that repeats some of the grid, as in `[[1, 0]] * 2`.
    pub fn repetition(&self) -> Option<&Token<'_>> {
        let before = self.before().iter().rev().find(|token| token.kind != Kind::Open);
        let before = before.filter(|token| token.line == self.tokens[self.grid.span.start].line);
        let after = self.after().iter().find(|token| token.kind != Kind::Close);
        let between = &self.tokens[self.grid.span.clone()];
        let is_bullet = before.is_some() && self.grid.joint == "*";
        let mut near = before.into_iter().chain(between).chain(after);
        near.find(|token| token.is("*") && !is_bullet)
    }

    /// A number that may fold a flat list into rows, as in `.reshape(2, 3)`.
    pub fn size(&self) -> Option<&Token<'_>> {
        let is_size = |token: &&Token| token.is_number() && !matches!(token.text, "0" | "1");
        self.before().iter().chain(self.after()).find(is_size)
    }
}
