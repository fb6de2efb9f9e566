//! The most that pieces could be worth in so many cells, if their shapes were no matter.

use crate::tiling::method::Value;

#[derive(Clone, Debug, Default)]
pub(super) struct Knapsack {
    /// For each number of cells.
    most: Vec<Value>,
}

impl Knapsack {
    /// Starts again, for up to `room` cells.
    pub fn empty(&mut self, room: usize) {
        self.most.clear();
        self.most.resize(room + 1, 0);
    }

    pub fn most_in(&self, room: usize) -> Value {
        self.most[room]
    }

    /// Offers copies of one size, whose `worths` rise. Says how many steps that took.
    pub fn offer(&mut self, size: usize, worths: &[Value]) -> usize {
        let most = &mut self.most[..];
        let is_endless = (worths.len() + 1) * size >= most.len() && worths.first() == worths.last();
        if is_endless && let Some(worth) = worths.first() {
            (size..most.len())
                .for_each(|room| most[room] = most[room].max(most[room - size] + worth));
            return most.len();
        }
        let mut steps = 0;
        for (taken, worth) in (1..).zip(worths.iter().rev()) {
            let mut is_of_use = false;
            // With less room, an earlier copy is still to be had.
            for room in (taken * size..most.len()).rev() {
                let with = most[room - size] + worth;
                is_of_use |= with > most[room];
                most[room] = most[room].max(with);
                steps += 1;
            }
            if !is_of_use {
                break;
            }
        }
        steps
    }
}
