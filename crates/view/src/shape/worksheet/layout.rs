//! Where the shapes of a worksheet go: in rows, all to one scale.

use popomino_core::shape::Shape;

use crate::Position;
use crate::paper::MILLIMETRE;
use crate::shape::slots::{PAGE_HEIGHT, PAGE_WIDTH};
use crate::shelf::shelve;

pub(super) const LABEL_HEIGHT: f32 = 24.0;
const LABEL_WIDTH: f32 = 52.0;
const GAP: f32 = 4.0 * MILLIMETRE;
/// The room for shapes. It leaves some for their outlines, and for the page's number.
const LEFT: f32 = 1.0;
const WIDTH: f32 = PAGE_WIDTH as f32 - 2.0 * LEFT;
const BOTTOM: f32 = PAGE_HEIGHT as f32 - 16.0;
const TOP: f32 = 1.0;
/// In millimetres: the least that may be asked for, and the range that is chosen from otherwise.
const SMALLEST_CELL: f32 = 2.0;
const SMALLEST_FITTED: u8 = 4;
const LARGEST_FITTED: u8 = 15;

popomino_core::messages! {
    pub(super) enum WorksheetError {
        CellSize { least: usize, limit: usize } = "worksheet-cell": "Give a cell size from {least} to {limit} mm, so that every shape fits on the page.",
        TooLong { count: usize, limit: usize } = "worksheet-pages": "The worksheet would take {count} pages; the limit is {limit}. Choose fewer shapes or smaller cells.",
    }
}

#[derive(Debug)]
pub(super) struct Layout {
    pub pages: usize,
    pub places: Vec<Place>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub page: usize,
    /// The top left corner of the shape's box.
    pub origin: Position,
    /// The middle of its bottom edge.
    pub foot: Position,
    /// Of a cell.
    pub side: f32,
}

impl Layout {
    /// With cells of exactly this size, below a `header` of that height on the first page.
    pub fn to_scale(
        shapes: &[Shape],
        header: f32,
        millimetres: f32,
    ) -> Result<Self, WorksheetError> {
        let limit = largest_cell(shapes).floor();
        if !(SMALLEST_CELL..=limit).contains(&millimetres) {
            let (least, limit) = (SMALLEST_CELL as usize, limit as usize);
            return Err(WorksheetError::CellSize { least, limit });
        }
        Ok(Self::new(shapes, header, millimetres))
    }

    /// With the largest cells that need only one page, or else with the smallest that are clear.
    pub fn fitting(shapes: &[Shape], header: f32) -> Self {
        let limit = largest_cell(shapes);
        let with_cell = |millimetres: f32| Self::new(shapes, header, millimetres.min(limit));
        let half_millimetres = (2 * SMALLEST_FITTED..=2 * LARGEST_FITTED).rev();
        let mut layouts = half_millimetres.map(|halves| with_cell(f32::from(halves) / 2.0));
        layouts
            .find(|layout| layout.pages == 1)
            .unwrap_or_else(|| with_cell(SMALLEST_FITTED.into()))
    }

    fn new(shapes: &[Shape], header: f32, millimetres: f32) -> Self {
        let side = millimetres * MILLIMETRE;
        let sizes: Vec<_> = shapes.iter().map(|shape| box_of(shape, side)).collect();
        // A slot holds a shape over its label.
        let slot_of =
            |&(width, height): &(f32, f32)| (width.max(LABEL_WIDTH), height + LABEL_HEIGHT);
        let slots: Vec<_> = sizes.iter().map(slot_of).collect();
        let shelved = shelve(&slots, WIDTH, GAP);

        let mut places: Vec<Place> = Vec::new();
        let (mut page, mut top) = (0, header);
        for row in shelved.chunk_by(|(one, _), (next, _)| one.y == next.y) {
            let first = places.len();
            let (last_corner, row_height) = row[row.len() - 1];
            if top + row_height > BOTTOM {
                (page, top) = (page + 1, TOP);
            }
            let (last_width, _) = slots[first + row.len() - 1];
            // What the row leaves free is shared among its slots.
            let spare = (WIDTH - last_corner.x - last_width) / row.len() as f32;
            for (column, (corner, _)) in row.iter().enumerate() {
                let (slot_width, _) = slots[first + column];
                let (width, height) = sizes[first + column];
                let left = LEFT + corner.x + (column as f32 + 0.5) * spare;
                let foot = Position::new(left + slot_width / 2.0, top + row_height - LABEL_HEIGHT);
                places.push(Place { page, origin: foot.moved(-width / 2.0, -height), foot, side });
            }
            top += row_height + GAP;
        }
        Self { pages: page + 1, places }
    }
}

fn box_of(shape: &Shape, side: f32) -> (f32, f32) {
    (shape.width() as f32 * side, shape.height() as f32 * side)
}

/// The most millimetres at which each shape fits on a page.
fn largest_cell(shapes: &[Shape]) -> f32 {
    let side_for = |shape: &Shape| {
        (WIDTH / shape.width() as f32).min((BOTTOM - TOP - LABEL_HEIGHT) / shape.height() as f32)
    };
    shapes.iter().map(side_for).fold(WIDTH, f32::min) / MILLIMETRE
}
