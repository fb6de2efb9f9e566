//! `popomino tile`

pub mod dates;
mod fit;

use std::io::{self, IsTerminal, Write};

use popomino_core::Job;
use popomino_core::internal::report::{Answer, Reason, Reporter};
use popomino_core::internal::tiling::{Coloring, Listing};
use popomino_core::tiling::{Count, Counter, Document, Goal, Search};

use crate::failure::Outcome;
use crate::input::Problem;
use crate::jobs::{Threads, run_alone};
use crate::output;
use crate::progress::ProgressBar;

/// A count that is not over in this time might never end, so it looks as long for a reason that
/// there is no tiling.
const LOOK_MICROSECONDS: u64 = 100_000;
/// Short, so that the tilings found in one take little memory.
const LISTING_MICROSECONDS: u64 = 5000;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    /// Pack the most value; a piece with none is worth its area
    #[arg(long, conflicts_with_all = ["use_all", "count", "all"])]
    fit: bool,
    /// With --fit, give the best so far after this long
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Print how many tilings there are
    #[arg(long)]
    count: bool,
    /// Print every tiling, as it is found
    #[arg(long, conflicts_with = "count")]
    all: bool,
    /// With --all, print one of the tilings that a turn or mirror of the region makes alike
    #[arg(long, requires = "all")]
    distinct: bool,
    /// Print the dates on which a calendar has no tiling
    #[arg(long, conflicts_with_all = ["fit", "count", "all"])]
    dates: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Outcome {
    let document = args.problem.read(args.fit)?;
    match args {
        Args { dates: true, .. } => dates::run(&document, args.json),
        Args { all: true, .. } => list(args, &document),
        Args { count: true, .. } => count(args, &document),
        _ if document.goal() == Goal::Fit => fit::run(document, args.seconds, args.json),
        _ => find(args, &document),
    }
}

fn count(args: &Args, document: &Document) -> Outcome {
    /// More parts than this seldom have anything to do.
    const USEFUL_PARTS: usize = 8;
    let parts = args.threads.count().min(USEFUL_PARTS);
    let counters = (0..parts).map(|part| Counter::new(document, part, parts));
    let mut counters: Vec<Counter> = counters.collect::<Result<_, _>>()?;
    if !counters.iter_mut().all(|counter| counter.step(LOOK_MICROSECONDS / parts as u64)) {
        let mut search = Search::new(document, 0..1)?;
        search.step(LOOK_MICROSECONDS);
        if search.finish().obstacle.is_some() {
            counters.clear();
        }
    }
    let count = Count::merge(args.threads.run(counters)?);
    if args.json { output::json(&count) } else { output::line(count.tilings) }
}

fn find(args: &Args, document: &Document) -> Outcome {
    let answer = Answer::new(document, run_alone(Search::new(document, 0..1)?));
    if args.json {
        return output::json(&answer);
    }
    answer.reason.iter().for_each(note_reason);
    output::line(answer.tiling.map_or("0 tilings".into(), |tiling| tiling.grid.join("\n")))
}

fn note_reason(reason: &Reason) {
    output::note(&reason.message);
    let rows = reason.coloring.iter().flat_map(Coloring::rows);
    rows.for_each(|row| output::to_stderr(format_args!("{row}\n")));
}

/// With no tiling it prints nothing, so that its lines can be counted, and notes the reason.
fn list(args: &Args, document: &Document) -> Outcome {
    let mut listing = Listing::new(document, args.distinct)?;
    let mut reporter = Reporter::new(document);
    output::stream(None, |out| {
        // On a terminal the tilings show that work goes on, and a bar would break them up.
        let bar = (!io::stdout().is_terminal()).then(ProgressBar::new);
        let (mut text, mut separator, mut is_done) = (Vec::new(), "", false);
        while !is_done {
            is_done = listing.step(LISTING_MICROSECONDS);
            for report in listing.take().iter().map(|placed| reporter.report(placed)) {
                match args.json {
                    true => serde_json::to_writer(&mut text, &Answer::from(report))?,
                    false => write!(text, "{separator}{}", report.grid.join("\n"))?,
                }
                text.push(b'\n');
                separator = "\n";
            }
            out.write_all(&text)?;
            out.flush()?;
            text.clear();
            bar.iter().for_each(|bar| bar.show(listing.progress()));
        }
        Ok(())
    })?;
    Answer::new(document, listing.finish()).reason.iter().for_each(note_reason);
    Ok(())
}
