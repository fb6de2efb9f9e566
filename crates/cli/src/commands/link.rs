//! `popomino link`

use clap::builder::{PossibleValuesParser, TypedValueParser};
use popomino_core::chain::Study;
use popomino_core::chain::sites::Site;
use popomino_core::link::{self, Tool};

use crate::failure::{Failure, Outcome};
use crate::input::{self, Digits, Source, TextAs};
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Write another site's link, and note what it cannot hold
    #[arg(long, value_name = "SITE", value_parser = site_parser(), conflicts_with_all = ["base", "text_as"])]
    to: Option<Site>,
    /// Write a whole link to the playground at this address
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    /// What text stands for
    #[arg(long = "as", value_name = "KIND", default_value = "board")]
    text_as: TextAs,
    #[command(flatten)]
    digits: Digits,
}

pub fn run(args: &Args) -> Outcome {
    let code = input::code_of(&args.source.read()?, args.text_as, &args.digits)?;
    if let Some(site) = args.to {
        return export(&code, site);
    }
    match args.base.as_deref().and_then(|base| base.split('#').next()) {
        Some(page) => output::line(format_args!("{page}#{code}")),
        None => output::line(code),
    }
}

fn export(code: &str, site: Site) -> Outcome {
    if link::tool_of(code)? != Tool::Chain {
        return Err(Failure::BadInput("Other sites take only Puyo Puyo boards.".to_owned()));
    }
    let export = Study::from_code(code)?.export(site)?;
    export.losses.iter().for_each(output::note);
    output::line(export.url)
}

fn site_parser() -> impl TypedValueParser<Value = Site> {
    PossibleValuesParser::new(Site::ALL.iter().map(|site| site.name()))
        .try_map(|name| Site::from_name(&name).ok_or("unknown site"))
}
