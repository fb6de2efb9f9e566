//! Spreads the parts of a job over threads.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

use popomino_core::Job;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::{Failure, Outcome};
use crate::progress::ProgressBar;

const SLICE_MICROSECONDS: u64 = 100_000;
/// Each thread takes memory, and a slip of the finger should not ask for thousands.
const MOST_THREADS: u16 = 256;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_THREADS)))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from).min(MOST_THREADS.into())
    }

    pub fn pool(self) -> Outcome<ThreadPool> {
        let pool = ThreadPoolBuilder::new().num_threads(self.count()).build();
        pool.map_err(|error| Failure::Other(format!("Cannot start threads: {error}")))
    }

    /// Runs the parts, starting them in order, and gives their outputs in that order.
    pub fn run<J>(self, parts: Vec<J>) -> Outcome<Vec<J::Output>>
    where
        J: Job<Output: Send> + Send,
    {
        let weights = Vec::from_iter(parts.iter().map(Job::weight));
        let (bar, shares) = (ProgressBar::new(), Mutex::new(vec![0.0; parts.len()]));
        let show = |index: usize, share: f64| {
            let Ok(mut shares) = shares.lock() else { return };
            shares[index] = share.min(1.0);
            bar.show(share_done(&weights, &shares));
        };
        let run_part = |(index, part)| (index, run_showing(part, |share| show(index, share)));
        let numbered = parts.into_iter().enumerate().par_bridge();
        let mut outputs: Vec<_> = self.pool()?.install(|| numbered.map(run_part).collect());
        outputs.sort_by_key(|&(index, _)| index);
        Ok(outputs.into_iter().map(|(_, output)| output).collect())
    }
}

/// Runs a job that has only one part.
pub fn run_alone<J: Job>(job: J) -> J::Output {
    let bar = ProgressBar::new();
    run_showing(job, |share| bar.show(share))
}

fn run_showing<J: Job>(mut job: J, show: impl Fn(f64)) -> J::Output {
    while !job.step(SLICE_MICROSECONDS) {
        show(job.progress());
    }
    show(1.0);
    job.finish()
}

fn share_done(weights: &[f64], shares: &[f64]) -> f64 {
    let all: f64 = weights.iter().sum();
    let done: f64 = weights.iter().zip(shares).map(|(weight, share)| weight * share).sum();
    if all > 0.0 { done / all } else { 1.0 }
}

#[test]
fn parts_count_by_their_weight() {
    assert_eq!(share_done(&[6.0, 2.0, 0.0], &[0.0, 1.0, 1.0]), 0.25);
    assert_eq!(share_done(&[0.0], &[0.0]), 1.0);
}
