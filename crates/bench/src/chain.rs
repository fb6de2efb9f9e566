//! Workloads for the chain engines and the searches on them.

use crate::Workload;

pub const WORKLOADS: &[Workload] = &[];
