//! `popomino solve`

use popomino_core::chain::search::{Solutions, Solver, Wanted};

use crate::failure::Outcome;
use crate::input::Source;
use crate::jobs::Threads;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Print the count and the solutions as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Outcome {
    let puzzle = args.source.game()?;
    let count = args.threads.count().min(Solver::MAX_PARTS);
    let parts = (0..count).map(|index| Solver::part(&puzzle, Wanted::All, index, count));
    let found = args.threads.run(parts.collect::<Result<_, _>>()?)?;
    let solutions = Solutions::merge(found, Wanted::All);

    let (all, listed) = (solutions.count, solutions.listed.len() as u64);
    if listed < all {
        output::note(format_args!("Only the first {listed} of {all} solutions are listed."));
    }
    if args.json {
        return output::json(&solutions);
    }
    if all == 0 {
        output::note("The puzzle has 0 solutions.");
    }
    output::lines(&solutions.listed)
}
