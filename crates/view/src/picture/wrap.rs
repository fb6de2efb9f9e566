//! Breaks text into lines. The reader's fonts are unknown, so widths are generous estimates.

use unicode_linebreak::{BreakClass, break_property, linebreaks};
use unicode_width::UnicodeWidthChar;

use crate::{Align, Figure, Ink, Paint, Position, Scene};

const LINE_HEIGHT: f32 = 1.35;
const PARAGRAPH_GAP: f32 = 4.0;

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
        let Some(overflow) = self.overflow(text, width) else { return text.len() };
        let breaks =
            linebreaks(text).map(|(index, _)| index).take_while(|&index| index <= overflow);
        breaks.filter(|&index| !is_within_korean_word(text, index)).last().unwrap_or(overflow)
    }

    /// Where the first character that does not fit starts. A line takes at least one.
    fn overflow(self, text: &str, width: f32) -> Option<usize> {
        let em = self.size * if self.bold { 1.1 } else { 1.0 };
        let mut used = 0.0;
        for (index, letter) in text.char_indices() {
            used += em * advance(letter);
            if used > width && index > 0 && letter != ' ' {
                return Some(index);
            }
        }
        None
    }
}

/// Adds a paragraph at the bottom of `scene`, which grows to hold it.
pub fn write(scene: &mut Scene, paragraph: &str, font: Font, ink: Ink) {
    let Font { size, bold } = font;
    let lines = font.wrap(paragraph, scene.width);
    let gap = if lines.is_empty() { 0.0 } else { PARAGRAPH_GAP };
    for text in lines {
        let at = Position::new(0.0, scene.height + size * LINE_HEIGHT / 2.0);
        scene.add(Figure::Text { at, text, size, align: Align::Left, bold }, Paint::fill(ink));
        scene.height += size * LINE_HEIGHT;
    }
    scene.height += gap;
}

/// Unicode allows a break at any syllable of Hangul, but Korean reads better broken at its spaces.
fn is_within_korean_word(text: &str, index: usize) -> bool {
    use BreakClass::{HangulLvSyllable, HangulLvtSyllable};
    let is_hangul = |letter: char| {
        matches!(break_property(letter.into()), HangulLvSyllable | HangulLvtSyllable)
    };
    let (before, after) = text.split_at(index);
    !before.ends_with(' ') && (before.ends_with(is_hangul) || after.starts_with(is_hangul))
}

/// About how far `letter` moves the pen, in ems.
fn advance(letter: char) -> f32 {
    match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '|' => 0.3,
        'f' | 'r' | 't' | '!' | '(' | ')' | '-' => 0.4,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.96,
        'a'..='z' | '0'..='9' => 0.62,
        '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}' => 1.3,
        _ => match letter.width_cjk() {
            Some(0) => 0.0,
            Some(1) => 0.75,
            _ => 1.0,
        },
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
        assert_eq!(lines("계단 쌓기 3연쇄", 6.5), ["계단 쌓기", "3연쇄"]);
        assert_eq!(lines("a one-sided shape", 5.0), ["a one-", "sided", "shape"]);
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
