//! One shape as somebody types it: by name, by letter, or drawn.

use super::Shape;
use super::name::{LARGEST_FAMILIAR, PRIMES};
use crate::Error;
use crate::text::{CellReading, read_cells};

crate::messages! {
    /// Why a name stands for no one shape.
    pub enum NameError {
        Ambiguous { letter: String, names: String } = "shape-ambiguous": "“{letter}” could be any of {names}. Add the number of cells.",
        OtherSize { name: String, names: String } = "shape-other-size": "There is no shape called “{name}”. With that letter there is only {names}.",
        Unknown { name: String } = "shape-unknown": "There is no shape called “{name}”. Give a name such as T4 or F5, or draw it with # and .",
    }
}

/// Reads a shape's name, a letter that only one shape has, or cells in any form that a region can
/// have.
pub(crate) fn read_drawing(text: &str) -> Result<CellReading, Error> {
    let name = text.trim();
    let shape = match Shape::from_name(name) {
        Some(shape) => shape,
        None if is_name(name) => by_letter(name)?,
        None => return read_cells(text),
    };
    Ok(CellReading { cells: shape.grid().clone(), notes: Vec::new() })
}

/// The shapes that a bare `letter` such as `T` or `L'` can stand for, smallest first.
pub(crate) fn shapes_lettered(letter: &str) -> Vec<Shape> {
    let bare = letter.trim_end_matches(PRIMES);
    if !matches!(bare.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z']) {
        return Vec::new();
    }
    let prime = &letter[bare.len()..];
    let sizes = 1..=LARGEST_FAMILIAR;
    sizes.filter_map(|size| Shape::from_name(&format!("{bare}{size}{prime}"))).collect()
}

/// The refusal of a `letter` that several `shapes` have.
pub(crate) fn ambiguous(letter: &str, shapes: &[Shape]) -> NameError {
    NameError::Ambiguous { letter: letter.to_owned(), names: names(shapes) }
}

fn names(shapes: &[Shape]) -> String {
    shapes.iter().map(Shape::name).collect::<Vec<_>>().join(", ")
}

/// Whether `text` is a letter, with a size or without.
fn is_name(text: &str) -> bool {
    match text.trim_end_matches(PRIMES).as_bytes() {
        [letter, size @ ..] => {
            letter.is_ascii_alphabetic() && size.len() <= 2 && size.iter().all(u8::is_ascii_digit)
        }
        [] => false,
    }
}

fn by_letter(name: &str) -> Result<Shape, NameError> {
    let has_size = name.contains(|sign: char| sign.is_ascii_digit());
    let mut shapes = shapes_lettered(if has_size { &name[..1] } else { name });
    let name = name.to_owned();
    match shapes.len() {
        0 => Err(NameError::Unknown { name }),
        _ if has_size => Err(NameError::OtherSize { name, names: names(&shapes) }),
        1 => Ok(shapes.remove(0)),
        _ => Err(ambiguous(&name, &shapes)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Message;

    #[test]
    fn a_shape_is_named_lettered_or_drawn() {
        let json =
            r#"{"name":"S4","cells":[[1,0],[2,0],[0,1],[1,1]],"rotations":[[[0,1,1],[1,1,0]]]},"#;
        for text in ["S4", " s\n", ".##\n##.", "011_110", json] {
            let expected = Shape::from_name("S4").unwrap();
            assert_eq!(&read_drawing(text).unwrap().cells, expected.grid(), "{text}");
        }
    }

    #[test]
    fn a_name_for_no_one_shape_says_why() {
        let cases = [
            ("T", "shape-ambiguous", "T4, T5"),
            ("S5", "shape-other-size", "only S4"),
            ("Q4", "shape-unknown", "“Q4”"),
        ];
        for (text, code, words) in cases {
            let error = read_drawing(text).unwrap_err();
            assert_eq!(error.code(), code);
            assert!(error.to_string().contains(words), "{error}");
        }
    }
}
