//! Shapes on paper under a question, with an answer key on pages of its own.

mod layout;
mod marking;
#[cfg(test)]
mod tests;

use popomino_core::shape::facet::Facet;
use popomino_core::shape::{NameError, Shape, ShapeError};
use popomino_core::{Error, Point};
use serde::Deserialize;
use ts_rs::TS;

use self::layout::{LABEL_HEIGHT, Layout, MILLIMETRE, Place};
pub use self::marking::Marking;
use super::cube::mark_faces;
use super::slots::{PAGE_HEIGHT, PAGE_WIDTH};
use crate::picture::wrap::Font;
use crate::{Align, Figure, Ink, Paint, Position, Rect, Scene, outline};

const MOST_PAGES: usize = 60;
const HEADING: Font = Font { size: 22.0, bold: true };
const NOTE: Font = Font { size: 13.0, bold: false };
/// A text of more lines than this is set small, and loses its own line breaks.
const MOST_LINES: usize = 8;
const BOX_SIDE: f32 = 15.0;

popomino_core::messages! {
    pub enum WorksheetError {
        CellSize { least: usize, limit: usize } = "worksheet-cell": "Give a cell size from {least} to {limit} mm, so that every shape fits on the page.",
        TooLong { count: usize, limit: usize } = "worksheet-pages": "The worksheet would take {count} pages; the limit is {limit}. Choose fewer shapes or smaller cells.",
    }
}

/// All its words are in the reader's language already.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Worksheet {
    pub question: String,
    /// In small type under the question.
    pub note: String,
    /// The rows of each, such as `011_110`.
    pub shapes: Vec<String>,
    pub has_boxes: bool,
    /// The side of a cell. Without it, cells are as large as one page allows.
    pub millimetres: Option<f32>,
    pub key: Option<AnswerKey>,
}

#[derive(Debug, Deserialize, TS)]
pub struct AnswerKey {
    #[ts(as = "Facet")]
    pub facet: String,
    pub heading: String,
    pub note: String,
    /// For each shape, as a [`Marking`] found.
    pub answers: Vec<bool>,
}

#[derive(Debug)]
pub struct Pages {
    pub questions: Vec<Scene>,
    pub key: Vec<Scene>,
}

impl Worksheet {
    pub fn pages(&self) -> Result<Pages, Error> {
        let shapes = read_shapes(&self.shapes)?;
        let heading = header(&self.question, &self.note);
        let questions = match self.millimetres {
            Some(millimetres) => Layout::to_scale(&shapes, heading.height, millimetres)?,
            None => Layout::fitting(&shapes, heading.height),
        };
        let key = self.key.as_ref().map(|key| {
            let heading = header(&key.heading, &key.note);
            (key, Layout::fitting(&shapes, heading.height), heading)
        });
        let count = questions.pages + key.as_ref().map_or(0, |(_, layout, _)| layout.pages);
        if count > MOST_PAGES {
            return Err(WorksheetError::TooLong { count, limit: MOST_PAGES }.into());
        }
        let key = key.map(|(key, layout, heading)| key.pages(&shapes, &layout, heading));
        let questions = draw_pages(&questions, heading, |page, index, place| {
            draw_shape(page, &shapes[index], place, Paint::fill(Ink::Black).faded(0.08));
            draw_label(page, index, place, self.has_boxes.then_some(false));
        });
        Ok(Pages { questions, key: key.transpose()?.unwrap_or_default() })
    }
}

impl AnswerKey {
    fn pages(
        &self,
        shapes: &[Shape],
        layout: &Layout,
        heading: Scene,
    ) -> Result<Vec<Scene>, ShapeError> {
        let facet: Facet = self.facet.parse()?;
        Ok(draw_pages(layout, heading, |page, index, place| {
            let is_yes = self.answers.get(index) == Some(&true);
            let shade = if is_yes { 0.27 } else { 0.0 };
            draw_shape(page, &shapes[index], place, Paint::fill(Ink::Black).faded(shade));
            if facet == Facet::CubeNet {
                mark_faces(page, &shapes[index], place.origin, place.side);
            }
            draw_label(page, index, place, Some(is_yes));
        }))
    }
}

fn read_shapes(rows: &[String]) -> Result<Vec<Shape>, Error> {
    let read = |rows: &String| {
        let unknown = || NameError::Unknown { name: rows.clone() }.into();
        Shape::from_name(rows).ok_or_else(unknown)
    };
    rows.iter().map(read).collect()
}

/// The words at the top of a first page.
fn header(heading: &str, note: &str) -> Scene {
    let mut scene = Scene::default();
    for (font, text) in [(HEADING, heading), (NOTE, note)] {
        let (font, lines) = match font.wrap(text, PAGE_WIDTH as f32) {
            lines if lines.len() <= MOST_LINES => (font, lines),
            _ => (NOTE, NOTE.wrap(&text.replace('\n', " "), PAGE_WIDTH as f32)),
        };
        for text in lines {
            let (at, Font { size, bold }) =
                (Position::new(0.0, scene.height + 0.7 * font.size), font);
            scene.add(
                Figure::Text { at, text, size, align: Align::Left, bold },
                Paint::fill(Ink::Black),
            );
            scene.height += 1.4 * size;
        }
    }
    scene.height += 6.0 * MILLIMETRE;
    scene
}

/// `draw` is given each shape's page, index and place.
fn draw_pages(
    layout: &Layout,
    header: Scene,
    draw: impl Fn(&mut Scene, usize, &Place),
) -> Vec<Scene> {
    let (width, height) = (PAGE_WIDTH as f32, PAGE_HEIGHT as f32);
    let mut pages = vec![Scene::new(width, height); layout.pages];
    pages[0].place(header, Position::default());
    for (index, place) in layout.places.iter().enumerate() {
        draw(&mut pages[place.page], index, place);
    }
    for (number, page) in (1..).zip(&mut pages).filter(|_| layout.pages > 1) {
        let folio = format!("{number} / {}", layout.pages);
        page.label(
            Position::new(width / 2.0, height - 7.0),
            folio,
            11.0,
            false,
            Paint::fill(Ink::Black),
        );
    }
    pages
}

/// A heavy line to cut along, and light ones to fold.
fn draw_shape(page: &mut Scene, shape: &Shape, &Place { origin, side, .. }: &Place, fill: Paint) {
    let cells: Vec<Point> = shape.cells().collect();
    let loops = outline(&cells, origin, side, 0.0);
    page.polygon(loops.clone(), 0.0, fill);
    let corner = |cell: Point| origin.moved(cell.x as f32 * side, cell.y as f32 * side);
    for &cell in &cells {
        let grid = shape.grid();
        for next in
            grid.neighbors(cell).filter(|&next| grid[next] && next.x + next.y > cell.x + cell.y)
        {
            page.line(corner(next), corner(cell).moved(side, side), Paint::stroke(Ink::Black, 0.5));
        }
    }
    page.polygon(loops, 0.0, Paint::stroke(Ink::Black, 1.5));
}

/// The shape's number, beside any box, which may be ticked.
fn draw_label(page: &mut Scene, index: usize, place: &Place, tick_box: Option<bool>) {
    let middle = place.foot.moved(0.0, LABEL_HEIGHT / 2.0 + 2.0);
    let (text, ink) = ((index + 1).to_string(), Paint::fill(Ink::Black));
    let Some(is_ticked) = tick_box else { return page.label(middle, text, 12.0, false, ink) };
    let at = middle.moved(-1.0, 0.0);
    page.add(Figure::Text { at, text, size: 12.0, align: Align::Right, bold: is_ticked }, ink);
    let center = middle.moved(3.0 + BOX_SIDE / 2.0, 0.0);
    page.rect(Rect::square(center, BOX_SIDE), 3.0, Paint::stroke(Ink::Black, 1.0));
    if is_ticked {
        for end in [center.moved(-4.5, 0.0), center.moved(5.0, -5.0)] {
            page.line(center.moved(-1.5, 4.0), end, Paint::stroke(Ink::Black, 2.2));
        }
    }
}
