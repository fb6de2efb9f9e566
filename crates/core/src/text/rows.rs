//! Splits one line into rows of cells.

/// Stands for a cell that was left blank, as spreadsheets leave them.
pub(super) const BLANK: char = ' ';

const BRACKETS: [char; 7] = ['[', ']', '{', '}', '(', ')', '/'];
/// From the loosest to the tightest. Each parts cells if all are single, and otherwise rows.
const SEPARATORS: [char; 5] = [';', '|', ',', '\t', ' '];

/// What one line holds.
#[derive(Debug, Default)]
pub(super) struct Split {
    /// A character a cell, known or not.
    pub rows: Vec<Vec<char>>,
    /// Whether nothing but a separator parts two rows, which might as well be halves of one.
    pub has_gap: bool,
}

impl Split {
    /// Reads cells that stand side by side or between separators.
    pub fn separated(line: &str) -> Self {
        // A row that is commented out may or may not be meant.
        if !line.contains(is_punctuation) || line.trim_start().starts_with("//") {
            return Self::drawn(line);
        }
        let mut split = Self::default();
        if !is_rule(line) {
            for part in line.split(BRACKETS) {
                split.add(part, &SEPARATORS);
            }
        }
        // The commas between bracketed rows look like rows of blanks.
        if line.contains(BRACKETS) {
            split.rows.retain(|row| !is_blank(row));
        }
        split
    }

    /// Every sign on the line, whichever row it is in.
    pub fn signs(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flatten().copied()
    }

    /// Reads every character as a cell, spaces too.
    pub fn drawn(line: &str) -> Self {
        let row: Vec<char> = picture(line).chars().collect();
        let is_row = !is_rule(line) && !row.is_empty();
        Self { rows: if is_row { vec![row] } else { Vec::new() }, has_gap: false }
    }

    fn add(&mut self, text: &str, separators: &[char]) {
        let Some((&separator, tighter)) = separators.split_first() else {
            self.rows.extend((!text.is_empty()).then(|| text.chars().collect()));
            return;
        };
        let text = match separator {
            '|' => between(text, '|').unwrap_or(text),
            ' ' => bare(text),
            _ => text,
        };
        if !text.contains(separator) {
            return self.add(text, tighter);
        }
        let fields = text.split(separator).map(bare);
        let fields = fields.filter(|field| separator != ' ' || !field.is_empty());
        if fields.clone().all(|field| field.chars().nth(1).is_none()) {
            self.rows.push(fields.map(|field| field.chars().next().unwrap_or(BLANK)).collect());
            return;
        }
        let before = self.rows.len();
        for field in text.split(separator).filter(|field| !bare(field).is_empty()) {
            self.add(field, tighter);
        }
        self.has_gap |= self.rows.len() > before + 1;
    }
}

/// The line without the quotes or walls around it, or else without its trailing spaces.
pub(super) fn picture(line: &str) -> &str {
    let quoted = between(line.trim_end_matches([',', ' ']), '"');
    quoted.or_else(|| between(line, '|')).unwrap_or_else(|| line.trim_end_matches(' '))
}

/// Whether `sign` only holds cells together or apart.
pub(super) fn is_punctuation(sign: char) -> bool {
    SEPARATORS.contains(&sign)
        || BRACKETS.contains(&sign)
        || matches!(sign, '"' | '\'' | '`' | '\n' | '\r')
}

pub(super) fn is_blank(row: &[char]) -> bool {
    row.iter().all(|&cell| cell == BLANK)
}

fn between(text: &str, wall: char) -> Option<&str> {
    text.trim().strip_prefix(wall)?.strip_suffix(wall)
}

fn bare(field: &str) -> &str {
    field.trim_matches([' ', '\t', '"'])
}

/// Whether the line only underlines or frames something.
fn is_rule(line: &str) -> bool {
    let is_stroke = |byte| b"-=_*+[]{}/".contains(&byte);
    line.bytes().any(is_stroke) && line.bytes().all(|b| is_stroke(b) || b" \t|:,;".contains(&b))
}
