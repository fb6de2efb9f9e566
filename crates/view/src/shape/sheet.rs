//! A list as black and white pages of SVG.
//!
//! It is written a shape at a time and not through a scene, as it may hold millions.

use std::io::{self, Write};

use popomino_core::internal::listing::{Entry, Query};
use popomino_core::shape::Shape;

use super::export::in_memory;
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
        in_memory(|out| {
            self.open(out, page, 1)?;
            for (number, entry) in (page * self.per_page()..).zip(entries) {
                self.write_shape(out, number, entry)?;
            }
            Self::close(out)
        })
    }

    /// Starts a file that shows `pages` pages from page `first`.
    pub(super) fn open(&self, out: &mut dyn Write, first: u64, pages: u64) -> io::Result<()> {
        let (top, height) = (first * PAGE_HEIGHT, pages * PAGE_HEIGHT);
        writeln!(
            out,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{PAGE_WIDTH}" height="{height}" viewBox="0 {top} {PAGE_WIDTH} {height}" font-family="sans-serif" font-size="{}">
<rect y="{top}" width="{PAGE_WIDTH}" height="{height}" fill="#fff"/>"##,
            self.slots.font_size(),
        )?;
        self.write_header(out, first)
    }

    /// Adds the shape with `number`, counted from 0, under a header if it starts a later page.
    pub(super) fn write(&self, out: &mut dyn Write, number: u64, entry: &Entry) -> io::Result<()> {
        if number > 0 && number.is_multiple_of(self.per_page()) {
            self.write_header(out, number / self.per_page())?;
        }
        self.write_shape(out, number, entry)
    }

    fn write_shape(&self, out: &mut dyn Write, number: u64, entry: &Entry) -> io::Result<()> {
        let (page, place) = (number / self.per_page(), number % self.per_page());
        let (columns, width) = (self.slots.columns, self.slots.width());
        let left = (PAGE_WIDTH - columns * width) / 2 + place % columns * width;
        let top = page * PAGE_HEIGHT + HEADER + place / columns * self.slots.height();
        write!(out, r#"<g transform="translate({left} {top})">"#)?;
        self.write_figure(out, number, &entry.shape())?;
        writeln!(out, "</g>")
    }

    /// Pale cells with black borders, which cost little ink and can be cut out, over a label.
    fn write_figure(&self, out: &mut dyn Write, number: u64, shape: &Shape) -> io::Result<()> {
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

    pub(super) fn close(out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "</svg>")
    }

    fn write_header(&self, out: &mut dyn Write, page: u64) -> io::Result<()> {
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
        writeln!(out, r#"<g transform="translate(0 {})">{elements}</g>"#, page * PAGE_HEIGHT)
    }
}
