//! What the page says about a document, as plain data. www/chain/types.js describes the fields.

use std::borrow::Cow;

use popomino_core::chain::search::{Standing, Verdict, verdict};
use popomino_core::chain::{Document, Entry, Game, Group, Report, Score, Step, Trace};
use serde::Serialize;

use super::editor::{Editor, Mode};
use super::timeline::Action;

/// What each icon of the nuisance tray stands for. The tray has room for six.
const TRAY_ICONS: [u64; 7] = [1440, 720, 360, 180, 30, 6, 1];
const TRAY_ROOM: usize = 6;

/// The answer alone, which is quick enough to give for each cell of a stroke.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    chains: usize,
    score: u64,
    nuisance: u64,
    all_clear: bool,
}

/// All else that changes with an edit.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    tray: Vec<u64>,
    steps: Vec<StepSummary>,
    rows: Vec<String>,
    stops: Vec<u32>,
    moves: usize,
    pairs: usize,
    is_dead: bool,
    is_floating: bool,
    is_puzzle: bool,
    no_hints: bool,
    has_answer: bool,
    shows_numbers: bool,
    shows_marks: bool,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Debug, Serialize)]
struct StepSummary {
    score: Score,
    nuisance: u64,
    groups: Vec<GroupSummary>,
    start: u32,
    end: u32,
}

#[derive(Debug, Serialize)]
struct GroupSummary {
    color: char,
    name: String,
    size: usize,
    drawing: String,
}

/// What changes with the time.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    time: u32,
    moves: usize,
    steps: usize,
    pair: Option<String>,
    up_next: Vec<String>,
    column: usize,
    direction: u8,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RulesSummary {
    width: usize,
    visible: usize,
    hidden: usize,
    scoring: &'static str,
    pop: usize,
    target: u32,
    powers: Vec<u32>,
    clears_hidden_nuisance: bool,
}

impl Editor {
    pub fn outcome(&self) -> Outcome {
        let chain = self.chain_of_interest();
        Outcome {
            chains: chain.steps.len(),
            score: chain.score(),
            nuisance: chain.nuisance(),
            all_clear: chain.is_all_clear(),
        }
    }

    pub fn summary(&self) -> Summary {
        let (document, game) = (&self.timeline.document, &self.timeline.game);
        let chain = self.chain_of_interest();
        // The last chain's phases are the last pops and falls of the timeline.
        let is_step = |action| matches!(action, Action::Pop(_) | Action::Fall(_));
        let phases: Vec<_> = self.timeline.phases.iter().filter(|at| is_step(at.action)).collect();
        let (spans, _) = phases[phases.len() - 2 * chain.steps.len()..].as_chunks();
        let steps = chain.steps.iter().zip(spans);
        Summary {
            tray: tray(chain.nuisance()),
            steps: steps.map(|(step, [pop, fall])| summarize(step, pop.start, fall.end)).collect(),
            rows: document.board.rows(),
            stops: self.timeline.stops.clone(),
            moves: self.timeline.moves(),
            pairs: document.moves().count(),
            is_dead: !game.turns.is_empty() && game.end().is_dead(&document.rules),
            is_floating: game.opening.start != document.board,
            is_puzzle: document.goal.is_some(),
            no_hints: document.no_hints,
            has_answer: !document.answer.is_empty(),
            shows_numbers: !document.presentation.hide_numbers,
            shows_marks: !document.presentation.hide_marks,
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }

    /// The last chain that fired. What a board did before their first move is not a player's.
    fn chain_of_interest(&self) -> Cow<'_, Trace> {
        let game = &self.timeline.game;
        let chain = game.last_chain();
        if self.mode == Mode::Play && std::ptr::eq(chain, &game.opening) {
            return Cow::Owned(Trace::none(chain.end().clone()));
        }
        Cow::Borrowed(chain)
    }

    pub fn progress(&self) -> Progress {
        let steps = match self.timeline.phase_at(self.time).map(|phase| phase.action) {
            Some(Action::Pop(index) | Action::Fall(index)) => index + 1,
            _ => 0,
        };
        let moves = self.timeline.moves_by(self.time);
        let queue = self.timeline.document.queue.iter();
        let pairs = queue.filter(|entry| matches!(entry, Entry::Pair(..)));
        Progress {
            time: self.time,
            moves,
            steps,
            pair: self.in_hand().map(|(pair, _)| pair.to_string()),
            up_next: pairs.skip(moves + 1).take(2).map(Entry::to_string).collect(),
            column: self.aim.column,
            direction: self.aim.direction as u8,
        }
    }

    pub fn rules(&self) -> RulesSummary {
        let Document { board, rules, .. } = self.document();
        let (width, visible, hidden) = board.size();
        RulesSummary {
            width,
            visible,
            hidden,
            scoring: rules.scoring().name(),
            pop: rules.pop(),
            target: rules.target(),
            powers: rules.powers().to_vec(),
            clears_hidden_nuisance: rules.clears_hidden_nuisance(),
        }
    }

    pub fn report(&self) -> Report {
        Report::new(self.document(), &Game::new(self.document()))
    }

    /// How the puzzle on screen stands after its last move.
    pub fn verdict(&self) -> Verdict {
        verdict(&self.timeline.document, &self.timeline.game)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.timeline.document.goal.is_some() && self.verdict().state == Standing::Solved
    }

    /// The rows of the board on screen.
    pub fn rows_in_view(&self) -> Vec<String> {
        self.timeline.moment(self.time).board.rows()
    }

    pub fn queue_text(&self) -> String {
        let words: Vec<String> = self.document().queue.iter().map(Entry::to_string).collect();
        words.join(" ")
    }

    /// The board after every pop and fall of the last chain.
    pub fn trace_text(&self) -> String {
        self.timeline.game.last_chain().to_string()
    }
}

fn summarize(step: &Step, start: u32, end: u32) -> StepSummary {
    let describe = |group: &Group| {
        let shape = group.shape();
        let (color, size) = (group.color.letter(), group.cells.len());
        GroupSummary { color, name: shape.name(), size, drawing: shape.to_string() }
    };
    let groups = step.groups.iter().map(describe).collect();
    StepSummary { score: step.score, nuisance: step.nuisance, groups, start, end }
}

fn tray(mut nuisance: u64) -> Vec<u64> {
    let mut icons = Vec::new();
    for size in TRAY_ICONS {
        while nuisance >= size && icons.len() < TRAY_ROOM {
            nuisance -= size;
            icons.push(size);
        }
    }
    icons
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_tray_shows_the_largest_icons_that_fit() {
        assert_eq!(super::tray(38), [30, 6, 1, 1]);
        assert_eq!(super::tray(2501), [1440, 720, 180, 30, 30, 30]);
    }
}
