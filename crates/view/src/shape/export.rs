//! A list as a file: text, JSON or an SVG sheet. The page and the command line write the same bytes.

use std::io::{self, Write};

use popomino_core::Grid;
use popomino_core::internal::listing::{Entry, Index, Query};
use popomino_core::internal::shape::ShapeError;
use popomino_core::shape::Shape;

use super::sheet::{Sheet, numbered_bytes};

/// How many shapes are written to judge the size of a file.
const SAMPLES: u64 = 24;

/// Writes a file in pieces that do not depend on each other, so threads can share them out.
#[derive(Clone, Debug)]
pub enum Export {
    Text,
    /// If `is_square`, its rotations share one square.
    Json {
        is_square: bool,
    },
    Svg(Sheet),
}

impl Export {
    /// `sheet` is only called for SVG, which has to know its length before it starts.
    pub fn new(
        format: &str,
        is_square: bool,
        sheet: impl FnOnce() -> Sheet,
    ) -> Result<Self, ShapeError> {
        match format {
            "json" => Ok(Self::Json { is_square }),
            "text" | "svg" if is_square => Err(ShapeError::SquareNeedsJson),
            "text" => Ok(Self::Text),
            "svg" => Ok(Self::Svg(sheet())),
            _ => Err(ShapeError::UnknownFormat { format: format.to_owned() }),
        }
    }

    pub fn opening(&self) -> Vec<u8> {
        match self {
            Self::Text => Vec::new(),
            Self::Json { .. } => b"[".into(),
            Self::Svg(sheet) => sheet.opening(0, sheet.pages()),
        }
    }

    /// The bytes for `entries`, of which the first has the number `first`, counted from 0.
    pub fn piece(&self, first: u64, entries: &[Entry]) -> Vec<u8> {
        match self {
            Self::Text => text(first, entries),
            Self::Json { is_square } => numbered_bytes(first, entries, |out, number, entry| {
                write_json(out, number, &entry.shape(), *is_square)
            }),
            Self::Svg(sheet) => {
                numbered_bytes(first, entries, |out, number, entry| sheet.write(out, number, entry))
            }
        }
    }

    pub fn closing(&self) -> Vec<u8> {
        match self {
            Self::Text => Vec::new(),
            Self::Json { .. } => b"\n]\n".into(),
            Self::Svg(_) => Sheet::CLOSING.into(),
        }
    }

    /// The whole file for shapes that are no list, such as the picked ones. A sheet has none.
    pub fn of_shapes(&self, shapes: &[Shape]) -> Option<Vec<u8>> {
        let items = match *self {
            Self::Text => numbered_bytes(0, shapes, |out, number, shape| {
                writeln!(out, "{}{shape}", if number > 0 { "\n" } else { "" })
            }),
            Self::Json { is_square } => {
                numbered_bytes(0, shapes, |out, at, shape| write_json(out, at, shape, is_square))
            }
            Self::Svg(_) => return None,
        };
        Some([self.opening(), items, self.closing()].concat())
    }

    /// About how many bytes the list of `query` makes.
    pub fn size(&self, index: &Index, query: &Query) -> u64 {
        let count = index.count(query) as u64;
        let samples = count.min(SAMPLES);
        let size_of_sample = |sample: u64| {
            let number = ((2 * sample + 1) * count / (2 * samples)) as usize;
            self.piece(number as u64, &index.entries(query, number..number + 1)).len() as u64
        };
        let sampled: u64 = (0..samples).map(size_of_sample).sum();
        (self.opening().len() + self.closing().len()) as u64 + sampled * count / samples.max(1)
    }
}

fn text(first: u64, entries: &[Entry]) -> Vec<u8> {
    let mut out = Vec::new();
    for (number, entry) in (first..).zip(entries) {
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
    out
}

/// A shape a line. No name has a character that JSON would escape.
fn write_json(out: &mut Vec<u8>, number: u64, shape: &Shape, is_square: bool) -> io::Result<()> {
    let separator = if number > 0 { "," } else { "" };
    write!(out, "{separator}\n{{\"name\":\"{}\",\"cells\":", shape.name())?;
    write_array(out, shape.cells(), |out, cell| write!(out, "[{},{}]", cell.x, cell.y))?;
    out.write_all(b",\"rotations\":")?;
    let write_grid = |out: &mut Vec<u8>, grid: &Grid<bool>| {
        write_array(out, grid.rows(), |out, row| {
            write_array(out, row, |out, &cell| out.write_all(&[b'0' + u8::from(cell)]))
        })
    };
    if is_square {
        write_array(out, &shape.turns_in_square(), write_grid)?;
    } else {
        write_array(out, shape.turns().iter().map(Shape::grid), write_grid)?;
    }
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
    use popomino_core::internal::shape::Filter;
    use popomino_core::shape::Kind;

    use super::*;
    use crate::shape::{Stream, title};

    const JSON: Export = Export::Json { is_square: false };

    fn fixed(n: usize) -> Query {
        Query::new(n, Kind::Fixed, Filter::default()).unwrap()
    }

    fn sheet(n: usize, count: u64) -> Sheet {
        Sheet::new(&fixed(n), "<b>".into(), count)
    }

    fn written(export: &Export, query: Query, piece: usize) -> String {
        let mut stream = Stream::new(query.n, query.blocks());
        let mut bytes = export.opening();
        while let Some(entries) = stream.take(piece) {
            bytes.extend(export.piece(stream.taken() - entries.len() as u64, &entries));
        }
        String::from_utf8([bytes, export.closing()].concat()).unwrap()
    }

    #[test]
    fn a_file_does_not_depend_on_its_pieces() {
        for export in [JSON, Export::Svg(sheet(7, 760))] {
            assert_eq!(written(&export, fixed(7), 1), written(&export, fixed(7), 1000));
        }
    }

    #[test]
    fn shapes_that_are_no_list_are_written_as_a_list_is_and_text_has_blank_lines_between() {
        let shapes: Vec<Shape> = fixed(6).entries().map(|entry| entry.shape()).collect();
        for export in [Export::Text, JSON, Export::Json { is_square: true }] {
            assert_eq!(
                export.of_shapes(&shapes).unwrap(),
                written(&export, fixed(6), 7).as_bytes()
            );
        }
        let grids: Vec<String> = shapes.iter().map(|shape| format!("{shape}\n")).collect();
        assert_eq!(written(&Export::Text, fixed(6), 7), grids.join("\n"));
    }

    #[test]
    fn the_size_is_foretold_to_within_a_tenth() {
        let index = Index::complete(8, &[]).unwrap();
        for export in [Export::Text, JSON, Export::Svg(sheet(8, 2725))] {
            let size = written(&export, fixed(8), 1000).len() as u64;
            assert!(export.size(&index, &fixed(8)).abs_diff(size) < size / 10, "{export:?}");
        }
    }

    #[test]
    fn a_sheet_names_its_filter_under_its_title() {
        let filter = Filter::parse("mirror,full", "0", "3x3").unwrap();
        let query = Query::new(5, Kind::Free, filter).unwrap();
        let svg = written(&Export::Svg(Sheet::new(&query, title(&query, 2), 2)), query, 9);
        assert!(svg.contains(">2 free pentominoes<"), "{svg}");
        assert!(svg.contains(">symmetry: mirror, full; holes: 0; box: 3x3<"), "{svg}");
    }

    #[test]
    fn a_sheet_takes_more_pages_only_when_its_shapes_would_be_too_small() {
        assert_eq!([0, 18, 196, 760].map(|count| sheet(7, count).pages()), [1, 1, 1, 4]);
        let svg = written(&Export::Svg(sheet(7, 760)), fixed(7), 100);
        assert_eq!((svg.matches("<path").count(), svg.matches("&lt;b&gt;").count()), (760, 4));
    }
}
