//! `popomino chain`

use popomino_core::chain::{Document, Game, Report, Scoring};
use popomino_core::internal::boards::Size;
use popomino_core::internal::text::read_size;

use crate::failure::Outcome;
use crate::input::{Digits, Source};
use crate::names::one_of;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Print the board, score and steps as JSON
    #[arg(long)]
    json: bool,
    /// Add the board after each pop and each fall
    #[arg(long, conflicts_with = "json")]
    trace: bool,
    /// Which game's scoring to use [default: tsu, or the link's]
    #[arg(long, value_parser = one_of(Scoring::ALL, Scoring::name))]
    rules: Option<Scoring>,
    /// Columns and visible rows, such as 6x12
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// Hidden rows above the visible ones
    #[arg(long, value_name = "N")]
    hidden: Option<usize>,
    /// The size at which a group pops, from 2 to 8
    #[arg(long, value_name = "N")]
    pop: Option<usize>,
    #[command(flatten)]
    digits: Digits,
}

pub fn run(args: &Args) -> Outcome {
    let size = Size { visible: args.size, hidden: args.hidden };
    let mut documents = args.source.boards(size, &args.digits)?;
    for document in &mut documents {
        document.overrule(size, args.rules, args.pop)?;
    }
    documents.iter().try_for_each(|document| answer(document, args))
}

fn answer(document: &Document, args: &Args) -> Outcome {
    let game = Game::new(document);
    if args.json {
        return output::json(&Report::new(document, &game));
    }
    let chain = game.last_chain();
    output::line(chain.steps.len())?;
    if args.trace {
        output::line(format_args!("\n{chain}"))?;
    }
    Ok(())
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    read_size(text).ok_or("expected columns and rows, such as 6x12")
}
