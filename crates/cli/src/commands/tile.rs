//! `popomino tile`

use popomino_core::lesson;
use popomino_core::link::{Input, LinkError};
use popomino_core::tiling::report::{Answer, Request};
use popomino_core::tiling::{Count, Counter, Document, Search};

use crate::failure::Outcome;
use crate::input::{self, Digits, Source, TextAs};
use crate::jobs::Threads;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Comma-separated NAME[:COUNT], such as free5, I2:any, T4:2,L4 or ##/#.:2 [default: the link's]
    #[arg(long, value_name = "LIST")]
    pieces: Option<String>,
    /// Do not turn pieces over
    #[arg(long)]
    no_flip: bool,
    /// Lay pieces exactly as given, neither turned nor flipped
    #[arg(long)]
    no_turn: bool,
    /// Place every piece
    #[arg(long)]
    use_all: bool,
    /// If the pieces have less area than the region, place them all and leave gaps
    #[arg(long)]
    gaps: bool,
    /// Print how many tilings there are
    #[arg(long)]
    count: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Outcome {
    let request = Request {
        pieces: args.pieces.clone(),
        flip: args.no_flip.then_some(false),
        turn: args.no_turn.then_some(false),
        gaps: args.gaps.then_some(true),
        use_all: args.use_all.then_some(true),
        fit: None,
    };
    let text = args.source.read_as(TextAs::Tiling, &Digits::default())?;
    let document = match input::classify_one(&text)? {
        Input::Code(code) => request.of_link(&lesson::only_page(&code)?)?,
        Input::Text(text) => request.of_region(input::cells(text)?)?,
        _ => return Err(LinkError::WrongTool.into()),
    };
    if args.count { count(args, &document) } else { find(args, &document) }
}

fn count(args: &Args, document: &Document) -> Outcome {
    let parts = args.threads.count().min(Counter::USEFUL_PARTS);
    let counters = (0..parts).map(|part| Counter::new(document, part, parts));
    let count = Count::merge(args.threads.run(counters.collect::<Result<_, _>>()?)?);
    if args.json { output::json(&count) } else { output::line(count.tilings) }
}

fn find(args: &Args, document: &Document) -> Outcome {
    let found = args.threads.run(vec![Search::new(document, 0..1)?])?.remove(0);
    let answer = Answer::new(document, found);
    if args.json {
        return output::json(&answer);
    }
    answer.reason.iter().for_each(|reason| output::note(&reason.message));
    output::line(answer.tiling.map_or("0 tilings".into(), |tiling| tiling.grid.join("\n")))
}
