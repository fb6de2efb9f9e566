//! `popomino coach`

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use popomino_core::chain::Document;
use popomino_core::chain::search::coach::{
    Advice, Coach, Examination, Form, Mistake, Reason, Review, Reviewer, Situation, Style, Why,
};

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
        Style { form: self.form, target: self.target }
    }
}

fn form_parser() -> impl TypedValueParser<Value = Form> {
    PossibleValuesParser::new(Form::ALL.map(Form::name))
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
                write!(out, " {}", describe(suggestion.why))?;
            }
            writeln!(out)?;
        }
        Ok(())
    })
}

fn describe(why: Why) -> &'static str {
    match why {
        Why::Fires => "fires",
        Why::Clears => "pops without a chain",
        Why::CompletesBase => "completes the base",
        Why::SpoilsBase => "sets the base back",
        Why::BuildsBase => "builds the base",
        Why::AddsHead => "adds to the head",
        Why::AddsTail => "adds to the tail",
        Why::Lengthens => "makes a longer chain",
        Why::Shortens => "shortens the chain for now",
        Why::Parks => "parks colours for later",
        Why::KeepsTrigger => "keeps the trigger open",
        Why::Joins => "joins its own colour",
    }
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
            write!(out, " ? {} Better: {}", explain(mistake), mistake.line.join(" "))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn explain(mistake: &Mistake) -> &'static str {
    match mistake.reason {
        Reason::Fatal => "It loses the game.",
        Reason::FiredEarly => "It fires the chain early.",
        Reason::SpoiltForm => "It spoils the form.",
        Reason::NotFired => "It passes over a chain that was ready.",
        Reason::ClosedColumn => "It closes off a column.",
        Reason::CoveredTrigger => "It covers the trigger.",
        Reason::Weaker => "It leaves a shorter chain to build.",
    }
}
