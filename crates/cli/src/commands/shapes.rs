//! `popomino shapes`

mod lister;

use std::path::PathBuf;

use popomino_core::internal::facet::{Conditions, Facet};
use popomino_core::internal::listing::{Graph, Query};
use popomino_core::internal::shape::{Bounds, Filter, Holes};
use popomino_core::shape::{Kind, Symmetry};
use popomino_view::shape::{Export, Sheet, title};
use rayon::prelude::*;

use self::lister::Progress;
use crate::failure::Outcome;
use crate::jobs::Threads;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of cells, from 1 to 20
    n: usize,
    /// Which shapes count as the same
    #[arg(long, default_value = "one-sided", value_name = "one-sided|free|fixed")]
    kind: Kind,
    /// Grids of # and ., a JSON array, or a sheet to print
    #[arg(long, default_value = "text", value_name = "text|json|svg")]
    format: String,
    /// Write to FILE and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Keep these classes: none, mirror, diagonal, half-turn, two-mirrors, two-diagonals,
    /// quarter-turn, full
    #[arg(long, value_name = "CLASS,…", value_delimiter = ',')]
    symmetry: Vec<Symmetry>,
    /// Keep the shapes with exactly N holes, or with some
    #[arg(long, value_name = "N|some")]
    holes: Option<Holes>,
    /// Keep the shapes with this bounding box, lying either way
    #[arg(long = "box", value_name = "WxH")]
    bounds: Option<Bounds>,
    #[arg(long, value_name = "FACET,…", help = facets_help())]
    only: Vec<String>,
    /// Keep the shapes that have none of these facets
    #[arg(long, value_name = "FACET,…")]
    not: Vec<String>,
    /// In JSON, give four rotations in one square, turned about its centre
    #[arg(long)]
    square: bool,
    #[command(flatten)]
    threads: Threads,
}

fn facets_help() -> String {
    let names = Facet::ALL.map(Facet::name).join(", ");
    format!("Keep the shapes that have all these facets: {names}")
}

pub fn run(args: &Args) -> Outcome {
    let facets = Conditions::parse(&args.only.join(","), &args.not.join(","))?;
    let &Args { n, kind, holes, bounds, .. } = args;
    let symmetries = args.symmetry.clone();
    let query = Query::new(n, kind, Filter { symmetries, holes, bounds, facets })?;
    let pool = args.threads.pool()?;
    let export = Export::new(&args.format, args.square, || {
        let count = pool.install(|| count(&query));
        Sheet::new(&query, title(&query, count), count)
    })?;
    // A bar would be mixed up with shapes that go to the same terminal.
    let is_to_file = args.output.as_ref().is_some_and(|path| path != "-");
    let progress = is_to_file.then(|| Progress::new(&query));
    output::stream(args.output.as_deref(), |out| {
        lister::write(out, &query, &export, &pool, progress)
    })
}

fn count(query: &Query) -> u64 {
    let count_block = |graph: &Graph, block| {
        let mut count = 0;
        query.visit(graph, block, |_| count += 1);
        count
    };
    let count_box = |graph: Graph| -> u64 {
        (0..graph.blocks()).into_par_iter().map(|block| count_block(&graph, block)).sum()
    };
    query.graphs().map(count_box).sum()
}
