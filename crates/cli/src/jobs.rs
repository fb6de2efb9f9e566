//! Spreads the parts of a job over threads.

use std::num::NonZero;
use std::thread;

use popomino_core::Job;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::{Failure, Outcome};
use crate::progress::ProgressBar;

const SLICE_MICROSECONDS: u64 = 100_000;
/// Each thread takes memory, and a slip of the finger should not ask for thousands.
const MOST_THREADS: u16 = 256;

#[derive(Clone, Copy, Debug, Default, clap::Args)]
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
        let bar = ProgressBar::weighted(parts.iter().map(Job::weight));
        let run_part = |(index, mut part): (usize, J)| {
            while !part.step(SLICE_MICROSECONDS) {
                bar.show(index, part.progress());
            }
            bar.show(index, 1.0);
            (index, part.finish())
        };
        let numbered = parts.into_iter().enumerate().par_bridge();
        let mut outputs: Vec<_> = self.pool()?.install(|| numbered.map(run_part).collect());
        outputs.sort_by_key(|&(index, _)| index);
        Ok(outputs.into_iter().map(|(_, output)| output).collect())
    }
}
