//! Shows how far long work is.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::output;

/// Work that ends sooner shows no bar.
const QUIET_START: Duration = Duration::from_millis(500);
const BAR_WIDTH: usize = 30;

/// A bar on standard error, when that is a terminal. It wipes itself when dropped.
#[derive(Debug)]
pub struct ProgressBar {
    parts: Mutex<Vec<Part>>,
    start: Option<Instant>,
}

#[derive(Debug)]
struct Part {
    weight: f64,
    share_done: f64,
}

impl ProgressBar {
    /// For work in one part.
    pub fn single() -> Self {
        Self::weighted([1.0])
    }

    pub fn weighted(weights: impl IntoIterator<Item = f64>) -> Self {
        let parts = weights.into_iter().map(|weight| Part { weight, share_done: 0.0 });
        Self {
            parts: Mutex::new(parts.collect()),
            start: io::stderr().is_terminal().then(Instant::now),
        }
    }

    /// Records that part `index` has done `share` of its work.
    pub fn show(&self, index: usize, share: f64) {
        let Ok(mut parts) = self.parts.lock() else { return };
        parts[index].share_done = share.min(1.0);
        if self.is_visible() {
            let done = share_done(&parts);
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

fn share_done(parts: &[Part]) -> f64 {
    let all: f64 = parts.iter().map(|part| part.weight).sum();
    let done: f64 = parts.iter().map(|part| part.weight * part.share_done).sum();
    if all > 0.0 { done / all } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_count_by_their_weight() {
        let part = |weight, share_done| Part { weight, share_done };
        assert_eq!(share_done(&[part(6.0, 0.0), part(2.0, 1.0), part(0.0, 1.0)]), 0.25);
        assert_eq!(share_done(&[part(0.0, 0.0)]), 1.0);
    }
}
