//! The commands that change a study.

use popomino_core::Error;
use popomino_core::chain::search::Solver;
use popomino_core::chain::{
    BoardError, Cell, Color, Document, Entry, MoveTree, Placement, Scoring, Study, queue,
};
use popomino_core::internal::Random;
use popomino_core::internal::chain::GoalFields;
use popomino_core::link::Caption;
use serde::Deserialize;
use ts_rs::TS;

use super::place::Line;
use super::rearrange;
use super::state::{Editor, Mode};
use crate::editor::Possession;

/// What is left of a dealt queue that becomes a puzzle's. More would keep the solver for minutes.
const FEWEST_PAIRS_KEPT: usize = 2;
const MOST_PAIRS_KEPT: usize = 5;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChainEdit")]
pub enum Edit {
    Clear,
    /// A random settled board, from a seed.
    Random(u32),
    /// The board of a CODE, under the same rules.
    Board(String),
    /// Drops the game or the puzzle that follows the board.
    BoardAlone,
    /// Makes the board on screen the painted one, and goes to Paint.
    ContinueHere,
    /// Adds the suggested pieces, and plays their chain. Before a game or a puzzle, it only looks.
    Fire,
    Settle,
    Mirror,
    /// Right and down. Columns wrap around; rows that leave the board are lost.
    Shift(isize, isize),
    SwapColors(char, char),
    ShowNumbers(bool),
    ShowMarks(bool),
    Crop(bool),
    Rulers(bool),
    Rule(Rule),
    /// Pairs and drops, as text. Moves are kept as far as the queue stays the same.
    Queue(String),
    /// A queue as Puyo Puyo eSports deals it, from a seed and with so many colours.
    Deal(u32, usize),
    Goal(GoalFields),
    OfferHints(bool),
    /// The author's answer. No moves take it out.
    Answer(Line),
    /// Places the pair in hand.
    Drop,
    /// Takes out every move.
    Retry,
    /// Adds a line from the start of the game, with a note on its first new move.
    KeepLine(Line, String),
    /// Makes the line in view the main line.
    Promote,
    /// Takes out the move in view, and all that follows it.
    DeleteMove,
    /// Of the move in view.
    Note(String),
    /// Whether the link opens at the move in view, and not at the start.
    OpenHere(bool),
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Rule {
    /// Columns, visible rows and hidden rows.
    Size(usize, usize, usize),
    Scoring(#[ts(as = "Scoring")] String),
    Pop(usize),
    Target(usize),
    Powers(Vec<u32>),
    ClearsHiddenNuisance(bool),
}

impl Edit {
    /// What the user has in hand with this edit, and so need not be told is gone.
    fn aim(&self) -> Option<Possession> {
        match self {
            Self::Random(_) | Self::Board(_) => Some(Possession::Cells),
            Self::Queue(_) | Self::Deal(..) | Self::ContinueHere => Some(Possession::Pairs),
            Self::Goal(_) => Some(Possession::Goal),
            Self::Answer(_) => Some(Possession::Answer),
            Self::Note(_) => Some(Possession::Notes),
            _ => None,
        }
    }
}

impl Editor {
    pub(super) fn apply(&mut self, draft: &mut Study, edit: Edit) -> Result<(), Error> {
        if let Some(possession) = edit.aim() {
            self.erase_by_hand(possession);
        }
        let (start, in_view) = (&mut draft.start, self.move_in_view());
        match edit {
            Edit::Clear => self.start_new_board(draft),
            Edit::Random(seed) => {
                self.start_new_board(draft);
                fill_at_random(&mut draft.start, seed);
            }
            Edit::Board(code) => {
                self.start_new_board(draft);
                draft.start.board = Document::from_code(&code)?.board;
                // This fits the queue's drops to the new board.
                let (width, visible, hidden) = draft.start.board.size();
                draft.start.resize(width, visible, hidden)?;
            }
            Edit::BoardAlone => drop_sequel(start),
            Edit::ContinueHere => {
                self.continue_from_here(draft);
                self.mode = Mode::Paint;
            }
            Edit::Fire => self.fire(draft),
            Edit::Settle => start.board.settle(),
            Edit::Mirror => {
                rearrange::mirror(draft);
                let width = draft.start.board.width();
                self.place.line.0.iter_mut().for_each(|each| rearrange::reflect(each, width));
            }
            Edit::Shift(right, down) => rearrange::shift(start, right, down),
            Edit::SwapColors(first, second) => rearrange::swap_colors(start, first, second),
            Edit::ShowNumbers(show) => start.presentation.hide_numbers = !show,
            Edit::ShowMarks(show) => start.presentation.hide_marks = !show,
            Edit::Crop(cropped) => start.presentation.cropped = cropped,
            Edit::Rulers(rulers) => start.presentation.rulers = rulers,
            Edit::Rule(rule) => set_rule(start, rule)?,
            Edit::Queue(text) => {
                let queue = queue::parse(&text, start.board.width())?;
                self.set_queue(draft, queue);
            }
            Edit::Deal(seed, colors) => {
                self.set_queue(draft, queue::esports(seed, colors));
                draft.tree = MoveTree::default();
                self.place.seed = seed;
            }
            Edit::Goal(fields) => set_goal(draft, &fields)?,
            Edit::OfferHints(offers) => start.no_hints = !offers,
            Edit::Answer(Line(moves)) => start.answer = moves,
            // It chooses the place itself, and that may be in a solution that is on screen.
            Edit::Drop => {
                self.drop_pair(draft);
                return Ok(());
            }
            Edit::Retry => draft.tree = MoveTree::default(),
            Edit::KeepLine(Line(line), note) => self.keep_line(draft, &line, &note),
            Edit::Promote if let Some(at) = in_view => draft.tree.promote(at),
            Edit::DeleteMove if let Some(at) = in_view => draft.tree.remove(at),
            Edit::Note(text) if let Some(at) = in_view => draft.tree.set_note(at, &text),
            Edit::Promote | Edit::DeleteMove | Edit::Note(_) => {}
            Edit::OpenHere(is_on) => draft.at = if is_on { self.moves_made().len() } else { 0 },
        }
        draft.tree.truncate(draft.start.moves().count());
        self.stay_in_tree(draft);
        self.tool.just_made = None;
        Ok(())
    }

    /// In Paint, nothing on screen says that the new board is meant for the old game or puzzle.
    fn start_new_board(&self, draft: &mut Study) {
        let caption = draft.start.caption.clone();
        clear(draft);
        if self.mode == Mode::Puzzle {
            draft.start.caption = caption;
        } else if self.mode == Mode::Paint {
            drop_sequel(&mut draft.start);
            draft.start.waits = false;
        }
    }

    /// Adds a line from the start of the game, and goes to its first new move, which gets `note`.
    fn keep_line(&mut self, draft: &mut Study, line: &[Placement], note: &str) {
        let known = draft.tree.follow(line).len();
        draft.tree.add(line);
        if let Some(&first) = draft.tree.follow(line).get(known) {
            draft.tree.set_note(first, note);
            self.place.go_to(&draft.tree, Some(first));
        }
    }

    fn set_queue(&self, draft: &mut Study, queue: Vec<Entry>) {
        if self.mode == Mode::Play {
            self.begin_game(draft);
        }
        let same = queue.iter().zip(&draft.start.queue).take_while(|(new, old)| new == old);
        draft.tree.truncate(same.filter(|(entry, _)| matches!(entry, Entry::Pair(..))).count());
        draft.start.queue = queue;
    }
}

/// Empties the board, and drops the marks, moves and caption that spoke of it.
pub fn clear(Study { start, tree, .. }: &mut Study) {
    start.board.grid().points().for_each(|point| start.board[point] = Cell::Empty);
    start.presentation.marks.clear();
    start.answer.clear();
    start.caption = Caption::default();
    *tree = MoveTree::default();
}

/// Drops the queue and the goal, and with them what the board was waiting for.
fn drop_sequel(document: &mut Document) {
    document.waits &= document.queue.is_empty() && document.goal.is_none();
    document.queue.clear();
    document.answer.clear();
    document.goal = None;
    document.no_hints = false;
}

/// The painted board, as it would be with no game or puzzle after it.
pub fn board_alone(start: &Document) -> Document {
    let mut alone = start.clone();
    drop_sequel(&mut alone);
    alone
}

/// Four colours, in columns from half full to full.
fn fill_at_random(document: &mut Document, seed: u32) {
    let mut random = Random::new(seed.into());
    let (width, visible, _) = document.board.size();
    for x in 0..width {
        for _ in 0..visible - random.below(visible / 2 + 1) {
            document.board.stack(x, Cell::Color(Color::ALL[random.below(4)]));
        }
    }
}

fn set_rule(document: &mut Document, rule: Rule) -> Result<(), BoardError> {
    let rules = document.rules.clone();
    document.rules = match rule {
        Rule::Size(width, visible, hidden) => return document.resize(width, visible, hidden),
        Rule::Scoring(name) => {
            let typed = rules.powers().to_vec();
            rules.with_scoring(Scoring::from_name(&name).unwrap_or_default()).with_powers(typed)?
        }
        Rule::Pop(pop) => rules.with_pop(pop)?,
        Rule::Target(target) => rules.with_target(target)?,
        Rule::Powers(powers) => rules.with_powers(powers)?,
        Rule::ClearsHiddenNuisance(clears) => rules.with_hidden_nuisance_cleared(clears),
    };
    Ok(())
}

/// A game's queue is far too long for a puzzle, which takes about as many pairs as were played.
fn set_goal(Study { start, tree, .. }: &mut Study, fields: &GoalFields) -> Result<(), BoardError> {
    let goal = fields.to_goal();
    if goal.is_some_and(|goal| goal.has_idle_zero()) {
        return Err(BoardError::ZeroGoal);
    }
    if start.goal.is_none() && goal.is_some() && start.moves().count() > Solver::MAX_PAIRS {
        let count = tree.line(None).len().clamp(FEWEST_PAIRS_KEPT, MOST_PAIRS_KEPT);
        let mut pairs = 0;
        start.queue.retain(|entry| {
            pairs += usize::from(matches!(entry, Entry::Pair(..)));
            pairs <= count
        });
    }
    start.goal = goal;
    start.waits = goal.is_some();
    Ok(())
}
