//! A program's boards, read as printed at certain points of each step.

use super::printed::{Printed, census, letters};
use super::{Difference, Moment, Phase, Problem, Span, Verdict};
use crate::chain::Trace;
use crate::{Grid, Point};

/// The ways in which a program may print, the commonest first.
pub(super) const HABITS: [&[Phase]; 7] = [
    &[Phase::Fall],
    &[Phase::Pop, Phase::Fall],
    &[Phase::Pop],
    &[Phase::Start],
    &[Phase::Start, Phase::Fall],
    &[Phase::Start, Phase::Pop],
    &[Phase::Start, Phase::Pop, Phase::Fall],
];

pub(super) struct Reading<'a> {
    chain: &'a Trace,
    /// At least one, in letters.
    boards: &'a [Printed],
    pub habit: &'a [Phase],
    /// Whether the program prints the input before its first step.
    pub has_input: bool,
}

impl<'a> Reading<'a> {
    pub fn new(chain: &'a Trace, boards: &'a [Printed], habit: &'a [Phase]) -> Self {
        // A program that prints before each step has the input once anyway.
        let extra = boards.get(usize::from(habit[0] == Phase::Start));
        let has_input = extra.is_some_and(|board| match board.label {
            Some(Phase::Start) if habit[0] != Phase::Start => true,
            Some(Phase::Pop) => false,
            _ => board.cells == letters(&chain.start),
        });
        Self { chain, boards, habit, has_input }
    }

    /// When the program prints, for ever: it may do so in a round in which nothing pops.
    fn moments(&self) -> impl Iterator<Item = Moment> + use<'a> {
        let habit = self.habit;
        let steps = (1..).flat_map(move |step| habit.iter().map(move |&it| Moment::new(step, it)));
        self.has_input.then_some(Moment::INPUT).into_iter().chain(steps)
    }

    /// The boards but for the extra input.
    fn of_steps(&self) -> impl Iterator<Item = (&'a Printed, Moment)> + use<'a> {
        self.boards.iter().zip(self.moments()).skip(self.has_input.into())
    }

    pub fn is_labelled(&self) -> bool {
        self.of_steps().count() > 0 && self.of_steps().all(|(board, _)| board.label.is_some())
    }

    /// The line of the first board whose label speaks against this reading.
    pub fn out_of_turn(&self) -> Option<usize> {
        let mut labelled = self.of_steps().filter(|(board, _)| board.label.is_some());
        labelled.find(|(board, at)| board.label != Some(at.phase)).map(|(board, _)| board.line)
    }

    /// Whether a program could have printed so, whatever is wrong with its pop or its fall: it
    /// prints all of its first step, changes nothing between steps, and ends once nothing pops.
    pub fn is_possible(&self) -> bool {
        let input = letters(&self.chain.start);
        let (mut earlier, mut then) = (&input, Moment::INPUT);
        let mut has_ended = false;
        for (board, now) in self.of_steps() {
            let is_idle = Span::between(then, now).first.phase == Phase::Start;
            let tries_a_pop = now.pops() > then.pops();
            if (is_idle && board.cells != *earlier) || (tries_a_pop && has_ended) {
                return false;
            }
            has_ended |= tries_a_pop && is_without_pop(earlier, &board.cells);
            (earlier, then) = (&board.cells, now);
        }
        self.habit.len() <= self.of_steps().count().max(1)
    }

    /// Whether the first wrong board is wrong only in that its pieces have already fallen.
    pub fn is_one_fall_ahead(&self) -> bool {
        self.first_wrong().is_some_and(|(board, at)| {
            board.cells == letters(Moment::new(at.step, Phase::Fall).board(self.chain))
        })
    }

    /// Whether the first wrong board is like what it is read as: only a fall moves pieces.
    pub fn looks_the_part(&self) -> bool {
        self.first_wrong().is_none_or(|(Printed { cells, .. }, at)| {
            let before = letters(self.chain.before((at.pops().max(1) - 1).min(self.steps())));
            let has_moved = cells.points().any(|it| cells[it] != '.' && cells[it] != before[it]);
            has_moved != (at.phase == Phase::Pop)
        })
    }

    fn steps(&self) -> usize {
        self.chain.steps.len()
    }

    fn first_wrong(&self) -> Option<(&'a Printed, Moment)> {
        self.boards.iter().zip(self.moments()).find(|&(board, at)| !self.is_right(board, at))
    }

    fn is_right(&self, board: &Printed, at: Moment) -> bool {
        board.cells == letters(at.board(self.chain))
    }

    pub fn verdict(&self, their_answer: Option<usize>) -> Verdict {
        let Some((board, at)) = self.first_wrong() else { return self.ending(their_answer) };
        let last_right = self.moments().take_while(|&earlier| earlier < at).last();
        let suspects = Span::between(last_right.unwrap_or(Moment::INPUT), at);
        let problem = if at.pops() > self.steps() { Problem::GoesOn } else { Problem::Differs };
        self.astray(problem, suspects, board, at)
    }

    /// The verdict on boards that are all right, but may be too few.
    fn ending(&self, their_answer: Option<usize>) -> Verdict {
        let last = &self.boards[self.boards.len() - 1];
        let seen = self.moments().nth(self.boards.len() - 1).expect("moments never end");
        let to_come = self.moments().skip(self.boards.len());
        let due = to_come.map(|at| match at.phase {
            // A program that has counted a step may print before the next only if it finds a group.
            Phase::Start if their_answer.is_none_or(|steps| steps >= at.pops()) => {
                Moment::new(at.step, Phase::Pop)
            }
            _ => at,
        });
        let mut due = due.take_while(|at| at.pops() <= self.steps());
        if let Some(missing) = due.find(|&at| !self.is_right(last, at)) {
            return self.astray(Problem::StopsEarly, Span::between(seen, missing), last, missing);
        }
        let counts_one_more = seen.pops() < seen.step && their_answer == Some(seen.step);
        let is_at_end = last.cells == letters(self.chain.end()) && !counts_one_more;
        let end = Moment::new(self.steps().max(seen.step), Phase::Fall);
        Verdict::Agree { unseen: (!is_at_end).then(|| Span::between(seen, end)) }
    }

    fn astray(&self, problem: Problem, suspects: Span, theirs: &Printed, at: Moment) -> Verdict {
        let theirs = (Some(theirs.line), &theirs.cells);
        let ours = (at, at.board(self.chain));
        Verdict::Astray(Difference::new(problem, suspects, theirs, ours).into())
    }
}

/// Whether `later` is `earlier`, or could have come of it by a fall alone.
fn is_without_pop(earlier: &Grid<char>, later: &Grid<char>) -> bool {
    let floats =
        |at: Point| earlier[at] != '.' && earlier.get(Point::new(at.x, at.y + 1)) == Some('.');
    later == earlier || (earlier.points().any(floats) && census(later) == census(earlier))
}
