//! The WebAssembly module for all that a chain widget can do without. It is built for speed and
//! loads on the main thread and in workers. Internal to Popomino.
//!
//! A job is exported as a class that www/lib/jobs.js can run: a constructor that takes plain
//! arguments, `step(budget: u32) -> bool`, `progress() -> f64` and `finish()`, which consumes it
//! and gives plain data. `export_job!` writes the last three.

/// Exports the methods of a newtype around a [`Job`](popomino_core::Job). `$to_js` turns the job's
/// output into a `JsValue`.
macro_rules! export_job {
    ($name:ident, $to_js:expr) => {
        #[wasm_bindgen]
        impl $name {
            pub fn step(&mut self, budget: u32) -> bool {
                popomino_core::Job::step(&mut self.0, budget.into())
            }

            pub fn progress(&self) -> f64 {
                popomino_core::Job::progress(&self.0)
            }

            pub fn finish(self) -> wasm_bindgen::JsValue {
                ($to_js)(popomino_core::Job::finish(self.0))
            }
        }
    };
}

mod chain;
mod count;
mod picture;
mod search;
mod shape;
mod sites;
mod text;
mod tiling;
