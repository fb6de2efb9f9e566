//! The work that `make bench` times, the same natively and as WebAssembly. Internal to Popomino.

mod chain;
pub mod coach;
mod count;
pub mod problems;
mod scan;
mod shape;
mod tiling;
mod workload;

use wasm_bindgen::prelude::*;
use workload::{Prepared, Workload};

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

#[wasm_bindgen]
pub fn prepare(name: &str) -> Option<Prepared> {
    workloads().find(|workload| workload.name == name).map(|workload| (workload.prepare)())
}
