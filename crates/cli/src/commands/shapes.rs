//! `popomino shapes`

use std::path::PathBuf;
use std::sync::mpsc::{self, SendError, SyncSender};
use std::thread;

use popomino_core::shape::listing::{Entry, Graph, Query, boxes};
use popomino_core::shape::{Bounds, Filter, Holes, Kind, Symmetry};
use popomino_view::shape::{Export, Format, Sheet, title};
use rayon::current_num_threads;
use rayon::prelude::*;

use crate::failure::Outcome;
use crate::jobs::{ProgressBar, Threads};
use crate::output;

/// What each thread takes on between two writes. These bound the memory in use.
const BLOCKS_PER_THREAD: usize = 8;
const PIECES_PER_THREAD: usize = 8;
const SHAPES_PER_PIECE: usize = 1024;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of cells, from 1 to 20
    n: usize,
    /// Which shapes count as the same
    #[arg(long, default_value = "one-sided", value_name = "one-sided|free|fixed")]
    kind: Kind,
    /// Grids of # and ., a JSON array, or a sheet to print
    #[arg(long, default_value = "text", value_name = "text|json|svg")]
    format: Format,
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
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Outcome {
    let filter =
        Filter { symmetries: args.symmetry.clone(), holes: args.holes, bounds: args.bounds };
    let query = Query::new(args.n, args.kind, filter)?;
    let pool = args.threads.pool()?;
    let export = Export::new(args.format, || {
        let count = pool.install(|| count(&query));
        Sheet::new(args.n, title(&query, count), count)
    });
    // A bar would be mixed up with shapes that go to the same terminal.
    let bar = args.output.is_some().then(|| ProgressBar::new(boxes(args.n).count()));
    output::stream(args.output.as_deref(), |out| {
        thread::scope(|scope| {
            let (sender, pieces) =
                mpsc::sync_channel(PIECES_PER_THREAD * pool.current_num_threads());
            let lister = Lister { query: &query, export: &export, bar, sender, written: 0 };
            // When the output fails `pieces` is dropped, which stops the lister at its next piece.
            scope.spawn(|| pool.install(|| lister.run()));
            pieces.into_iter().try_for_each(|piece| out.write_all(&piece))
        })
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

type Sent = Result<(), SendError<Vec<u8>>>;

/// Makes the pieces of the output on the pool's threads, and sends them in order.
struct Lister<'a> {
    query: &'a Query,
    export: &'a Export,
    bar: Option<ProgressBar>,
    sender: SyncSender<Vec<u8>>,
    written: u64,
}

impl Lister<'_> {
    fn run(mut self) -> Sent {
        self.sender.send(self.export.opening())?;
        let mut graphs = self.query.graphs();
        let mut next = graphs.next();
        let mut part = 0;
        while let Some(graph) = next {
            let sent;
            (sent, next) = rayon::join(|| self.send_box(part, &graph), || graphs.next());
            sent?;
            part += 1;
        }
        self.sender.send(self.export.closing())
    }

    fn send_box(&mut self, part: usize, graph: &Graph) -> Sent {
        let batch = BLOCKS_PER_THREAD * current_num_threads();
        for first in (0..graph.blocks()).step_by(batch) {
            let end = graph.blocks().min(first + batch);
            let blocks = (first..end).into_par_iter().map(|block| self.query.block(graph, block));
            self.send_entries(&blocks.collect::<Vec<_>>().concat())?;
            if let Some(bar) = &self.bar {
                bar.show(part, end as f64 / graph.blocks() as f64);
            }
        }
        Ok(())
    }

    fn send_entries(&mut self, entries: &[Entry]) -> Sent {
        for batch in entries.chunks(SHAPES_PER_PIECE * PIECES_PER_THREAD * current_num_threads()) {
            let write = |(index, entries)| {
                self.export.piece(self.written + (index * SHAPES_PER_PIECE) as u64, entries)
            };
            let pieces: Vec<_> =
                batch.par_chunks(SHAPES_PER_PIECE).enumerate().map(write).collect();
            pieces.into_iter().try_for_each(|piece| self.sender.send(piece))?;
            self.written += batch.len() as u64;
        }
        Ok(())
    }
}
