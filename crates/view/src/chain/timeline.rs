//! A game laid out in time. Times are in milliseconds.

use popomino_core::chain::{Board, Document, Entry, Game, Step, Trace};
use popomino_core::{Grid, Point};

const POP_TIME: u32 = 520;
/// A fall of `n` rows takes this times the root of `n`, as under gravity.
const FALL_TIME: f32 = 170.0;
const LANDING_TIME: u32 = 200;
/// A replay waits this long before each landing, so that its moves can be followed.
pub const THINKING_TIME: u32 = 300;
/// A pause after each fall, for the eye to find the next group.
const REST_TIME: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The painted board's floating pieces fall.
    Settle,
    /// A pair or a drop comes down.
    Land,
    /// The step with this index pops.
    Pop(usize),
    Fall(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Phase {
    pub action: Action,
    /// How many entries of the queue have come down: 0 during the board's own chain.
    pub turn: usize,
    pub start: u32,
    pub end: u32,
}

/// What is on the board at one time.
#[derive(Debug)]
pub struct Moment<'a> {
    /// Falling pieces are already where they will land.
    pub board: &'a Board,
    /// How many rows above that each piece is.
    pub lifts: Grid<f32>,
    /// The step that is popping, and the share of the pop that is over.
    pub popping: Option<(&'a Step, f32)>,
    pub turn: usize,
    /// How many steps of the turn's chain have left the board.
    pub steps_done: usize,
}

#[derive(Debug)]
pub struct Timeline {
    pub document: Document,
    pub game: Game,
    pub phases: Vec<Phase>,
    /// Where stepping stops: the start, and the end of each landing and each step.
    pub stops: Vec<u32>,
    /// When the board is ready for each move that was made, and for the one after the last.
    rests: Vec<u32>,
}

impl Timeline {
    pub fn new(document: Document) -> Self {
        let game = Game::new(&document);
        let mut phases = Vec::new();
        let (mut stops, mut rests) = (vec![0], Vec::new());
        for (turn, trace) in game.traces().enumerate() {
            if turn > 0 {
                if matches!(document.queue[turn - 1], Entry::Pair(..)) {
                    rests.push(end_of(&phases));
                }
                stops.push(append(&mut phases, Action::Land, turn, LANDING_TIME));
            } else if trace.start != document.board {
                stops.push(append(&mut phases, Action::Settle, turn, fall_time(&document.board)));
            }
            for (index, step) in trace.steps.iter().enumerate() {
                append(&mut phases, Action::Pop(index), turn, POP_TIME);
                stops.push(append(&mut phases, Action::Fall(index), turn, fall_time(&step.popped)));
            }
        }
        rests.push(end_of(&phases));
        Self { document, game, phases, stops, rests }
    }

    pub fn duration(&self) -> u32 {
        end_of(&self.phases)
    }

    pub fn trace(&self, turn: usize) -> &Trace {
        turn.checked_sub(1).map_or(&self.game.opening, |index| &self.game.turns[index].trace)
    }

    /// How many moves the game has.
    pub fn moves(&self) -> usize {
        self.rests.len() - 1
    }

    /// How many moves have been begun by `time`.
    pub fn moves_by(&self, time: u32) -> usize {
        self.rests.iter().take_while(|&&rest| rest < time).count().min(self.moves())
    }

    /// When the board is ready for the next move after `moves` of them.
    pub fn rest_after(&self, moves: usize) -> u32 {
        self.rests[moves.min(self.moves())]
    }

    /// The phase that has begun most lately by `time`. At 0 none has.
    pub fn phase_at(&self, time: u32) -> Option<&Phase> {
        self.phases[..self.phases.partition_point(|phase| phase.start < time)].last()
    }

    /// The first pop of the last chain that fires between so many `moves` and the next.
    pub fn last_firing(&self, moves: usize) -> Option<&Phase> {
        let has_fired =
            |it: &&Phase| it.action == Action::Pop(0) && it.end <= self.rest_after(moves);
        self.phases.iter().rfind(has_fired).filter(|phase| self.moves_by(phase.end) == moves)
    }

    /// Whether all that happens in `turn` is over by `time`.
    pub fn has_played(&self, turn: usize, time: u32) -> bool {
        time >= end_of(&self.phases[..self.phases.partition_point(|phase| phase.turn <= turn)])
    }

    pub fn moment(&self, time: u32) -> Moment<'_> {
        let board = &self.document.board;
        let lifts = Grid::filled(board.width(), board.height(), 0.0);
        let mut moment = Moment { board, lifts, popping: None, turn: 0, steps_done: 0 };
        let Some(&Phase { action, turn, start, end }) = self.phase_at(time) else {
            return moment;
        };
        let elapsed = (time.min(end) - start) as f32;
        let trace = self.trace(turn);
        moment.turn = turn;
        moment.board = &trace.start;
        match action {
            Action::Settle => lift_falling(&mut moment.lifts, board, elapsed),
            Action::Land => {
                let landed = &self.game.turns[turn - 1].landed;
                lift_landing(&mut moment.lifts, landed, elapsed / LANDING_TIME as f32);
            }
            Action::Pop(index) => {
                moment.board = trace.before(index);
                moment.steps_done = index;
                moment.popping = Some((&trace.steps[index], elapsed / POP_TIME as f32));
            }
            Action::Fall(index) => {
                moment.board = &trace.steps[index].fallen;
                moment.steps_done = index + 1;
                lift_falling(&mut moment.lifts, &trace.steps[index].popped, elapsed);
            }
        }
        moment
    }
}

/// The pieces that a step takes off the board.
pub fn leaving(step: &Step) -> impl Iterator<Item = Point> {
    step.groups.iter().flat_map(|group| &group.cells).chain(&step.cleared).copied()
}

fn end_of(phases: &[Phase]) -> u32 {
    phases.last().map_or(0, |phase| phase.end)
}

/// Adds a phase, and says when it ends.
fn append(phases: &mut Vec<Phase>, action: Action, turn: usize, duration: u32) -> u32 {
    let start = end_of(phases) + if action == Action::Land { THINKING_TIME } else { 0 };
    phases.push(Phase { action, turn, start, end: start + duration });
    start + duration
}

fn fall_time(unsettled: &Board) -> u32 {
    let longest = unsettled.falls().iter().map(|fall| fall.to.y - fall.from.y).max();
    (FALL_TIME * (longest.unwrap_or(0) as f32).sqrt()) as u32 + REST_TIME
}

fn lift_falling(lifts: &mut Grid<f32>, unsettled: &Board, elapsed: f32) {
    let rows_fallen = (elapsed / FALL_TIME) * (elapsed / FALL_TIME);
    for fall in unsettled.falls() {
        lifts[fall.to] = ((fall.to.y - fall.from.y) as f32 - rows_fallen).max(0.0);
    }
}

/// Each column's new pieces come down together, the lowest of them from the top row.
fn lift_landing(lifts: &mut Grid<f32>, landed: &[Point], share: f32) {
    let deepest = landed.iter().map(|point| point.y).max().unwrap_or(0);
    let rows_fallen = deepest as f32 * share * share;
    for &point in landed {
        let lowest = landed.iter().find(|other| other.x == point.x).unwrap_or(&point);
        lifts[point] = (lowest.y as f32 - rows_fallen).max(0.0);
    }
}
