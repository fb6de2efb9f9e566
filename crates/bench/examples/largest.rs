//! Writes the largest documents, one CODE to a file, for scripts/limits.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use popomino_core::chain::{
    self, Board, Cell, Color, Comparison, Direction, Entry, Goal, Measure, Pair, Pieces, Placement,
    Rules, Target,
};
use popomino_core::internal::Random;
use popomino_core::link::Caption;
use popomino_core::tiling::{self, Search, parse_pieces};
use popomino_core::{Grid, Job, shape};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("Name the folder to write to.")?);
    let codes = [
        ("game-64", game(64)?.to_code()),
        ("game-128", game(128)?.to_code()),
        ("game-256", game(256)?.to_code()),
        ("game-played", popomino_bench::coach::hasty_game(256).to_code()),
        ("puzzle-easy", puzzle(Board::standard(), 1, 0).to_code()),
        ("puzzle-hard", puzzle(Board::standard(), 4, 0).to_code()),
        ("puzzle-drops", puzzle(Board::standard(), 1, 244).to_code()),
        ("puzzle-wide", puzzle(Board::empty(32, 64, 0)?, 1, 0).to_code()),
        ("tiling", tiling()?.to_code()),
        ("shape", shape()?.to_code()),
    ];
    for (name, code) in codes {
        fs::write(folder.join(name), code)?;
    }
    Ok(())
}

/// Every character is different, since each is looked for in the fonts once.
fn caption() -> Outcome<Caption> {
    Ok(Caption::new(&String::from_iter(('一'..).take(Caption::LIMIT)))?)
}

/// The largest board, nearly full, on which each of so many `pairs` pops.
fn game(pairs: usize) -> Outcome<chain::Document> {
    let mut board = Board::empty(32, 64, 0)?;
    for (x, y) in (0..32).flat_map(|x| (0..60).map(move |y| (x, y))) {
        board.stack(x, Cell::Color(Color::ALL[(x + 2 * y) % 4]));
    }
    let play = |turn: usize| {
        let placement = Placement { column: turn % 32, direction: Direction::Up };
        Entry::Pair(Pair { pivot: Color::Purple, child: Color::Purple }, Some(placement))
    };
    let mut game = chain::Document::new(board);
    game.rules = Rules::default().with_pop(2)?;
    game.queue = (0..pairs).map(play).collect();
    game.caption = caption()?;
    Ok(game)
}

/// Twelve pairs after so many empty `drops`, to make a chain of `steps` or more.
fn puzzle(board: Board, steps: u16, drops: usize) -> chain::Document {
    let mut random = Random::new(1);
    let mut color = || Color::ALL[random.below(4)];
    let pairs = (0..12).map(|_| Entry::Pair(Pair { pivot: color(), child: color() }, None));
    let drop = Entry::Drop { counts: vec![0; board.width()], hard: false };
    let target = Target::new(Measure::Chain, Comparison::AtLeast, steps, Pieces::All);
    let mut puzzle = chain::Document::new(board);
    puzzle.queue = vec![drop; drops].into_iter().chain(pairs).collect();
    puzzle.goal = Goal::new(Some(target), None);
    puzzle
}

/// The largest region in the most pieces, half of them clues.
fn tiling() -> Outcome<tiling::Document> {
    let mut document = tiling::Document::new(Grid::filled(64, 64, true))?;
    document.pieces = parse_pieces("I1:any")?;
    document.clues = Search::new(&document, 0..1)?.run().tilings.remove(0);
    document.placed = document.clues.split_off(document.clues.len() / 2);
    document.caption = caption()?;
    Ok(document)
}

/// The largest drawing in the most parts.
fn shape() -> Outcome<shape::Document> {
    let checkerboard = Grid::from_fn(64, 64, |at| at.x % 2 == at.y % 2);
    let mut document = shape::Document::inspecting(&checkerboard)?;
    document.caption = caption()?;
    Ok(document)
}
