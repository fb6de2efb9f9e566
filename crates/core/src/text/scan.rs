//! Cutting strings without the standard search and slicing, which would add kilobytes to a
//! widget's download.

/// What stands before and after the first `mark` in `text`.
pub(crate) fn around<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    (0..text.len()).find_map(|start| {
        let (before, tail) = text.split_at_checked(start)?;
        Some((before, tail.strip_prefix(mark)?))
    })
}

pub(crate) fn mentions(text: &str, mark: &str) -> bool {
    around(text, mark).is_some()
}

/// Whether `text` has any of the ASCII `signs`.
pub(crate) fn has_any(text: &str, signs: &str) -> bool {
    count_of(text, signs) > 0
}

/// How many characters of `text` are among the ASCII `signs`.
pub(crate) fn count_of(text: &str, signs: &str) -> usize {
    text.bytes().filter(|byte| signs.bytes().any(|sign| sign == *byte)).count()
}

pub(crate) fn is_one_of(character: char, signs: &str) -> bool {
    signs.chars().any(|sign| sign == character)
}

/// What stands before the first of the ASCII `signs`, and the rest of `text`.
pub(crate) fn up_to<'a>(text: &'a str, signs: &str) -> (&'a str, &'a str) {
    let end = text.bytes().position(|byte| signs.bytes().any(|sign| sign == byte));
    end.and_then(|end| text.split_at_checked(end)).unwrap_or((text, ""))
}

pub(crate) const DIGITS: &str = "0123456789";

pub(crate) fn has_lowercase(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_lowercase())
}

pub(crate) fn has_uppercase(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_uppercase())
}
