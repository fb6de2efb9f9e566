//! `popomino count`

use crate::failure::{Failure, Outcome};

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Outcome {
    Err(Failure::Other("This command is not built yet.".into()))
}
