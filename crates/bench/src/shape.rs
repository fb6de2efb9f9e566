//! Workloads for listing polyominoes.

use crate::Workload;

pub const WORKLOADS: &[Workload] = &[];
