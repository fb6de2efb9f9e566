//! `popomino compose`

use popomino_core::Job;
use popomino_core::chain::search::{ComposeOptions, Composer};
use popomino_core::chain::{Rules, Trace};

use crate::failure::{Failure, Outcome};
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The shapes in the order in which they pop: names such as T4 and F5, or rows such as 011_110
    #[arg(value_name = "SHAPE", required = true)]
    shapes: Vec<String>,
    /// Let the shapes pop in any order
    #[arg(long)]
    any_order: bool,
    /// Turn shapes, but never mirror them
    #[arg(long)]
    no_flip: bool,
    /// Another seed gives another board
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Outcome {
    let mut options = ComposeOptions::default();
    options.any_order = args.any_order;
    options.no_flip = args.no_flip;
    options.seed = args.seed;
    let composer = Composer::from_names(&args.shapes, options)?;
    let other_order = if args.any_order || args.shapes.len() == 1 { "" } else { "--any-order, " };
    // A search that gives up has found no fault with the input.
    let board = composer.run().map_err(|error| {
        Failure::Other(format!("{error} Try {other_order}another --seed, or other shapes."))
    })?;
    let left = Trace::new(board.clone(), &Rules::default()).end().pieces().count();
    if left > 0 {
        output::note(format_args!("Pieces left over to hold shapes up: {left}."));
    }
    output::line(board)
}
