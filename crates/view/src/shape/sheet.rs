//! A list as black and white pages of SVG.
//!
//! It is written a shape at a time and not through a scene, as it may hold millions.

use std::io::{self, Write};

use popomino_core::internal::listing::{Entry, Query};
use popomino_core::shape::Shape;

use super::slots::{HEADER, PAGE_HEIGHT, PAGE_WIDTH, Slots};
use crate::{Align, Figure, Ink, Paint, Position, Scene, Theme, svg};

const TITLE_Y: f32 = HEADER as f32 * 0.4;
const SUBTITLE_Y: f32 = HEADER as f32 * 0.84;

/// How a list is laid out: on one page if it can be, and otherwise on pages one below another.
#[derive(Clone, Debug)]
pub struct Sheet {
    title: String,
    count: u64,
    slots: Slots,
}

impl Sheet {
    pub(super) const CLOSING: &[u8] = b"</svg>\n";

    /// A second line of `title` is set in small type.
    pub fn new(query: &Query, title: String, count: u64) -> Self {
        Self { title, count, slots: Slots::new(query, count) }
    }

    pub fn pages(&self) -> u64 {
        self.count.div_ceil(self.per_page()).max(1)
    }

    pub fn per_page(&self) -> u64 {
        self.slots.columns * self.slots.rows
    }

    /// A whole SVG file of page `page`, which holds `entries`.
    pub fn page(&self, page: u64, entries: &[Entry]) -> Vec<u8> {
        let write = |out: &mut _, number, entry: &_| self.write(out, number, entry);
        let shapes = numbered_bytes(page * self.per_page(), entries, write);
        [&self.opening(page, 1), &shapes, Self::CLOSING].concat()
    }

    /// Starts a file that shows `pages` pages from page `first`.
    pub(super) fn opening(&self, first: u64, pages: u64) -> Vec<u8> {
        let (top, height) = (first * PAGE_HEIGHT, pages * PAGE_HEIGHT);
        // Any other page gets its header with its first shape.
        let header = if self.count == 0 { self.header(0) } else { String::new() };
        let opening = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{PAGE_WIDTH}" height="{height}" viewBox="0 {top} {PAGE_WIDTH} {height}" font-family="sans-serif" font-size="{}">
<rect y="{top}" width="{PAGE_WIDTH}" height="{height}" fill="#fff"/>
{header}"##,
            self.slots.font_size(),
        );
        opening.into_bytes()
    }

    /// Adds the shape with `number`, counted from 0, under a header if it starts a page.
    pub(super) fn write(&self, out: &mut Vec<u8>, number: u64, entry: &Entry) -> io::Result<()> {
        let (page, place) = (number / self.per_page(), number % self.per_page());
        if place == 0 {
            out.write_all(self.header(page).as_bytes())?;
        }
        let (columns, width) = (self.slots.columns, self.slots.width());
        let left = (PAGE_WIDTH - columns * width) / 2 + place % columns * width;
        let top = page * PAGE_HEIGHT + HEADER + place / columns * self.slots.height();
        write!(out, r#"<g transform="translate({left} {top})">"#)?;
        self.write_figure(out, number, &entry.shape())?;
        writeln!(out, "</g>")
    }

    /// Pale cells with black borders, which cost little ink and can be cut out, over a label.
    fn write_figure(&self, out: &mut Vec<u8>, number: u64, shape: &Shape) -> io::Result<()> {
        let (slots, side) = (self.slots, self.slots.cell_for(shape));
        let (width, height) = (side * shape.width() as f32, side * shape.height() as f32);
        let x = (slots.width() as f32 - width) / 2.0;
        let y = (slots.height() as f32 - slots.label_room() - height) / 2.0;
        write!(out, r#"<path transform="translate({x:.1} {y:.1})scale({side:.2})" "#)?;
        write!(out, r##"fill="#ddd" stroke="#000" stroke-width=".08" d=""##)?;
        shape.cells().try_for_each(|cell| write!(out, "M{} {}h1v1h-1z", cell.x, cell.y))?;

        let (middle, baseline) = (slots.width() / 2, (y + height) as u64 + slots.font_size() + 2);
        write!(out, r#""/><text x="{middle}" y="{baseline}" text-anchor="middle">{}"#, number + 1)?;
        if let Some(name) = shape.familiar_name() {
            write!(out, " · {name}")?;
        }
        write!(out, "</text>")
    }

    fn header(&self, page: u64) -> String {
        let mut header = Scene::default();
        let mut add = |x: u64, y: f32, text, size, align, bold| {
            let at = Position::new(x as f32, y);
            header.add(Figure::Text { at, text, size, align, bold }, Paint::fill(Ink::Black));
        };
        let (title, subtitle) = self.title.split_once('\n').unwrap_or((&self.title, ""));
        add(8, TITLE_Y, title.to_owned(), 20.0, Align::Left, true);
        if !subtitle.is_empty() {
            add(8, SUBTITLE_Y, subtitle.to_owned(), 10.0, Align::Left, false);
        }
        if self.pages() > 1 {
            let folio = format!("{} / {}", page + 1, self.pages());
            add(PAGE_WIDTH - 8, TITLE_Y, folio, 12.0, Align::Right, false);
        }
        let elements = svg::elements(&header, Theme::Light);
        format!("<g transform=\"translate(0 {})\">{elements}</g>\n", page * PAGE_HEIGHT)
    }
}

/// What `write` makes of each of `items`, which are numbered from `first`.
pub(super) fn numbered_bytes<T>(
    first: u64,
    items: &[T],
    write: impl Fn(&mut Vec<u8>, u64, &T) -> io::Result<()>,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (number, item) in (first..).zip(items) {
        write(&mut bytes, number, item).expect("writing to memory does not fail");
    }
    bytes
}
