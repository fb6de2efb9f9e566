//! From the pointer and the keyboard's cursor to touches on cells.

use popomino_core::Point;

use super::tool::Stroke;
use super::{Change, Cursor, Editor, Modifiers, Notes, Phase, Pointer, Reply, Spot, Tool, Touch};
use crate::Position;

impl<T: Tool> Editor<T> {
    pub(super) fn point(&mut self, pointer: Pointer) -> Reply {
        let Pointer { phase, at, canvas, modifiers, is_drag } = pointer;
        let spot = T::locate(self, Position::new(at.0, at.1), Position::new(canvas.0, canvas.1));
        match phase {
            Phase::Hover => T::hover(self, spot).into(),
            Phase::Press => {
                self.cursor.is_shown = false;
                self.press(spot, modifiers).into()
            }
            Phase::Drag => self.touch(phase, spot, is_drag).into(),
            Phase::Release => self.release(spot, is_drag),
            Phase::Cancel => self.cancel_stroke().into(),
        }
    }

    pub(super) fn tap(&mut self, modifiers: Modifiers) -> Reply {
        self.move_cursor(0, 0);
        let spot = Spot { cell: self.cursor.cell, ..Spot::default() };
        self.press(spot, modifiers);
        let reply = self.release(spot, false);
        Reply { change: reply.change.max(Change::View), ..reply }
    }

    pub(super) fn move_cursor(&mut self, right: isize, down: isize) -> Change {
        let moved = |cell: Point| {
            Point::new(cell.x.saturating_add_signed(right), cell.y.saturating_add_signed(down))
        };
        self.cursor =
            Cursor { cell: Some(self.cursor.cell.map(moved).unwrap_or_default()), is_shown: true };
        self.keep_cursor_on_grid();
        Change::Glance
    }

    pub(super) fn keep_cursor_on_grid(&mut self) {
        let (width, height) = T::grid_size(self);
        if let Some(cell) = &mut self.cursor.cell {
            *cell = Point::new(cell.x.min(width - 1), cell.y.min(height - 1));
        }
    }

    /// Cuts short the stroke under way, if any, and keeps what it has done as one step.
    pub(super) fn end_stroke(&mut self) -> Change {
        let Some(stroke) = self.stroke.take() else { return Change::Nothing };
        self.tool.interrupt();
        self.record(stroke.before)
    }

    fn cancel_stroke(&mut self) -> Change {
        let Some(stroke) = self.stroke.take() else { return Change::Nothing };
        self.tool.interrupt();
        // If nothing has to be put back, what is being watched goes on.
        if self.has_left(&stroke.before) {
            self.restore(stroke.before);
            self.refresh();
        }
        Change::View
    }

    fn press(&mut self, start: Spot, modifiers: Modifiers) -> Change {
        let ended = self.end_stroke();
        let (before, notes) = (self.begin_step(), Notes::new());
        self.stroke = Some(Stroke { before, start, last: None, modifiers, notes });
        let change = self.touch(Phase::Press, start, false);
        if change == Change::Nothing {
            self.stroke = None;
        }
        change.max(ended)
    }

    fn release(&mut self, spot: Spot, is_drag: bool) -> Reply {
        let change = self.touch(Phase::Release, spot, is_drag);
        let Some(Stroke { before, notes, .. }) = self.stroke.take() else { return change.into() };
        Reply { change: self.record(before).max(Change::View), notes, amends: false }
    }

    fn touch(&mut self, phase: Phase, spot: Spot, is_drag: bool) -> Change {
        let Some(mut stroke) = self.stroke.take() else { return Change::Nothing };
        let trail = trail(std::mem::replace(&mut stroke.last, spot.cell), spot.cell);
        let touch =
            Touch { phase, spot, start: stroke.start, trail, modifiers: stroke.modifiers, is_drag };
        let (mut draft, place) = (self.document.clone(), self.place.clone());
        let mut change = T::touch(self, &mut draft, &touch, &mut stroke.notes);
        self.carry_caption(&mut draft);
        stroke.notes.dedup();
        if let Err(refusal) = T::validate(&draft) {
            stroke.notes.push(refusal);
            self.place = place;
            self.settle();
        } else if draft != self.document || place != self.place {
            self.document = draft;
            self.refresh();
            change = change.max(Change::Stroke);
        }
        self.stroke = Some(stroke);
        change
    }
}

/// The cells on the line after `from`, up to and including `to`.
fn trail(from: Option<Point>, to: Option<Point>) -> Vec<Point> {
    let Some((from, to)) = from.zip(to) else { return Vec::from_iter(to) };
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let cell_at = |step| {
        let blend =
            |start: usize, end: usize| (start * (steps - step) + end * step + steps / 2) / steps;
        Point::new(blend(from.x, to.x), blend(from.y, to.y))
    };
    (1..steps + 1).map(cell_at).collect()
}
