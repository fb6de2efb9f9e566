//! Long work that can be paused.

/// One independent part of a long computation.
///
/// The caller decides when it runs, so the same code serves a thread, a Web Worker and short
/// slices of a page's main thread. Dropping a job cancels it.
pub trait Job {
    /// What the part has found.
    type Output;

    /// Does about `budget` microseconds of work, always some, and says whether the job is done.
    fn step(&mut self, budget: u64) -> bool;

    /// An estimate of the share done, from 0 to 1.
    fn progress(&self) -> f64;

    /// What has been found so far, which is the whole answer once [`step`](Self::step) is true.
    fn finish(self) -> Self::Output;

    /// Runs the job to its end.
    fn run(mut self) -> Self::Output
    where
        Self: Sized,
    {
        while !self.step(1_000_000) {}
        self.finish()
    }
}
