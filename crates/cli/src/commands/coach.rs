//! `popomino coach`

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use popomino_core::chain::Document;
use popomino_core::chain::search::coach::{Advice, Form, Review, Style};
use popomino_core::internal::coach::{Coach, Examination, Reviewer, Situation};

use crate::failure::Outcome;
use crate::input::Source;
use crate::jobs::Threads;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Build on this form, as people do [default: the highest score by any means]
    #[arg(long, value_parser = form_parser())]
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

impl Args {
    fn style(&self) -> Style {
        Style::new(self.form, self.target)
    }
}

fn form_parser() -> impl TypedValueParser<Value = Form> {
    PossibleValuesParser::new(Form::ALL.iter().map(|form| form.name()))
        .map(|name| Form::named(&name).expect("it is one of the names"))
}

pub fn run(args: &Args) -> Outcome {
    let game = args.source.game()?;
    if args.review { review(&game, args) } else { advise(&game, args) }
}

fn advise(game: &Document, args: &Args) -> Outcome {
    let situation = Situation::new(game, args.style())?;
    let count = args.threads.count().min(Coach::MAX_PARTS);
    let parts = (0..count).map(|index| Coach::part(&situation, index, count));
    let advice = Advice::new(&situation, &args.threads.run(parts.collect())?);
    if args.json {
        return output::json(&advice);
    }
    output::stream(None, |out| {
        for suggestion in &advice.moves {
            write!(out, "{} {}", suggestion.placement, suggestion.expected)?;
            if args.style() != Style::default() {
                write!(out, " {}", suggestion.why)?;
            }
            writeln!(out)?;
        }
        Ok(())
    })
}

fn review(game: &Document, args: &Args) -> Outcome {
    let mut reviewer = Reviewer::new(game, args.style())?;
    while let Some(checks) = reviewer.next_round() {
        let examinations = checks.into_iter().map(|check| Examination::new(game, check));
        for finding in args.threads.run(examinations.collect())? {
            reviewer.record(finding);
        }
    }
    let review = reviewer.review();
    if args.json {
        output::json(review)
    } else {
        output::stream(None, |out| write_review(out, review))
    }
}

fn write_review(out: &mut dyn Write, review: &Review) -> io::Result<()> {
    for each in &review.moves {
        write!(out, "{}. {}: ", each.number, each.placement)?;
        if each.fired > 0 {
            write!(out, "{}-chain, ", each.fired)?;
        }
        write!(out, "{} in reach", each.reach)?;
        if let Some(mistake) = review.mistakes.iter().find(|it| it.number == each.number) {
            write!(out, " ? {} Better: {}", mistake.reason, mistake.line.join(" "))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
