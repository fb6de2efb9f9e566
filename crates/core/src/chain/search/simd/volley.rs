//! Running the chains of many fields side by side.

use super::bits::Bits;
use super::field::Field;

/// Fields to be fired together, a step at a time. Within one chain each operation waits for the
/// last, and its end is a branch that cannot be predicted. Across many, neither is so.
#[derive(Debug, Default)]
pub struct Volley {
    shots: Vec<Shot>,
    /// The indices of the shots that may pop again.
    live: Vec<usize>,
}

/// A field, and how far its chain has got.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// What the chain has left.
    pub field: Field,
    /// The chain's length.
    pub steps: usize,
    gaps: Bits,
}

impl Volley {
    /// Forgets every field.
    pub fn clear(&mut self) {
        self.shots.clear();
        self.live.clear();
    }

    /// Adds a field to be fired.
    #[inline]
    pub fn push(&mut self, mut field: Field) {
        let mut steps = 0;
        if field.is_cluttered() {
            steps = field.fire();
        } else {
            self.live.push(self.shots.len());
        }
        self.shots.push(Shot { field, steps, gaps: Bits::NONE });
    }

    /// Runs every chain to its end, and gives them in the order in which they were added.
    pub fn fire(&mut self) -> &[Shot] {
        let (shots, mut live) = (&mut self.shots[..], &mut self.live[..]);
        while !live.is_empty() {
            let popped = pop_each(shots, live);
            live = &mut live[..popped];
            for &index in &*live {
                let shot = &mut shots[index];
                shot.gaps.close(&mut shot.field.planes);
            }
        }
        self.live.clear();
        &self.shots
    }
}

/// Pops the `live` shots, moves those on which anything popped to the front, and counts them.
fn pop_each(shots: &mut [Shot], live: &mut [usize]) -> usize {
    let mut popped = 0;
    for place in 0..live.len() {
        let index = live[place];
        let shot = &mut shots[index];
        shot.gaps = shot.field.pop_colors();
        let step = usize::from(!shot.gaps.is_empty());
        shot.steps += step;
        live[popped] = index;
        popped += step;
    }
    popped
}
