//! A literal: a run of rows with the same code between each and the next, whether that is a comma
//! or `.toCharArray(), new char[]`.

use std::ops::Range;

use super::rows::{holds_rows, is_character, rows, weigh};
use super::tokens::{Kind, Token};
use crate::text::Alphabet;

#[derive(Default)]
pub(super) struct Literal {
    /// The tokens of each row.
    pub rows: Vec<Range<usize>>,
    /// From the first token of the first row to the last of the last.
    pub span: Range<usize>,
    /// The code between two rows, without its digits.
    pub joint: String,
    /// How many of its values are cells.
    pub cells: usize,
    others: usize,
}

/// The literals that are mostly cells.
pub(super) fn literals(tokens: &[Token], alphabet: &Alphabet) -> Vec<Literal> {
    let mut literals = Vec::new();
    let mut literal = Literal::default();
    for row in rows(tokens) {
        if let Some(joint) = literal.joint_to(&row, tokens) {
            (literal.span.end, literal.joint) = (row.end, joint);
        } else {
            let next = Literal { span: row.clone(), ..Literal::default() };
            literals.extend(Some(std::mem::replace(&mut literal, next)).filter(Literal::is_cells));
        }
        let (cells, others) = weigh(&tokens[row.clone()], alphabet);
        (literal.cells, literal.others) = (literal.cells + cells, literal.others + others);
        literal.rows.push(row);
    }
    literals.extend(Some(literal).filter(Literal::is_cells));
    // Quoted cells that no brackets gather are a spreadsheet's.
    literals.retain(|literal| !literal.rows.iter().all(|row| is_character(&tokens[row.start])));
    literals
}

impl Literal {
    fn is_cells(&self) -> bool {
        self.cells > self.others
    }

    /// The code that joins `row` to this literal, if the row goes on with it.
    fn joint_to(&self, row: &Range<usize>, tokens: &[Token]) -> Option<String> {
        let (first, next) = (&tokens[self.rows.first()?.start], &tokens[row.start]);
        let between = tokens[self.span.end..row.start].iter();
        let code: String =
            between.filter(|it| it.kind != Kind::LineEnd).map(|it| it.text).collect();
        let joint = code.replace(|sign: char| sign.is_ascii_digit(), "");
        let is_alike = first.kind == next.kind && first.depth == next.depth;
        let is_regular = self.rows.len() == 1 || joint == self.joint;
        // `row[1] =` and `text +=` go on with a grid, and any other name starts a new thing.
        let goes_on = self.is_cells() && (joint != code || code.contains(['+', '.']));
        let is_new_name = code.contains(['=', ':']) && !goes_on;
        let is_concatenated =
            next.kind == Kind::Quoted && code.chars().all(|sign| "+&.".contains(sign));
        let follows_grid = self.rows.len() == 1 && holds_rows(&tokens[self.span.clone()]);
        let is_new_grid = !is_concatenated && (follows_grid || holds_rows(&tokens[row.clone()]));
        let is_cut_short = code.contains("...");
        (is_alike && is_regular && !is_new_name && !is_new_grid && !is_cut_short).then_some(joint)
    }
}
