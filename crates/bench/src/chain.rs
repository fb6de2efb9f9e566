//! Workloads for the chain engines and the searches on them.
//!
//! Two variables, read at build time so that they reach the browser too, bring in other inputs:
//! `POPOMINO_BOARDS` (boards set apart by spaces, their rows by `/`) and `POPOMINO_PUZZLE` (a CODE).

use std::hint::black_box;

use popomino_core::chain::search::practice::{PuzzleMaker, Theme};
use popomino_core::chain::search::{ComposeOptions, Composer, Solver, Wanted};
use popomino_core::chain::{Board, Cell, Color, Document, Rules, Trace};
use popomino_core::internal::Random;
use popomino_core::internal::chain::{Field, Volley, triggers};
use popomino_core::{Job, Levels};

use crate::workload::{Prepared, Workload};

const RANDOM_BOARDS: usize = 2_000;
const SIMD_RUNS: usize = 4_000_000;
const LONG_RUNS: usize = 1_000_000;
/// About as many as the coach fires at once.
const VOLLEY_SIZE: usize = 200;
const PLAIN_RUNS: usize = 20_000;
const COMPOSITIONS: usize = 20;
const PUZZLES_A_THEME: usize = 10;
const NEW_PUZZLES: usize = PUZZLES_A_THEME * Theme::ALL.len();

/// Composed from tetrominoes.
const NINETEEN_CHAINS: &str = "\
    RGGYP./GBPBY./PPGPGB/PBYRRB/YGBYRG/YGRBGG/RRBYBR/YRGGRG/RPRBRR/RYPPBB/RRPGBR/PGBRPY/GRBBYY \
    P.PRB./GPRPRY/RYGBPY/BBYGRB/BPGRRG/PGYYBR/PYBRBG/PGYBPB/BRYYBP/RGRBPP/BRGPGG/BBPYYB/BPRRRB \
    .YBBG./BBGPPG/PGYGBP/GGYBYR/PRBYPR/YBPGRG/PRYBGB/PPBYPG/RYBPBG/RYRGBB/RGGRRP/YGRGGG/PPBYGP";
/// A composed 14-chain less six pairs, to be cleared.
const PUZZLE: &str = "1cUJ00H00X70TM0GT0HWZOcJIeOPBQGeWW0Q63FELB1G110ryVTa";
const PENTOMINOES: &str = "F5 I5 L5 N5 P5 T5 U5 V5 W5 X5 Y5 Z5";

pub const WORKLOADS: &[Workload] = &[
    Workload::new("chain/simd-random", SIMD_RUNS, || simd(&random_boards(), SIMD_RUNS)),
    Workload::new("chain/simd-long", LONG_RUNS, || simd(&long_chains(), LONG_RUNS)),
    Workload::new("chain/volley-random", SIMD_RUNS, volleys),
    Workload::new("chain/plain-random", PLAIN_RUNS, plain),
    Workload::new("chain/triggers", RANDOM_BOARDS, find_triggers),
    Workload::new("chain/solve", 1, || solve(puzzle())),
    Workload::new("chain/iron-solve", 1, || solve(puzzle_on_iron())),
    Workload::new("chain/compose-pentominoes", COMPOSITIONS, compose),
    Workload::new("chain/make-easiest", NEW_PUZZLES, || make("1")),
    Workload::new("chain/make-hardest", NEW_PUZZLES, || make("5")),
];

/// Four colours, in columns 8 to 12 high.
fn random_boards() -> Vec<Board> {
    let mut random = Random::new(11559);
    let deal = |_| {
        let mut board = Board::standard();
        for x in 0..board.width() {
            for _ in 0..8 + random.below(5) {
                board.stack(x, Cell::Color(Color::ALL[random.below(4)]));
            }
        }
        board
    };
    (0..RANDOM_BOARDS).map(deal).collect()
}

fn long_chains() -> Vec<Board> {
    let boards = option_env!("POPOMINO_BOARDS").unwrap_or(NINETEEN_CHAINS).split_whitespace();
    boards.map(|rows| rows.parse().expect("each is a board")).collect()
}

fn fields(boards: &[Board]) -> Vec<Field> {
    let field = |board| Field::new(board, &Rules::default()).expect("each is a standard board");
    boards.iter().map(field).collect()
}

fn simd(boards: &[Board], runs: usize) -> Prepared {
    let fields = fields(boards);
    Prepared::whole(move || {
        let mut steps = 0;
        for done in (0..runs).step_by(fields.len()) {
            for mut field in black_box(&fields).iter().copied().take(runs - done) {
                steps += field.fire() as u64;
            }
        }
        steps
    })
}

fn volleys() -> Prepared {
    let fields = fields(&random_boards());
    Prepared::whole(move || {
        let (mut volley, mut steps) = (Volley::default(), 0);
        for batch in fields.chunks(VOLLEY_SIZE).cycle().take(SIMD_RUNS / VOLLEY_SIZE) {
            volley.clear();
            batch.iter().for_each(|&field| volley.push(field));
            steps += volley.fire().iter().map(|shot| shot.steps as u64).sum::<u64>();
        }
        steps
    })
}

fn plain() -> Prepared {
    let (boards, rules) = (random_boards(), Rules::default());
    Prepared::whole(move || {
        let each = boards.iter().cycle().take(PLAIN_RUNS);
        each.map(|board| Trace::new(board.clone(), &rules).steps.len() as u64).sum()
    })
}

/// On what the random boards leave once they have popped.
fn find_triggers() -> Prepared {
    let rules = Rules::default();
    let at_rest = |board| Trace::new(board, &rules).end().clone();
    let boards: Vec<Board> = random_boards().into_iter().map(at_rest).collect();
    Prepared::whole(move || boards.iter().map(|board| triggers(board, &rules).len() as u64).sum())
}

fn puzzle() -> Document {
    let code = option_env!("POPOMINO_PUZZLE").unwrap_or(PUZZLE);
    Document::from_code(code).expect("the puzzle is a CODE")
}

/// The same puzzle, standing on a row of iron.
fn puzzle_on_iron() -> Document {
    let mut puzzle = puzzle();
    let mut raised = Board::standard();
    for x in 0..raised.width() {
        raised.stack(x, Cell::Iron);
    }
    for point in puzzle.board.pieces().rev() {
        raised.stack(point.x, puzzle.board[point]);
    }
    puzzle.board = raised;
    puzzle
}

fn solve(puzzle: Document) -> Prepared {
    Prepared::in_parts(2, move |part| {
        Solver::part(&puzzle, Wanted::All, part, 2).expect("it has a goal").run().count
    })
}

fn compose() -> Prepared {
    let names: Vec<String> = PENTOMINOES.split(' ').map(str::to_owned).collect();
    let pieces = move |seed| {
        let mut options = ComposeOptions::default();
        (options.any_order, options.seed) = (true, seed);
        let board = Composer::from_names(&names, options).and_then(Job::run);
        board.expect("the pentominoes make a chain").pieces().count() as u64
    };
    Prepared::whole(move || (0..COMPOSITIONS as u64).map(&pieces).sum())
}

fn make(level: &str) -> Prepared {
    let plan = Levels::parse(level).expect("it is a level").plan(Some(PUZZLES_A_THEME), 0);
    Prepared::whole(move || {
        let puzzles = Theme::ALL.iter().flat_map(|&theme| PuzzleMaker::new(theme, &plan).run());
        puzzles.map(|puzzle| puzzle.code.len() as u64).sum()
    })
}
