//! Workloads for the tiling solver.

use crate::Workload;

pub const WORKLOADS: &[Workload] = &[];
