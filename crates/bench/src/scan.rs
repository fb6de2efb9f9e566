//! A workload for reading a screenshot.

use popomino_core::scan::{self, Picture};

use crate::workload::{Prepared, Workload};

pub const WORKLOADS: &[Workload] = &[Workload::new("scan/1080p", 1, prepare)];

const WIDTH: usize = 1920;
const HEIGHT: usize = 1080;
const CELL: usize = 60;
const COLORS: [[u8; 3]; 4] = [[230, 50, 50], [60, 200, 70], [50, 100, 240], [245, 200, 40]];

fn prepare() -> Prepared {
    let pixels = (0..WIDTH * HEIGHT).map(|index| pixel(index % WIDTH, index / WIDTH));
    let rgba: Vec<u8> = pixels.flat_map(|[red, green, blue]| [red, green, blue, 255]).collect();
    Prepared::whole(move || {
        let boards = Picture::new(WIDTH, HEIGHT, &rgba).and_then(scan::boards).expect("it has two");
        boards.iter().flat_map(|reading| reading.board.concat().into_bytes()).map(u64::from).sum()
    })
}

/// Two fields of round pieces, walled in, on a wall of coloured bricks.
fn pixel(x: usize, y: usize) -> [u8; 3] {
    let (column, row) = (x / CELL % 16, y / CELL);
    if !(4..12).contains(&column) || !(2..16).contains(&row) {
        let brick = (x + y / 97 * 41) / 150 * 31 + y / 97 * 17;
        return [3, 5, 7].map(|factor| (90 + brick * factor * 13 % 160) as u8);
    }
    if !(5..11).contains(&column) || !(3..15).contains(&row) {
        return [200, 210, 230];
    }
    let from_middle = |place: usize| (place % CELL).abs_diff(CELL / 2).pow(2);
    let is_piece = row > 5 + column % 3 && from_middle(x) + from_middle(y) < CELL * CELL / 5;
    if is_piece { COLORS[(column + row * 2 + row / 3) % 4] } else { [35, 30, 60] }
}
