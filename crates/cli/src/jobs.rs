//! Spreads the parts of a job over threads, and shows how far they are.

use std::io::{self, IsTerminal};
use std::num::NonZeroU16;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use popomino_core::Job;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::{Failure, Outcome};
use crate::output;

const SLICE_MICROSECONDS: u64 = 100_000;
/// Work that ends sooner shows no bar.
const QUIET_START: Duration = Duration::from_millis(500);
const BAR_WIDTH: usize = 30;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
}

impl Threads {
    pub fn pool(self) -> Outcome<ThreadPool> {
        let count = self.threads.map_or(0, |count| count.get().into());
        let pool = ThreadPoolBuilder::new().num_threads(count).build();
        pool.map_err(|error| Failure::Other(format!("Cannot start threads: {error}")))
    }

    /// Runs the parts, starting them in order, and gives their outputs in that order.
    pub fn run<J>(self, parts: Vec<J>) -> Outcome<Vec<J::Output>>
    where
        J: Job<Output: Send> + Send,
    {
        let bar = ProgressBar::new(parts.len());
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

/// A bar on standard error, when that is a terminal. It wipes itself when dropped.
#[derive(Debug)]
pub struct ProgressBar {
    shares: Mutex<Vec<f64>>,
    start: Option<Instant>,
}

impl ProgressBar {
    pub fn new(parts: usize) -> Self {
        Self {
            shares: Mutex::new(vec![0.0; parts]),
            start: io::stderr().is_terminal().then(Instant::now),
        }
    }

    /// Records that part `index` has done `share` of its work.
    pub fn show(&self, index: usize, share: f64) {
        let Ok(mut shares) = self.shares.lock() else { return };
        shares[index] = share;
        if self.is_visible() {
            let done = shares.iter().sum::<f64>() / shares.len() as f64;
            let filled = "#".repeat((done * BAR_WIDTH as f64) as usize);
            output::to_stderr(format_args!("\r[{filled:BAR_WIDTH$}] {:3.0}%", done * 100.0));
        }
    }

    fn is_visible(&self) -> bool {
        self.start.is_some_and(|start| start.elapsed() > QUIET_START)
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.is_visible() {
            output::to_stderr(format_args!("\r\x1b[K"));
        }
    }
}
