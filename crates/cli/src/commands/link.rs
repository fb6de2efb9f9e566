//! `popomino link`

use clap::builder::PossibleValuesParser;
use popomino_core::chain::Study;
use popomino_core::chain::sites::Site;
use popomino_core::link::{self, Tool};
use popomino_core::{lesson, source};

use crate::failure::{Failure, Outcome};
use crate::input::{Grid, Source};
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Print source text, or a link to another site
    #[arg(long, value_name = "FORM", value_parser = forms(), conflicts_with = "base")]
    to: Option<String>,
    /// The playground's address, to print a whole link and not only the part after its #
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    #[command(flatten)]
    grid: Grid,
}

fn forms() -> PossibleValuesParser {
    ["source"].into_iter().chain(Site::ALL.iter().map(|site| site.name())).into()
}

pub fn run(args: &Args) -> Outcome {
    let code = args.source.code(&args.grid)?;
    let Some(form) = &args.to else { return output::line(address(args.base.as_deref(), &code)) };
    match Site::from_name(form) {
        Some(site) => export(&lesson::only_page(&code)?, site),
        None => output::line(source::write(&code)?.trim_end()),
    }
}

/// The link to `code` in the playground at `base`, or else the bare CODE.
pub fn address(base: Option<&str>, code: &str) -> String {
    match base.and_then(|base| base.split('#').next()) {
        Some(page) => format!("{page}#{code}"),
        None => code.to_owned(),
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
