//! Every change that can be made to a shapes document, with undo.

use popomino_core::shape::{Document, Shape};
use popomino_core::text::{CellReading, read_cells};
use popomino_core::{Error, Grid, Point};

use super::look::{grid_scene, ink_in};
use super::pad;
use crate::{History, Ink, Paint, Rect, Scene, cells_between};

/// Reads a shape's name, or cells in any form that a region can have.
pub fn read_drawing(text: &str) -> Result<CellReading, Error> {
    match Shape::from_name(text.trim()) {
        Some(shape) => Ok(CellReading { cells: shape.grid().clone(), notes: Vec::new() }),
        None => read_cells(text),
    }
}

#[derive(Debug)]
pub struct Editor {
    history: History<Document>,
    /// The drawing with blank cells around it. During a stroke it is ahead of the document.
    pad: Grid<bool>,
    cursor: Point,
    /// During a stroke, whether it paints or erases.
    brush: Option<bool>,
}

impl Editor {
    pub fn new(document: Document) -> Self {
        let pad = pad::around(document.drawing.as_ref());
        let cursor = Point::new(pad.width() / 2, pad.height() / 2);
        Self { history: History::new(document), pad, cursor, brush: None }
    }

    pub fn document(&self) -> &Document {
        self.history.present()
    }

    pub fn history(&self) -> &History<Document> {
        &self.history
    }

    /// Makes `change` as one step, unless it breaks a limit.
    pub fn edit(&mut self, change: impl FnOnce(&mut Document)) -> Result<(), Error> {
        let mut next = self.document().clone();
        change(&mut next);
        next.validate()?;
        self.travel(|history| history.push(next));
        Ok(())
    }

    pub fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub fn redo(&mut self) {
        self.travel(History::redo);
    }

    /// The drawing as rows of `#` and `.`.
    pub fn text(&self) -> String {
        let line = |row: &[bool]| row.iter().map(|&cell| if cell { '#' } else { '.' }).collect();
        let lines: Vec<String> =
            self.document().drawing.iter().flat_map(Grid::rows).map(line).collect();
        lines.join("\n")
    }

    pub fn pad(&self) -> &Grid<bool> {
        &self.pad
    }

    pub fn cursor(&self) -> Point {
        self.cursor
    }

    /// Moves the cursor as far as the pad allows. During a stroke it paints on its way.
    pub fn move_to(&mut self, to: Point) {
        let to = Point::new(to.x.min(self.pad.width() - 1), to.y.min(self.pad.height() - 1));
        if let Some(brush) = self.brush {
            cells_between(self.cursor, to).for_each(|cell| self.pad[cell] = brush);
        }
        self.cursor = to;
    }

    /// Starts a stroke at the cursor. One that starts on a painted cell erases.
    pub fn begin_stroke(&mut self, erase: bool) {
        let brush = !erase && !self.pad[self.cursor];
        self.pad[self.cursor] = brush;
        self.brush = Some(brush);
    }

    /// Makes the stroke one step of the document.
    pub fn end_stroke(&mut self) {
        if self.brush.take().is_none() {
            return;
        }
        let mut next = self.document().clone();
        next.draw(&self.pad);
        self.history.push(next);
        let (pad, corner) = pad::grown(&self.pad);
        self.pad = pad;
        self.cursor = Point::new(self.cursor.x + corner.x, self.cursor.y + corner.y);
    }

    /// Drops the stroke, as when the browser takes the gesture for itself.
    pub fn cancel_stroke(&mut self) {
        if self.brush.is_some() {
            self.reset_pad();
        }
    }

    /// The pad, `width` units wide.
    pub fn scene(&self, width: f32, shows_cursor: bool) -> Scene {
        let side = width / self.pad.width() as f32;
        let document = self.document();
        let ink = document.shape().map_or(Ink::Blue, |shape| ink_in(document, shape.symmetry()));
        let mut scene = grid_scene(&self.pad, side, ink);
        if shows_cursor {
            let cell =
                Rect::new(self.cursor.x as f32 * side, self.cursor.y as f32 * side, side, side);
            let line = (side * 0.08).max(1.0);
            scene.rect(cell.inset(line / 2.0), side * 0.17, Paint::stroke(Ink::Text, line));
        }
        scene
    }

    /// Moves through the history, and lays the pad out afresh if that changes the drawing.
    fn travel(&mut self, step: impl FnOnce(&mut History<Document>) -> bool) {
        let before = self.document().drawing.clone();
        if step(&mut self.history) && self.document().drawing != before {
            self.reset_pad();
        }
    }

    fn reset_pad(&mut self) {
        self.pad = pad::around(self.document().drawing.as_ref());
        self.brush = None;
        self.move_to(self.cursor);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(editor: &mut Editor, from: (usize, usize), to: (usize, usize)) {
        editor.move_to(Point::new(from.0, from.1));
        editor.begin_stroke(false);
        editor.move_to(Point::new(to.0, to.1));
        editor.end_stroke();
    }

    fn drawn(editor: &Editor) -> Option<String> {
        editor.document().shape().map(|shape| shape.name())
    }

    #[test]
    fn a_stroke_is_one_step_and_the_list_follows_it() {
        let mut editor = Editor::new(Document::default());
        stroke(&mut editor, (1, 2), (3, 2));
        stroke(&mut editor, (2, 3), (2, 3));
        assert_eq!((drawn(&editor).unwrap().as_str(), editor.document().n), ("T4", 4));
        editor.undo();
        assert_eq!((drawn(&editor).unwrap().as_str(), editor.document().n), ("I3", 3));
        editor.undo();
        assert_eq!(*editor.document(), Document::default());
    }

    #[test]
    fn a_stroke_from_a_painted_cell_erases_and_parts_leave_the_list_alone() {
        let mut editor = Editor::new(Document::default());
        stroke(&mut editor, (1, 2), (4, 2));
        stroke(&mut editor, (2, 2), (2, 4));
        assert_eq!((drawn(&editor), editor.document().n), (None, 4));
        assert_eq!(editor.pad().points().filter(|&cell| editor.pad()[cell]).count(), 3);
    }

    #[test]
    fn the_pad_grows_up_to_the_largest_drawing() {
        let mut editor = Editor::new(Document::default());
        for _ in 0..70 {
            stroke(&mut editor, (99, 2), (0, 2));
        }
        assert_eq!(editor.pad().width(), Document::MAX_SIDE);
        assert_eq!(editor.document().validate(), Ok(()));
    }

    #[test]
    fn a_cancelled_stroke_and_a_refused_edit_change_nothing() {
        let mut editor = Editor::new(Document::default());
        editor.begin_stroke(false);
        editor.cancel_stroke();
        editor.end_stroke();
        assert!(editor.edit(|document| document.resize(17)).is_err());
        assert!(!editor.history().can_undo() && !editor.pad()[editor.cursor()]);
    }
}
