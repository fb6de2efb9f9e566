//! `popomino deal`

use popomino_core::chain::Pair;
use popomino_core::chain::queue::{Pattern, Start};

use crate::failure::Outcome;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of a pattern of Puyo Puyo eSports, from 1 to 65536 [default: as --seed picks]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Pattern::COUNT)))]
    #[arg(conflicts_with_all = ["start", "seed"])]
    pattern: Option<u32>,
    /// How many colours there are, from 3 to 5
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u8).range(3..=5))]
    colors: u8,
    /// Pick a pattern whose first two pairs have this form, such as AABB or ABAC
    #[arg(long, value_name = "FORM", value_parser = parse_start)]
    start: Option<Start>,
    /// Another seed picks another pattern
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print the pattern's number and its pairs as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let pattern = match args.pattern {
        Some(number) => Pattern::new(number, args.colors.into()),
        None => Pattern::pick(args.start, args.colors.into(), args.seed),
    };
    let pattern = pattern.expect("the flags are within their ranges");
    if args.json {
        return output::json(&pattern);
    }
    let pairs = Vec::from_iter(pattern.pairs.iter().map(Pair::to_string));
    output::line(format_args!("queue: {}", pairs.join(" ")))
}

fn parse_start(name: &str) -> Result<Start, &'static str> {
    Start::named(name).ok_or("give four letters, of at most three kinds, such as AABB or ABAC")
}
