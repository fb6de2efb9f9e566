//! Writes a list in order while several threads make it.

use std::io::{self, Write};
use std::sync::mpsc::{self, SendError, SyncSender};
use std::thread;

use popomino_core::count::polyominoes;
use popomino_core::internal::listing::{Entry, Graph, Query};
use popomino_core::shape::Kind;
use popomino_view::shape::Export;
use rayon::prelude::*;
use rayon::{ThreadPool, current_num_threads};

use crate::progress::ProgressBar;

/// What each thread takes on between two writes. These bound the memory in use.
const BLOCKS_PER_THREAD: usize = 8;
const PIECES_PER_THREAD: usize = 8;
const SHAPES_PER_PIECE: usize = 1024;

pub fn write(
    out: &mut dyn Write,
    query: &Query,
    export: &Export,
    pool: &ThreadPool,
    progress: Option<Progress>,
) -> io::Result<()> {
    thread::scope(|scope| {
        let (sender, pieces) = mpsc::sync_channel(PIECES_PER_THREAD * pool.current_num_threads());
        let lister = Lister { query, export, progress, sender, written: 0 };
        // When the output fails `pieces` is dropped, which stops the lister at its next piece.
        scope.spawn(|| pool.install(|| lister.run()));
        pieces.into_iter().try_for_each(|piece| out.write_all(&piece))
    })
}

/// Measured in fixed shapes searched, since boxes differ in size a millionfold.
pub struct Progress {
    bar: ProgressBar,
    /// `None` for a list of one box.
    total: Option<u64>,
    done: f64,
}

impl Progress {
    pub fn new(query: &Query) -> Self {
        let total = match &query.filter {
            filter if filter.bounds.is_some() => None,
            filter if filter.is_narrow() => {
                Some(query.graphs().map(|graph| graph.fixed_shapes()).sum())
            }
            _ => polyominoes(query.n, Kind::Fixed).ok(),
        };
        Self { bar: ProgressBar::new(), total, done: 0.0 }
    }

    fn add_blocks(&mut self, graph: &Graph, blocks: usize) {
        self.done += graph.fixed_shapes() as f64 * blocks as f64 / graph.blocks() as f64;
        self.bar.show(self.done / self.total.unwrap_or(graph.fixed_shapes()) as f64);
    }
}

type Sent = Result<(), SendError<Vec<u8>>>;

/// Makes the pieces of the output on the pool's threads, and sends them in order.
struct Lister<'a> {
    query: &'a Query,
    export: &'a Export,
    progress: Option<Progress>,
    sender: SyncSender<Vec<u8>>,
    written: u64,
}

impl Lister<'_> {
    fn run(mut self) -> Sent {
        self.sender.send(self.export.opening())?;
        let mut graphs = self.query.graphs();
        let mut next = graphs.next();
        while let Some(graph) = next {
            let sent;
            (sent, next) = rayon::join(|| self.send_box(&graph), || graphs.next());
            sent?;
        }
        self.sender.send(self.export.closing())
    }

    fn send_box(&mut self, graph: &Graph) -> Sent {
        let batch = BLOCKS_PER_THREAD * current_num_threads();
        for first in (0..graph.blocks()).step_by(batch) {
            let end = graph.blocks().min(first + batch);
            let blocks = (first..end).into_par_iter().map(|block| self.query.block(graph, block));
            self.send_entries(&blocks.collect::<Vec<_>>().concat())?;
            if let Some(progress) = &mut self.progress {
                progress.add_blocks(graph, end - first);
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
