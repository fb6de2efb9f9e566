//! Shows how far long work is.

use std::time::Duration;

use indicatif::ProgressStyle;

/// Work that ends sooner shows no bar.
const QUIET_START: Duration = Duration::from_millis(500);
const TEMPLATE: &str = "{bar:30} {percent:>3}%";
const STEPS: u64 = 1000;

/// A bar on standard error, when that is a terminal. It wipes itself when dropped.
#[derive(Debug)]
pub struct ProgressBar(indicatif::ProgressBar);

impl ProgressBar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        Self(indicatif::ProgressBar::new(STEPS).with_style(style))
    }

    pub fn show(&self, share_done: f64) {
        if self.0.elapsed() > QUIET_START {
            self.0.set_position((share_done.min(1.0) * STEPS as f64) as u64);
        }
    }
}
