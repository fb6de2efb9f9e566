//! All that the Shapes tool keeps in a link.

use super::{Filter, Kind, Shape, ShapeError};
use crate::link::Caption;
use crate::{Error, Grid, Point};

/// A list of shapes, and the drawing that is being looked at beside it.
///
/// ```
/// use popomino_core::Grid;
/// use popomino_core::shape::{Document, Kind, Shape};
///
/// let document = Document::new(6, Kind::Free)?;
/// assert_eq!(Document::from_code(&document.to_code())?, document);
///
/// let square = Document::inspecting(&Grid::filled(2, 2, true))?;
/// assert_eq!((square.n, square.shape()), (4, Shape::from_name("O4")));
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The number of cells in each listed shape.
    pub n: usize,
    /// Which shapes count as the same.
    pub kind: Kind,
    /// The cells in the inspector, in their bounding box. They need not be connected.
    pub drawing: Option<Grid<bool>>,
    /// The author's words.
    pub caption: Caption,
    #[doc(hidden)]
    pub filter: Filter,
    /// The shapes set aside for a chain or a tiling, in order.
    pub picked: Vec<Shape>,
    /// Whether the shapes have one colour, and not that of their symmetry class.
    pub plain: bool,
}

impl Default for Document {
    fn default() -> Self {
        Self {
            n: 5,
            kind: Kind::default(),
            drawing: None,
            caption: Caption::default(),
            filter: Filter::default(),
            picked: Vec::new(),
            plain: false,
        }
    }
}

impl Document {
    /// The greatest `n` that the gallery shows.
    pub const MAX_N: usize = 16;
    /// The longest side of a drawing.
    pub const MAX_SIDE: usize = 64;
    /// The most shapes that can be picked.
    pub const MAX_PICKED: usize = 64;

    /// The list of the shapes of `n` cells.
    pub fn new(n: usize, kind: Kind) -> Result<Self, Error> {
        let document = Self { n, kind, ..Self::default() };
        document.validate()?;
        Ok(document)
    }

    /// The list for as many cells as are set, or the nearest there is, with them in the inspector.
    pub fn inspecting(cells: &Grid<bool>) -> Result<Self, Error> {
        let mut document = Self { drawing: cropped(cells), ..Self::default() };
        if let Some(drawing) = &document.drawing {
            document.n = drawing.rows().flatten().filter(|&&cell| cell).count().min(Self::MAX_N);
        }
        document.validate()?;
        Ok(document)
    }

    /// The shape in the inspector, unless the drawing is empty or in several parts.
    pub fn shape(&self) -> Option<Shape> {
        Shape::from_grid(self.drawing.as_ref()?)
    }

    /// Checks the limits. Only a document that passes has a link that opens.
    pub fn validate(&self) -> Result<(), Error> {
        ShapeError::check_size(self.n, Self::MAX_N)?;
        self.filter.facets.check_limits(self.n)?;
        if self.picked.len() > Self::MAX_PICKED {
            return Err(ShapeError::TooManyPicked { limit: Self::MAX_PICKED }.into());
        }
        for grid in self.drawing.iter().chain(self.picked.iter().map(Shape::grid)) {
            let (width, height, limit) = (grid.width(), grid.height(), Self::MAX_SIDE);
            if width.max(height) > limit {
                return Err(ShapeError::DrawingTooLarge { width, height, limit }.into());
            }
        }
        Ok(())
    }
}

/// The edits of the Shapes tool.
#[doc(hidden)]
impl Document {
    /// Puts `cells` in the inspector. If they are a shape that has a list, that list is shown.
    pub fn draw(&mut self, cells: &Grid<bool>) {
        self.drawing = cropped(cells);
        if let Some(n @ ..=Self::MAX_N) = self.shape().map(|shape| shape.size()) {
            self.resize(n);
        }
    }

    /// Shows the list for `n` cells. A box that was chosen for another size is let go, and so is
    /// a facet that does not apply to this one.
    pub fn resize(&mut self, n: usize) {
        if n != self.n {
            self.n = n;
            self.filter.bounds = None;
            self.filter.facets = self.filter.facets.applying_to(n);
        }
    }
}

/// The bounding box of the cells that are set, if any are.
pub(super) fn cropped(grid: &Grid<bool>) -> Option<Grid<bool>> {
    let cells = || grid.points().filter(|&point| grid[point]);
    let (top, bottom) = (cells().next()?.y, cells().next_back()?.y);
    let (left, right) = (cells().map(|cell| cell.x).min()?, cells().map(|cell| cell.x).max()?);
    let source = |point: Point| grid[Point::new(left + point.x, top + point.y)];
    Some(Grid::from_fn(right - left + 1, bottom - top + 1, source))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Message;

    #[test]
    fn a_drawing_opens_the_list_of_its_size() {
        let cells = Grid::from_fn(9, 9, |point| point.y == 4 && (2..5).contains(&point.x));
        let document = Document::inspecting(&cells).unwrap();
        assert_eq!((document.n, document.shape()), (3, Shape::from_name("I3")));
    }

    #[test]
    fn a_drawing_may_be_empty_apart_or_too_large_to_list() {
        assert_eq!(Document::inspecting(&Grid::filled(2, 2, false)), Ok(Document::default()));
        let apart = Document::inspecting(&Grid::from_fn(3, 1, |point| point.x != 1)).unwrap();
        assert!(apart.drawing.is_some() && apart.shape().is_none());
        let large = Document::inspecting(&Grid::filled(64, 64, true)).unwrap();
        assert_eq!((large.n, large.shape().unwrap().size()), (16, 4096));
    }

    #[test]
    fn limits_are_named() {
        let wide = Document::inspecting(&Grid::filled(65, 1, true));
        assert_eq!(wide.unwrap_err().code(), "shapes-drawing-size");
        for n in [0, 17] {
            assert!(Document::new(n, Kind::Free).unwrap_err().to_string().contains("16"));
        }
    }
}
