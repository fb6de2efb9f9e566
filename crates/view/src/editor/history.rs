//! Undo and redo.

/// The oldest steps are forgotten, so that a long sitting does not grow without bound.
const MAX_STEPS: usize = 500;

/// What came before the present, and what was undone after it.
#[derive(Debug)]
pub struct History<T> {
    past: Vec<T>,
    future: Vec<T>,
}

#[derive(Clone, Copy, Debug)]
pub enum Way {
    Back,
    Forward,
}

impl<T> History<T> {
    pub fn new() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }

    /// Keeps what a new step has replaced.
    pub fn record(&mut self, before: T) {
        if self.past.len() == MAX_STEPS {
            self.past.remove(0);
        }
        self.past.push(before);
        self.future.clear();
    }

    /// Forgets the last step, whose change then belongs to the step before it.
    pub fn forget_last(&mut self) {
        self.past.pop();
    }

    pub fn can_go(&self, way: Way) -> bool {
        self.peek(way).is_some()
    }

    /// The step that [`go`](Self::go) would take.
    pub fn peek(&self, way: Way) -> Option<&T> {
        match way {
            Way::Back => self.past.last(),
            Way::Forward => self.future.last(),
        }
    }

    #[cfg(test)]
    pub fn lengths(&self) -> (usize, usize) {
        (self.past.len(), self.future.len())
    }

    /// Takes one step. `exchange` makes it the present, and gives the present that it replaces.
    pub fn go(&mut self, way: Way, exchange: impl FnOnce(T) -> T) {
        let (from, to) = match way {
            Way::Back => (&mut self.past, &mut self.future),
            Way::Forward => (&mut self.future, &mut self.past),
        };
        if let Some(step) = from.pop() {
            to.push(exchange(step));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_past_is_bounded() {
        let (mut history, mut present) = (History::new(), 2 * MAX_STEPS);
        (0..present).for_each(|before| history.record(before));
        while history.can_go(Way::Back) {
            history.go(Way::Back, |step| std::mem::replace(&mut present, step));
        }
        assert_eq!(present, MAX_STEPS);
    }
}
