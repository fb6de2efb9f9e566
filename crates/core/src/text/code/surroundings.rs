//! What the code around a literal may do to it.

use super::literal::Literal;
use super::tokens::{Kind, Token};

const OPERATORS: [&str; 21] = [
    "+", "-", "*", "/", "%", "**", "^", "~", "!", "&", "|", "<<", ">>", "==", "!=", "~=", "<", ">",
    "<=", ">=", "===",
];

/// The code around the literal that is taken for the grid.
pub(super) struct Surroundings<'a> {
    pub tokens: &'a [Token<'a>],
    pub grid: &'a Literal,
}

impl Surroundings<'_> {
    fn before(&self) -> impl Iterator<Item = &Token<'_>> + Clone {
        self.tokens[..self.grid.span.start].iter().rev()
    }

    fn after(&self) -> impl Iterator<Item = &Token<'_>> + Clone {
        self.tokens[self.grid.span.end..].iter()
    }

    /// Every token that is in no row.
    pub fn code(&self) -> impl Iterator<Item = &Token<'_>> {
        let Literal { rows, span, .. } = self.grid;
        let between = rows.windows(2).flat_map(|pair| &self.tokens[pair[0].end..pair[1].start]);
        self.tokens[..span.start].iter().chain(between).chain(self.after())
    }

    /// A token which shows that the grid is not as it is written.
    pub fn computation(&self) -> Option<&Token<'_>> {
        let repeats_rows = self.grid.joint.contains('*') && self.grid.joint != "*";
        self.stranger()
            .or_else(|| self.operator_before())
            .or_else(|| self.operator_after())
            .or_else(|| self.code().find(|token| repeats_rows && token.is("*")))
    }

    /// As in `1 - np.array(…)`. Calls and brackets are looked through.
    fn operator_before(&self) -> Option<&Token<'_>> {
        let line = self.tokens[self.grid.span.start].line;
        let mut before = self.before().skip_while(|token| match token.kind {
            Kind::Word => token.text != "not" && token.line == line,
            kind => matches!(kind, Kind::Open | Kind::LineEnd),
        });
        let mut token = before.next()?;
        // The call may open on a line above the first row.
        while token.kind == Kind::Word && token.text != "not" {
            token = before
                .find(|earlier| earlier.kind != Kind::Open)
                .filter(|it| it.line == token.line)?;
        }
        let previous = before.next().filter(|previous| previous.kind != Kind::LineEnd);
        let is_bullet = previous.is_none() && token.text == self.grid.joint;
        // Rust borrows with `&`, and OCaml opens an array with `[|`.
        let is_infix = previous.is_some_and(|it| it.is_value() || it.kind == Kind::Close);
        let is_idle = is_bullet || (matches!(token.text, "&" | "|") && !is_infix);
        (token.is("not") || (is_operator(token) && !is_idle)).then_some(token)
    }

    /// As in `np.array(…, dtype=int)[::-1]` and `[…] * 2`, up to the end of the statement.
    fn operator_after(&self) -> Option<&Token<'_>> {
        let mut depth = self.tokens[self.grid.span.start].depth;
        let mut is_other_value = false;
        let mut after = self.after().peekable();
        while let Some(token) = after.next() {
            is_other_value &= token.depth >= depth;
            depth = depth.min(token.depth);
            if token.depth > depth || is_other_value {
                continue;
            }
            let ends_statement = token.is(";") || (token.kind == Kind::LineEnd && depth <= 0);
            let has_operand = after.peek().is_some_and(|next| next.kind != Kind::Close);
            if token.is("[") || token.is("'") || (is_operator(token) && has_operand) {
                return Some(token);
            }
            if ends_statement && depth <= 0 {
                break;
            }
            is_other_value = token.is(",") || token.is(";");
        }
        None
    }

    /// A token which shows that something else is listed among the rows, as in `[top, "#.#"]`.
    fn stranger(&self) -> Option<&Token<'_>> {
        let joint = &self.grid.joint;
        let ending = joint.split(',').next()?;
        let closed = ending.matches([')', ']', '}']).count();
        let own_brackets = closed.saturating_sub(ending.matches(['(', '[', '{']).count());
        let depth = self.tokens[self.grid.span.start].depth - own_brackets as i32;
        let opening = self.before().find(|token| token.depth < depth)?;
        if !joint.contains(',') && !opening.is("[") {
            return None;
        }
        let is_inside = |token: &&Token| token.depth >= depth;
        let is_comma = |token: &&Token| token.depth == depth && token.is(",");
        let is_string = |token: &&Token| token.depth == depth && token.kind == Kind::Quoted;
        let earlier = self.before().take_while(is_inside).find(|it| is_comma(it) || is_string(it));
        let after = self.after().take_while(is_inside);
        let mut past_comma = after.clone().skip_while(|token| !is_comma(token)).skip(1);
        let later = past_comma.find(|token| token.kind != Kind::LineEnd);
        earlier.or(after.clone().find(is_string)).or(later)
    }

    /// A number that may fold a flat list into rows, as in `.reshape(2, 3)`.
    pub fn size(&self) -> Option<&Token<'_>> {
        self.code().find(|token| token.is_number() && !matches!(token.text, "0" | "1"))
    }
}

pub(super) fn is_operator(token: &Token) -> bool {
    token.kind != Kind::Quoted && OPERATORS.contains(&token.text)
}
