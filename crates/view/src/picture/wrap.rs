//! Breaks text into lines. The reader's fonts are unknown, so widths are generous estimates.

/// Japanese and Chinese never start a line with these.
const CLOSERS: &str =
    "、。，．・：；？！ー〜々）」』】〕》〉”’ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;?!)";
/// Nor end one with these.
const OPENERS: &str = "（「『【〔《〈“‘(";
const JOINER: char = '\u{200d}';

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
}

impl Font {
    /// The lines of `text`, none wider than `width`. Blank lines are dropped.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let spaced = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
            let mut rest = spaced.as_str();
            while !rest.is_empty() {
                let (line, after) = rest.split_at(self.line_length(rest, width));
                lines.push(line.trim_end().to_owned());
                rest = after.trim_start();
            }
        }
        lines
    }

    /// How many bytes of `text` go on the first line. A word too long for any line is cut.
    fn line_length(self, text: &str, width: f32) -> usize {
        let em = self.size * if self.bold { 1.1 } else { 1.0 };
        let mut used = 0.0;
        let mut last_break = None;
        let mut previous = None;
        for (index, letter) in text.char_indices() {
            if previous.is_some_and(|previous| may_break(previous, letter)) {
                last_break = Some(index);
            }
            used += em * advance(letter);
            if used > width && index > 0 {
                return last_break.unwrap_or(index);
            }
            previous = Some(letter);
        }
        text.len()
    }
}

fn may_break(before: char, after: char) -> bool {
    let is_held = CLOSERS.contains(after) || OPENERS.contains(before);
    let is_one_glyph = is_mark(after) || before == JOINER;
    let is_unspaced = is_unspaced(before) || is_unspaced(after);
    before == ' ' || after == ' ' || (is_unspaced && !is_held && !is_one_glyph)
}

/// Han and kana, which are written without spaces. Hangul has them.
fn is_unspaced(letter: char) -> bool {
    matches!(letter as u32, 0x2e80..=0x30ff | 0x3200..=0x9fff | 0xf900..=0xffef | 0x20000..=0x3ffff)
}

/// Whether `letter` only changes the one before it: an accent, a joiner, a variant or a skin tone.
fn is_mark(letter: char) -> bool {
    matches!(
        letter as u32,
        0x300..=0x36f | 0x200b..=0x200f | 0x3099..=0x309a | 0xfe00..=0xfe0f | 0x1f3fb..=0x1f3ff
    )
}

/// About how far `letter` moves the pen, in ems.
fn advance(letter: char) -> f32 {
    match letter {
        _ if is_mark(letter) => 0.0,
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '|' => 0.3,
        'f' | 'r' | 't' | '!' | '(' | ')' | '-' => 0.4,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.96,
        'a'..='z' | '0'..='9' => 0.62,
        '\0'..='\u{10ff}' => 0.75,
        '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}' => 1.3,
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, ems: f32) -> Vec<String> {
        Font { size: 1.0, bold: false }.wrap(text, ems)
    }

    #[test]
    fn spaced_scripts_break_between_words() {
        assert_eq!(lines("one  two seven\n\n\nten", 5.0), ["one two", "seven", "ten"]);
        assert_eq!(lines("계단 쌓기 연쇄", 6.0), ["계단 쌓기", "연쇄"]);
    }

    #[test]
    fn punctuation_stays_with_its_character() {
        assert_eq!(lines("階段積み。次は「鍵」", 4.0), ["階段積", "み。次は", "「鍵」"]);
    }

    #[test]
    fn a_word_longer_than_a_line_is_cut_and_kept_whole() {
        let word = "W".repeat(50);
        assert_eq!(lines(&word, 10.0).len(), 5);
        assert_eq!(lines(&word, 0.1).concat(), word);
    }
}
