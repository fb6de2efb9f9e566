//! Long work that can be paused.

/// One independent part of a long computation.
///
/// The caller decides when it runs, so the same code serves a thread, a Web Worker and short
/// slices of a page's main thread. Dropping a job cancels it.
///
/// ```
/// use popomino_core::Job;
/// use popomino_core::tiling::{Document, Search};
///
/// let mut search = Search::new(&Document::default(), 0..10)?;
/// while !search.step(8_000) {
///     println!("{:.0}%", 100.0 * search.progress());
/// }
/// assert_eq!(search.finish().tilings.len(), 10);
/// # Ok::<(), popomino_core::Error>(())
/// ```
pub trait Job {
    /// What the part has found.
    type Output;

    /// Does about `budget` microseconds of work, always some, and says whether the job is done.
    fn step(&mut self, budget: u64) -> bool;

    /// An estimate of the share done, from 0 to 1.
    fn progress(&self) -> f64;

    /// About how much work this part is beside the others of its job, for adding up their progress.
    fn weight(&self) -> f64 {
        1.0
    }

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
