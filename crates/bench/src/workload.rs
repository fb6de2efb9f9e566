//! A piece of work to time.

use wasm_bindgen::prelude::*;

#[derive(Debug)]
pub struct Workload {
    /// Starts with its area, such as `chain/`.
    pub name: &'static str,
    /// How many boards, shapes or the like one run handles, for the time each.
    pub items: usize,
    /// Makes the input, untimed.
    pub prepare: fn() -> Prepared,
}

impl Workload {
    pub(crate) const fn new(name: &'static str, items: usize, prepare: fn() -> Prepared) -> Self {
        Self { name, items, prepare }
    }
}

/// A workload whose input is made. Several parts are also timed on two threads and on two workers.
#[wasm_bindgen]
#[expect(missing_debug_implementations, reason = "closures have none")]
pub struct Prepared {
    pub parts: usize,
    work: Box<dyn Fn(usize) -> u64 + Sync>,
}

#[wasm_bindgen]
impl Prepared {
    pub(crate) fn whole(work: impl Fn() -> u64 + Sync + 'static) -> Self {
        Self::in_parts(1, move |_| work())
    }

    pub(crate) fn in_parts(parts: usize, work: impl Fn(usize) -> u64 + Sync + 'static) -> Self {
        Self { parts, work: Box::new(work) }
    }

    /// Gives a number that depends on all the work of that part.
    pub fn run(&self, part: usize) -> u64 {
        (self.work)(part)
    }
}
