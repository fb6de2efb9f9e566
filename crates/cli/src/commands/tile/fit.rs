//! `popomino tile --fit`

use std::time::{Duration, Instant};

use popomino_core::internal::report::{FitAnswer, LaidPiece};
use popomino_core::tiling::{Document, Packer};
use popomino_core::{Job, Point};

use crate::failure::Outcome;
use crate::output;
use crate::progress::ProgressBar;

const SLICE_MICROSECONDS: u64 = 20_000;

pub fn run(mut document: Document, seconds: u32, json: bool) -> Outcome {
    let mut packer = Packer::new(&document)?;
    work_on(&mut packer, Duration::from_secs(seconds.into()));
    let packing = packer.finish();
    document.placed = packing.placed;
    let answer = FitAnswer::new(&document, packing.is_best);
    if json {
        return output::json(&answer);
    }
    let verdict = match answer.best {
        true if document.has_values() => "No packing is worth more.".to_owned(),
        true => "No packing covers more.".to_owned(),
        false => format!("That is the best found in {seconds} s; --seconds allows longer."),
    };
    let cells = format!("{} of {} cells", answer.covered, document.area());
    output::note(match document.has_values() {
        true => format!("Packed a value of {} in {cells}. {verdict}", answer.value),
        false => format!("Covered {cells}. {verdict}"),
    });
    let named = answer.tiling.pieces.iter().filter(|piece| piece.shape.is_some());
    let key = |piece: &LaidPiece| {
        let Point { x, y } = piece.cells[0];
        format!("{} {}", &answer.tiling.grid[y][x..=x], piece.name)
    };
    let keys = named.map(key).collect();
    let lists = [
        ("In the grid", &keys),
        ("Left over", &answer.left),
        ("Too large for the region", &answer.too_large),
    ];
    for (heading, names) in lists {
        if !names.is_empty() {
            output::note(format!("{heading}: {}.", listed(names)));
        }
    }
    output::line(answer.tiling.grid.join("\n"))
}

fn work_on(packer: &mut Packer, limit: Duration) {
    let (bar, start) = (ProgressBar::new(), Instant::now());
    while !packer.step(SLICE_MICROSECONDS) && start.elapsed() < limit {
        bar.show(packer.progress().max(start.elapsed().div_duration_f64(limit)));
    }
}

/// Copies of one name are counted, as in `--pieces`.
fn listed(names: &[String]) -> String {
    let entry = |copies: &[String]| match copies.len() {
        1 => copies[0].clone(),
        count => format!("{}:{count}", copies[0]),
    };
    names.chunk_by(String::eq).map(entry).collect::<Vec<_>>().join(", ")
}
