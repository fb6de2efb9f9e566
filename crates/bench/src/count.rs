//! Workloads for counting polyominoes.

use crate::Workload;

pub const WORKLOADS: &[Workload] = &[];
