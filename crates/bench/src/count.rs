//! Workloads for counting polyominoes.

use popomino_core::Job;
use popomino_core::count::Plan;
use popomino_core::shape::Kind;

use crate::workload::{Prepared, Workload};

pub const WORKLOADS: &[Workload] = &[
    Workload::new("count/fixed-30", 1, || parts(30, Kind::Fixed)),
    Workload::new("count/free-30", 1, || parts(30, Kind::Free)),
];

fn parts(n: usize, kind: Kind) -> Prepared {
    let plan = Plan::new(n, kind).expect("the size is within the limit");
    Prepared::in_parts(plan.parts().len(), move |part| {
        let numbers = plan.parts().swap_remove(part).run().to_numbers();
        numbers.into_iter().fold(0, u64::wrapping_add)
    })
}
