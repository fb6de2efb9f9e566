//! `popomino count`

use popomino_core::count::Plan;
use popomino_core::shape::Kind;

use crate::failure::Outcome;
use crate::jobs::Threads;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of cells, from 1 to 34
    n: usize,
    /// Which shapes count as the same
    #[arg(long, default_value = Kind::default().name(), value_name = "one-sided|free|fixed")]
    kind: Kind,
    /// Print every kind for every size up to N, as CSV
    #[arg(long, conflicts_with = "kind")]
    csv: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Outcome {
    // Counting free shapes counts the other kinds on the way.
    let plan = Plan::new(args.n, if args.csv { Kind::Free } else { args.kind })?;
    let table = plan.merge(args.threads.run(plan.parts())?);
    if args.csv { output::line(table.to_csv().trim_end()) } else { output::line(table.answer()) }
}
