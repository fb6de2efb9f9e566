//! `popomino coach`

use popomino_core::chain::Document;
use popomino_core::chain::search::coach::{Advice, Form, Style};
use popomino_core::internal::coach::{Coach, Examination, Reviewer, Situation};

use crate::failure::Outcome;
use crate::input::Source;
use crate::jobs::Threads;
use crate::names::one_of;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Build on this form, as people do [default: the highest score by any means]
    #[arg(long, value_parser = one_of(Form::ALL, Form::name))]
    form: Option<Form>,
    /// Build the plainest chain of N steps, and fire it
    #[arg(long, value_name = "N")]
    target: Option<usize>,
    /// Go through the moves that were played, and name those that lost most
    #[arg(long)]
    review: bool,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Outcome {
    let (game, style) = (args.source.game()?, Style::new(args.form, args.target));
    if args.review { review(&game, style, args) } else { advise(&game, style, args) }
}

fn advise(game: &Document, style: Style, args: &Args) -> Outcome {
    let situation = Situation::new(game, style)?;
    let count = args.threads.count().min(Coach::MAX_PARTS);
    let parts = (0..count).map(|index| Coach::part(&situation, index, count));
    let advice = Advice::new(&situation, &args.threads.run(parts.collect())?);
    if args.json {
        return output::json(&advice);
    }
    output::lines(advice.moves.iter().map(|each| match style == Style::default() {
        true => format!("{} {}", each.placement, each.expected),
        false => format!("{} {} {}", each.placement, each.expected, each.why),
    }))
}

fn review(game: &Document, style: Style, args: &Args) -> Outcome {
    let mut reviewer = Reviewer::new(game, style)?;
    while let Some(checks) = reviewer.next_round() {
        let examinations = checks.into_iter().map(|check| Examination::new(game, check));
        for finding in args.threads.run(examinations.collect())? {
            reviewer.record(finding);
        }
    }
    let review = reviewer.review();
    if args.json {
        return output::json(review);
    }
    output::lines(review.moves.iter().map(|each| {
        let fired = if each.fired > 0 { format!("{}-chain, ", each.fired) } else { String::new() };
        let line = format!("{}. {}: {fired}{} in reach", each.number, each.placement, each.reach);
        match review.mistakes.iter().find(|mistake| mistake.number == each.number) {
            Some(it) => format!("{line} ? {} Better: {}", it.reason, it.line.join(" ")),
            None => line,
        }
    }))
}
