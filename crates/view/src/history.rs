//! Undo and redo.

/// The oldest steps are forgotten, so that a long sitting does not grow without bound.
const MAX_STEPS: usize = 500;

/// A value with its past and its undone future.
#[derive(Clone, Debug)]
pub struct History<T> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
    /// Whether [`extend`](Self::extend) adds to the last step.
    step_is_open: bool,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new(), step_is_open: false }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Makes `next` the present, as a step of its own. Says whether anything changed.
    pub fn push(&mut self, next: T) -> bool {
        self.close_step();
        let changed = self.extend(next);
        self.close_step();
        changed
    }

    /// Makes `next` the present, as part of one step that lasts until it is closed: a stroke.
    pub fn extend(&mut self, next: T) -> bool {
        if next == self.present {
            return false;
        }
        let previous = std::mem::replace(&mut self.present, next);
        if !std::mem::replace(&mut self.step_is_open, true) {
            if self.past.len() == MAX_STEPS {
                self.past.remove(0);
            }
            self.past.push(previous);
        }
        self.future.clear();
        true
    }

    pub fn close_step(&mut self) {
        self.step_is_open = false;
    }

    /// Takes back the open step, if there is one, leaving nothing to redo.
    pub fn cancel_step(&mut self) -> bool {
        self.step_is_open && self.retract()
    }

    /// Takes back the last step, leaving nothing to redo.
    pub fn retract(&mut self) -> bool {
        let is_undone = self.undo();
        self.future.clear();
        is_undone
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        self.close_step();
        shift(&mut self.past, &mut self.present, &mut self.future)
    }

    pub fn redo(&mut self) -> bool {
        self.close_step();
        shift(&mut self.future, &mut self.present, &mut self.past)
    }
}

fn shift<T>(from: &mut Vec<T>, present: &mut T, to: &mut Vec<T>) -> bool {
    let Some(next) = from.pop() else { return false };
    to.push(std::mem::replace(present, next));
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stroke_is_one_step() {
        let mut history = History::new(0);
        history.extend(1);
        history.extend(2);
        history.close_step();
        history.extend(3);
        history.undo();
        assert_eq!(*history.present(), 2);
        history.undo();
        assert_eq!(*history.present(), 0);
        history.redo();
        assert_eq!(*history.present(), 2);
    }

    #[test]
    fn an_edit_that_changes_nothing_keeps_the_future() {
        let mut history = History::new(0);
        history.push(1);
        history.undo();
        assert!(!history.push(0));
        assert!(history.can_redo());
    }

    #[test]
    fn a_cancelled_stroke_leaves_no_trace() {
        let mut history = History::new(0);
        history.extend(1);
        assert!(history.cancel_step());
        assert_eq!((*history.present(), history.can_undo(), history.can_redo()), (0, false, false));
    }

    #[test]
    fn the_past_is_bounded() {
        let mut history = History::new(0);
        (1..=2 * MAX_STEPS).for_each(|next| assert!(history.push(next)));
        while history.undo() {}
        assert_eq!(*history.present(), MAX_STEPS);
    }
}
