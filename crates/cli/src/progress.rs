//! Shows how far long work is.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::ProgressStyle;

/// Work that ends sooner shows no bar.
const QUIET_START: Duration = Duration::from_millis(500);
const TEMPLATE: &str = "{bar:30} {percent:>3}%";
const STEPS: u64 = 1000;

/// A bar on standard error, when that is a terminal. It wipes itself when dropped.
#[derive(Debug)]
pub struct ProgressBar {
    bar: indicatif::ProgressBar,
    parts: Mutex<Vec<Part>>,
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
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        let bar = indicatif::ProgressBar::new(STEPS).with_style(style);
        Self { bar, parts: Mutex::new(parts.collect()) }
    }

    /// Records that part `index` has done `share` of its work.
    pub fn show(&self, index: usize, share: f64) {
        let Ok(mut parts) = self.parts.lock() else { return };
        parts[index].share_done = share.min(1.0);
        if self.bar.elapsed() > QUIET_START {
            self.bar.set_position((share_done(&parts) * STEPS as f64) as u64);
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
