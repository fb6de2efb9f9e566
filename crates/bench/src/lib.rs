//! The work that `make bench` times, the same natively and as WebAssembly. Internal to Popomino.

mod chain;
pub mod coach;
mod count;
pub mod problems;
mod scan;
mod shape;
mod tiling;

use wasm_bindgen::prelude::*;

/// One part of a workload, ready to run. It gives a number that depends on all its work.
type Part = Box<dyn Fn() -> u64 + Send + Sync>;

/// A piece of work to time.
#[derive(Debug)]
pub struct Workload {
    /// Starts with its area, such as `chain/`.
    pub name: &'static str,
    /// How many boards, shapes or the like one run handles, for the time each.
    pub items: u64,
    /// Makes the input, untimed, and gives the independent parts. Several parts are also timed on
    /// two threads and on two workers.
    pub prepare: fn() -> Vec<Part>,
}

pub fn workloads() -> impl Iterator<Item = &'static Workload> {
    [
        chain::WORKLOADS,
        coach::WORKLOADS,
        shape::WORKLOADS,
        count::WORKLOADS,
        tiling::WORKLOADS,
        scan::WORKLOADS,
    ]
    .into_iter()
    .flatten()
}

/// A workload whose input is made.
#[wasm_bindgen]
#[expect(missing_debug_implementations, reason = "closures have none")]
pub struct Prepared(Vec<Part>);

#[wasm_bindgen]
impl Prepared {
    pub fn named(name: &str) -> Option<Self> {
        workloads()
            .find(|workload| workload.name == name)
            .map(|workload| Self((workload.prepare)()))
    }

    pub fn parts(&self) -> usize {
        self.0.len()
    }

    pub fn run(&self, part: usize) -> u64 {
        self.0[part]()
    }
}
