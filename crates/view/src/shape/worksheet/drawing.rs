//! What is drawn on a worksheet's pages, all in black.

use popomino_core::Point;
use popomino_core::shape::Shape;

use super::layout::{LABEL_HEIGHT, Layout, Place};
use crate::paper::MILLIMETRE;
use crate::picture::wrap::{Font, write};
use crate::shape::slots::{PAGE_HEIGHT, PAGE_WIDTH};
use crate::{Align, Figure, Ink, Paint, Position, Rect, Scene, outline};

const HEADING: Font = Font { size: 22.0, bold: true };
const NOTE: Font = Font { size: 13.0, bold: false };
/// A text of more lines than this is set small, and loses its own line breaks.
const MOST_LINES: usize = 8;
const BOX_SIDE: f32 = 15.0;

/// The words at the top of a first page.
pub(super) fn header(heading: &str, note: &str) -> Scene {
    let mut scene = Scene::new(PAGE_WIDTH as f32, 0.0);
    for (font, text) in [(HEADING, heading), (NOTE, note)] {
        if font.wrap(text, scene.width).len() <= MOST_LINES {
            write(&mut scene, text, font, Ink::Black);
        } else {
            write(&mut scene, &text.replace('\n', " "), NOTE, Ink::Black);
        }
    }
    scene.height += 5.0 * MILLIMETRE;
    scene
}

/// `draw` is given each shape's page, index and place.
pub(super) fn draw_pages(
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
        let at = Position::new(width / 2.0, height - 7.0);
        page.label(at, folio, 11.0, false, Paint::fill(Ink::Black));
    }
    pages
}

/// A heavy line to cut along, and light ones to fold.
pub(super) fn draw_shape(page: &mut Scene, shape: &Shape, place: &Place, shade: f32) {
    let Place { origin, side, .. } = *place;
    let cells: Vec<Point> = shape.cells().collect();
    let loops = outline(&cells, origin, side, 0.0);
    page.polygon(loops.clone(), 0.0, Paint::fill(Ink::Black).faded(shade));
    let corner = |cell: Point| origin.moved(cell.x as f32 * side, cell.y as f32 * side);
    let grid = shape.grid();
    for &cell in &cells {
        let is_right_or_below = |next: &Point| next.x > cell.x || next.y > cell.y;
        for next in grid.neighbors(cell).filter(is_right_or_below).filter(|&next| grid[next]) {
            page.line(corner(next), corner(cell).moved(side, side), Paint::stroke(Ink::Black, 0.5));
        }
    }
    page.polygon(loops, 0.0, Paint::stroke(Ink::Black, 1.5));
}

/// The shape's number. `tick_box` says whether the box beside it is ticked, if it has one.
pub(super) fn draw_label(page: &mut Scene, index: usize, place: &Place, tick_box: Option<bool>) {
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
