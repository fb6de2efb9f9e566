//! `popomino make tiling`

use popomino_core::internal::tiling::PuzzleReport;
use popomino_core::tiling::puzzle::Maker;

use super::Batch;
use crate::commands::tile::Problem;
use crate::failure::Outcome;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    #[command(flatten)]
    batch: Batch,
}

pub fn run(Args { problem, batch }: &Args) -> Outcome {
    let document = problem.read(false)?;
    // Each puzzle must differ from those before it, so the job has one part.
    let puzzles = batch.threads.run(vec![Maker::new(&document, batch.plan())?])?.remove(0)?;
    let reports = Vec::from_iter(puzzles.iter().map(PuzzleReport::new));
    let title = if document.caption.is_empty() { "Tiling puzzles" } else { &document.caption };
    batch.print(title, &reports, |report| &report.code)
}
