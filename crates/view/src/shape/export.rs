//! A list as a file: text, JSON or an SVG sheet. The page and the command line write the same bytes.

use std::io::{self, Write};
use std::str::FromStr;

use popomino_core::Grid;
use popomino_core::internal::listing::{Entry, Index};
use popomino_core::internal::shape::ShapeError;
use popomino_core::shape::{Document, Shape};

use super::Sheet;

/// How many shapes are written to judge the size of a file.
const SAMPLES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    /// JSON whose rotations share one square.
    SquareJson,
    Svg,
}

impl Format {
    /// This format with `--square`.
    pub fn squared(self) -> Result<Self, ShapeError> {
        match self {
            Self::Json | Self::SquareJson => Ok(Self::SquareJson),
            Self::Text | Self::Svg => Err(ShapeError::SquareNeedsJson),
        }
    }
}

impl FromStr for Format {
    type Err = ShapeError;

    fn from_str(name: &str) -> Result<Self, ShapeError> {
        match name {
            "text" => Ok(Self::Text),
            "json" => Ok(Self::Json),
            "svg" => Ok(Self::Svg),
            _ => Err(ShapeError::UnknownFormat { format: name.to_owned() }),
        }
    }
}

/// Writes a file in pieces that do not depend on each other, so threads can share them out.
#[derive(Clone, Debug)]
pub enum Export {
    Text,
    Json,
    SquareJson,
    Svg(Sheet),
}

impl Export {
    /// `sheet` is only called for SVG, which has to know its length before it starts.
    pub fn new(format: Format, sheet: impl FnOnce() -> Sheet) -> Self {
        match format {
            Format::Text => Self::Text,
            Format::Json => Self::Json,
            Format::SquareJson => Self::SquareJson,
            Format::Svg => Self::Svg(sheet()),
        }
    }

    pub fn opening(&self) -> Vec<u8> {
        in_memory(|out| match self {
            Self::Text => Ok(()),
            Self::Json | Self::SquareJson => out.write_all(b"["),
            Self::Svg(sheet) => sheet.open(out, 0, sheet.pages()),
        })
    }

    /// The bytes for `entries`, of which the first has the number `first`, counted from 0.
    pub fn piece(&self, first: u64, entries: &[Entry]) -> Vec<u8> {
        in_memory(|out| {
            for (number, entry) in (first..).zip(entries) {
                match self {
                    Self::Text => write_text(out, number, entry),
                    Self::Json | Self::SquareJson => {
                        self.write_json(out, number, &entry.shape())?;
                    }
                    Self::Svg(sheet) => sheet.write(out, number, entry)?,
                }
            }
            Ok(())
        })
    }

    pub fn closing(&self) -> Vec<u8> {
        in_memory(|out| match self {
            Self::Text => Ok(()),
            Self::Json | Self::SquareJson => out.write_all(b"\n]\n"),
            Self::Svg(_) => Sheet::close(out),
        })
    }

    /// The whole file for shapes that are no list, such as the picked ones. A sheet has none.
    pub fn of_shapes(&self, shapes: &[Shape]) -> Option<Vec<u8>> {
        let items = match self {
            Self::Text => {
                let grids: Vec<String> = shapes.iter().map(|shape| format!("{shape}\n")).collect();
                grids.join("\n").into_bytes()
            }
            Self::Json | Self::SquareJson => in_memory(|out| {
                (0..)
                    .zip(shapes)
                    .try_for_each(|(number, shape)| self.write_json(out, number, shape))
            }),
            Self::Svg(_) => return None,
        };
        Some([self.opening(), items, self.closing()].concat())
    }

    fn write_json(&self, out: &mut Vec<u8>, number: u64, shape: &Shape) -> io::Result<()> {
        match self {
            Self::SquareJson => write_json(out, number, shape, &shape.turns_in_square()),
            _ => write_json(out, number, shape, shape.turns().iter().map(Shape::grid)),
        }
    }

    /// About how many bytes the list of `document` makes.
    pub fn size(&self, index: &Index, document: &Document) -> u64 {
        let count = index.count(document.kind, &document.filter) as u64;
        let samples = count.min(SAMPLES as u64);
        let size_of_sample = |sample: u64| {
            let number = ((2 * sample + 1) * count / (2 * samples)) as usize;
            let entries = index.entries(document.kind, &document.filter, number..number + 1);
            self.piece(number as u64, &entries).len() as u64
        };
        let sampled: u64 = (0..samples).map(size_of_sample).sum();
        (self.opening().len() + self.closing().len()) as u64 + sampled * count / samples.max(1)
    }
}

pub(super) fn in_memory(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory does not fail");
    bytes
}

fn write_text(out: &mut Vec<u8>, number: u64, entry: &Entry) {
    if number > 0 {
        out.push(b'\n');
    }
    for row in entry.rows() {
        // A copy of fixed length and a cut are quicker than a copy of the right length.
        let end = out.len() + entry.width();
        out.extend_from_slice(&row.map(|cell| if cell { b'#' } else { b'.' }));
        out.truncate(end);
        out.push(b'\n');
    }
}

/// A shape a line. No name has a character that JSON would escape.
fn write_json<'a>(
    out: &mut Vec<u8>,
    number: u64,
    shape: &Shape,
    rotations: impl IntoIterator<Item = &'a Grid<bool>>,
) -> io::Result<()> {
    let separator = if number > 0 { "," } else { "" };
    write!(out, "{separator}\n{{\"name\":\"{}\",\"cells\":", shape.name())?;
    write_array(out, shape.cells(), |out, cell| write!(out, "[{},{}]", cell.x, cell.y))?;
    out.write_all(b",\"rotations\":")?;
    write_array(out, rotations, |out, turn| {
        write_array(out, turn.rows(), |out, row| {
            write_array(out, row, |out, &cell| out.write_all(&[b'0' + u8::from(cell)]))
        })
    })?;
    out.write_all(b"}")
}

fn write_array<T>(
    out: &mut Vec<u8>,
    items: impl IntoIterator<Item = T>,
    mut write_item: impl FnMut(&mut Vec<u8>, T) -> io::Result<()>,
) -> io::Result<()> {
    out.push(b'[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(b',');
        }
        write_item(out, item)?;
    }
    out.write_all(b"]")
}

#[cfg(test)]
mod tests {
    use popomino_core::internal::listing::Query;
    use popomino_core::internal::shape::Filter;
    use popomino_core::shape::Kind;

    use super::*;
    use crate::shape::{Stream, title};

    fn query(n: usize) -> Query {
        Query::new(n, Kind::Fixed, Filter::default()).unwrap()
    }

    fn written(export: &Export, n: usize, piece: usize) -> String {
        let mut stream = Stream::new(query(n));
        let mut bytes = export.opening();
        while let Some(entries) = stream.take(piece) {
            bytes.extend(export.piece(stream.taken() - entries.len() as u64, &entries));
        }
        String::from_utf8([bytes, export.closing()].concat()).unwrap()
    }

    #[test]
    fn text_is_each_shape_with_a_blank_line_between() {
        let shapes: Vec<String> = query(6).entries().map(|e| format!("{}\n", e.shape())).collect();
        assert_eq!(written(&Export::Text, 6, 7), shapes.join("\n"));
    }

    #[test]
    fn a_file_does_not_depend_on_its_pieces() {
        for export in [Export::Json, Export::Svg(Sheet::new(&query(7), "760".into(), 760))] {
            assert_eq!(written(&export, 7, 1), written(&export, 7, 1000));
        }
    }

    #[test]
    fn shapes_that_are_no_list_are_written_as_a_list_is() {
        let shapes: Vec<Shape> = query(4).entries().map(|entry| entry.shape()).collect();
        for export in [Export::Text, Export::Json, Export::SquareJson] {
            assert_eq!(export.of_shapes(&shapes).unwrap(), written(&export, 4, 5).as_bytes());
        }
    }

    #[test]
    fn the_size_is_foretold_to_within_a_tenth() {
        let (index, document) =
            (Index::complete(8).unwrap(), Document::new(8, Kind::Fixed).unwrap());
        for export in
            [Export::Text, Export::Json, Export::Svg(Sheet::new(&query(8), String::new(), 2725))]
        {
            let size = written(&export, 8, 1000).len() as u64;
            assert!(export.size(&index, &document).abs_diff(size) < size / 10, "{export:?}");
        }
    }

    #[test]
    fn a_sheet_names_its_filter_under_its_title() {
        let filter = Filter::parse("mirror,full", "0", "3x3").unwrap();
        let query = Query::new(5, Kind::Free, filter).unwrap();
        let opening = Export::Svg(Sheet::new(&query, title(&query, 2), 2)).opening();
        let svg = String::from_utf8(opening).unwrap();
        assert!(svg.contains(">2 free pentominoes<"), "{svg}");
        assert!(svg.contains(">symmetry: mirror, full; holes: 0; box: 3x3<"), "{svg}");
    }

    #[test]
    fn a_sheet_takes_more_pages_only_when_its_shapes_would_be_too_small() {
        let pages = |count| Sheet::new(&query(7), String::new(), count).pages();
        assert_eq!([0, 18, 196, 760].map(pages), [1, 1, 1, 4]);
        let svg = written(&Export::Svg(Sheet::new(&query(7), "<b>".into(), 760)), 7, 100);
        assert_eq!((svg.matches("<path").count(), svg.matches("&lt;b&gt;").count()), (760, 4));
    }
}
