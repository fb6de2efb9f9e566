//! Workloads for counting polyominoes.

use popomino_core::Job;
use popomino_core::count::Plan;
use popomino_core::shape::Kind;

use crate::{Part, Workload};

pub const WORKLOADS: &[Workload] = &[
    Workload { name: "count/fixed-30", items: 1, prepare: || parts(30, Kind::Fixed) },
    Workload { name: "count/free-30", items: 1, prepare: || parts(30, Kind::Free) },
];

fn parts(n: usize, kind: Kind) -> Vec<Part> {
    let plan = Plan::new(n, kind).expect("the size is within the limit");
    let part = |index: usize| -> Part {
        Box::new(move || {
            let numbers = plan.parts().swap_remove(index).run().to_numbers();
            numbers.into_iter().fold(0, u64::wrapping_add)
        })
    };
    (0..plan.parts().len()).map(part).collect()
}
