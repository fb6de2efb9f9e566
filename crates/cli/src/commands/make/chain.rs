//! `popomino make chain`

use clap::builder::{PossibleValuesParser, TypedValueParser};
use popomino_core::chain::search::practice::{PuzzleMaker, Theme};

use super::Batch;
use crate::failure::Outcome;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// What the player must do
    #[arg(long, value_parser = theme_parser())]
    theme: Theme,
    #[command(flatten)]
    batch: Batch,
}

pub fn run(Args { theme, batch }: &Args) -> Outcome {
    let plan = batch.plan();
    // One maker keeps the puzzles of a level apart.
    let makers = plan.chunk_by(|a, b| a.0 == b.0).map(|part| PuzzleMaker::new(*theme, part));
    let puzzles = batch.threads.run(makers.collect())?.concat();
    batch.print(&format!("Chain puzzles: {}", theme.name()), &puzzles, |puzzle| &puzzle.code)
}

fn theme_parser() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::ALL.iter().map(|theme| theme.name()))
        .map(|name| Theme::named(&name).expect("it is one of the names"))
}
