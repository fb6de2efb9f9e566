//! Whole numbers, however a program or a spreadsheet spells them.

use super::Line;

const TRUTHS: [(&str, &str); 6] =
    [("true", "1"), ("false", "0"), (".true.", "1"), (".false.", "0"), ("#t", "1"), ("#f", "0")];

/// Rewrites `1.0`, `1f`, `0x1`, `true` and their like as plain digits, so that no dot or letter of
/// theirs is taken for a cell.
pub(crate) fn respell_numbers(lines: &mut [Line]) {
    let is_plain = |line: &&mut Line| line.text.chars().all(|sign| matches!(sign, '#' | '.'));
    for line in lines.iter_mut().filter(|line| !is_plain(line)) {
        line.text = respelled(&line.text).into();
    }
}

fn ends_word(sign: char) -> bool {
    " \t\n,;:=|&()[]{}\"'`".contains(sign)
}

fn respelled(line: &str) -> String {
    let is_one_word = !line.trim().contains(ends_word);
    let mut text = String::new();
    let mut rest = line;
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
        // On its own or in quotes, `1.` is a cell and a gap.
        let is_row = word.len() == 2
            && word.ends_with('.')
            && (is_one_word || after.starts_with(['"', '\'', '`', '\n']));
        let number = whole_number(&word.to_ascii_lowercase()).filter(|_| !is_row);
        text.push_str(number.as_deref().unwrap_or(word));
        let mut after = after.chars();
        text.extend(after.next());
        rest = after.as_str();
    }
    text
}

/// The digits of `word`. Those of a binary number stay as they are, since they draw a row.
fn whole_number(word: &str) -> Option<String> {
    if let Some((_, digit)) = TRUTHS.iter().find(|(truth, _)| *truth == word) {
        return Some((*digit).to_owned());
    }
    if let Some(hex) = word.strip_prefix("0x") {
        return u32::from_str_radix(hex, 16).ok().map(|number| number.to_string());
    }
    if let Some(bits) = word.strip_prefix("0b") {
        return bits.starts_with(['0', '1']).then(|| bits.replace('_', ""));
    }
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    let after = unsigned.trim_start_matches(|next: char| next.is_ascii_digit());
    let digits = unsigned.strip_suffix(after)?;
    let is_padded = digits.len() > 1 && digits.starts_with('0');
    // `11.` and `101.` are rows of cells and gaps far more often than they are numbers.
    let is_row = digits.len() > 1 && after == "." && digits.chars().all(|digit| digit < '2');
    if digits.is_empty() || is_padded || is_row || !adds_nothing(after, digits == "0") {
        return None;
    }
    let sign = if word.starts_with('-') && digits != "0" { "-" } else { "" };
    Some([sign, digits].concat())
}

/// Whether `ending` is only a fraction of zero, an exponent of zero and a type, as in `.0e+00f`.
fn adds_nothing(ending: &str, is_zero: bool) -> bool {
    let mut rest = ending;
    for mark in [".", "e+0", "e-0", "e0", "d0"] {
        // Zero stays zero under any exponent.
        let is_idle =
            |digit: char| digit == '0' || (is_zero && mark != "." && digit.is_ascii_digit());
        rest = rest.strip_prefix(mark).map_or(rest, |digits| digits.trim_start_matches(is_idle));
    }
    let kind = rest.strip_prefix('_').unwrap_or(rest);
    let sized = ["8", "16", "32", "64", "128", "size"].contains(&kind.get(1..).unwrap_or_default());
    rest.is_empty()
        || ["f", "d", "l", "ll", "u", "ul", "ull", "uy", "n", "m", "dp"].contains(&kind)
        || (sized && kind.starts_with(['i', 'u', 'f']))
}
