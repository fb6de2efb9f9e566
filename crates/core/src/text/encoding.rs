//! From a file's bytes to text.

use super::TextError;
use crate::Error;

/// The most text that is read: 1 MB.
pub const MAX_BYTES: usize = 1 << 20;

pub(crate) fn check_size(bytes: usize) -> Result<(), TextError> {
    if bytes > MAX_BYTES {
        return Err(TextError::TooLarge { limit: MAX_BYTES >> 20 });
    }
    Ok(())
}

/// Decodes UTF-8, UTF-16 or UTF-32. In any other encoding the ASCII survives, so a title in
/// Shift JIS does no harm to the grid below it.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ if has_high_bytes_at(1, bytes) => utf16(bytes, u16::from_le_bytes),
        _ if has_high_bytes_at(0, bytes) => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    let text = text.trim_matches(['\u{feff}', '\0']);
    if text.contains('\0') {
        return Err(TextError::NotText.into());
    }
    Ok(text.to_owned())
}

/// UTF-16 without a byte order mark gives itself away by the zero half of each ASCII character.
fn has_high_bytes_at(half: usize, bytes: &[u8]) -> bool {
    let units = bytes.as_chunks::<2>().0;
    let ascii = units.iter().filter(|unit| unit[half] == 0 && unit[1 - half] != 0).count();
    ascii * 2 > units.len()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let characters = bytes.as_chunks().0.iter().map(|&bytes| char::from_u32(unit(bytes)));
    characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let characters = char::decode_utf16(bytes.as_chunks().0.iter().map(|&bytes| unit(bytes)));
    characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf8(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| windows_punctuation(byte)));
    }
    text
}

/// What a word processor makes of dots, quotes and spaces, in Windows-1252.
fn windows_punctuation(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91..=0x94 => '"',
        0xa0 => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    }
}
