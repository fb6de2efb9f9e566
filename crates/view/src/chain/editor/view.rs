//! What the page says of the editor, as plain data.

use popomino_core::Point;
use popomino_core::chain::{
    Color, Document, Entry, Group, Placement, Score, Scoring, Step, Turn, queue,
};
use popomino_core::internal::chain::{GoalFields, Standing, Verdict};
use popomino_core::link::Caption;
use serde::Serialize;
use ts_rs::TS;

use super::edit::board_alone;
use super::place::Line;
use super::state::{Editor, Help, Mode};
use crate::chain::timeline::Action;
use crate::chain::{Playback, Player, Progress};

/// What each icon of the nuisance tray stands for. The tray has room for six.
const TRAY_ICONS: [u64; 7] = [1440, 720, 360, 180, 30, 6, 1];
const TRAY_ROOM: usize = 6;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChainView")]
pub struct View {
    pub playback: Playback,
    /// The CODE of the position in view, for a search. It differs only if the answer may.
    pub position: String,
    /// The painted board that is on screen, as text.
    pub text: String,
    /// Of the chain in view.
    pub steps: Vec<StepView>,
    /// What each icon of its nuisance tray stands for.
    pub tray: Vec<u64>,
    /// Whether pieces fall before that chain starts.
    pub is_floating: bool,
    /// Whether the painted board is one that the tool opens on, and so nobody's own.
    pub is_example: bool,
    /// Whether to keep quiet about what would fire it, which could give a puzzle away.
    pub hides_triggers: bool,
    /// Whether the chain on screen is only what the suggested pieces would fire.
    pub is_previewing: bool,
    pub rules: RulesView,
    pub queue: QueueView,
    pub game: GameView,
    pub puzzle: Option<PuzzleView>,
    pub shows_numbers: bool,
    pub shows_marks: bool,
    pub is_cropped: bool,
    pub has_rulers: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct StepView {
    score: Score,
    nuisance: u64,
    groups: Vec<GroupView>,
    /// In milliseconds.
    start: u32,
    end: u32,
}

#[derive(Debug, Serialize, TS)]
pub struct GroupView {
    color: char,
    name: String,
    size: usize,
    /// Such as `011_110`.
    rows: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RulesView {
    width: usize,
    visible: usize,
    hidden: usize,
    #[ts(as = "Scoring")]
    scoring: &'static str,
    pop: usize,
    target: u32,
    powers: Vec<u32>,
    clears_hidden_nuisance: bool,
}

/// The queue on screen, or in Paint the one that follows the board.
#[derive(Debug, Serialize, TS)]
pub struct QueueView {
    pub text: String,
    pub pairs: usize,
    /// From three to five.
    pub colors: usize,
    /// Only if it is known to deal this very queue.
    pub seed: Option<u32>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// How many the main line has.
    pub moves: usize,
    pub has_variations: bool,
    /// It differs when the move list does, but for the note of the move in view.
    pub revision: u32,
    /// The move in view, as the move list names it.
    pub current: Option<usize>,
    /// Its note.
    pub note: String,
    /// How many moves are shown when the link opens.
    pub opens_at: usize,
    pub is_on_main_line: bool,
    /// Whether the line on screen ends with a death square filled.
    pub ends_dead: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    pub goal: GoalFields,
    /// At the end of the line on screen.
    pub verdict: Verdict,
    pub offers_hints: bool,
    pub has_answer: bool,
    /// The author's answer, if it solves the puzzle as it now is.
    pub answer: Option<Line>,
    /// The solution that was last watched, if that does.
    pub watched: Option<Line>,
    /// For each nuisance drop, how many pairs come before it and what falls in each column.
    pub drops: Vec<(usize, Vec<u8>)>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChainGlance")]
pub struct Glance {
    pub progress: Progress,
    /// Present if a move can be made.
    pub hand: Option<Hand>,
    pub help: Option<Help>,
    /// Whether there is a puzzle to give a hint on, from here or from an earlier move.
    pub takes_hint: bool,
    /// Whether a finger that moves up or down over the board more likely means to scroll.
    pub swipe_scrolls: bool,
    pub cursor: Option<Point>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hand {
    /// The letters of this pair and of the two after it, each with its pivot first.
    pub pairs: Vec<String>,
    /// The pivot's, from 0.
    pub column: usize,
    /// Where the child is: 0 above, then clockwise.
    pub direction: u8,
    /// Whether it was dropped where it cannot be steered.
    pub is_blocked: bool,
}

impl Editor {
    /// The CODE of a document that goes on from the position in view.
    pub fn onward(&self) -> String {
        self.tool.player.onward(&self.document().start).to_code()
    }

    /// The board after every pop and fall of the chain in view.
    pub fn trace_text(&self) -> String {
        let player = &self.tool.player;
        player.chain_in_view().unwrap_or(&player.game().opening).to_string()
    }

    /// How many pairs of the line on screen landed with their halves apart.
    pub fn splits(&self) -> usize {
        let player = &self.tool.player;
        let turns = player.document().queue.iter().zip(&player.game().turns);
        let is_split = |(entry, turn): &(&Entry, &Turn)| match (entry, &turn.landed[..]) {
            (Entry::Pair(..), [first, second]) => first.x != second.x && first.y != second.y,
            _ => false,
        };
        turns.filter(is_split).count()
    }
}

impl View {
    pub(super) fn of(editor: &Editor) -> Self {
        let (start, player) = (&editor.document().start, &editor.tool.player);
        let painted = editor.tool.overlay.is_previewing.then(|| board_alone(start));
        let shown = painted.as_ref().unwrap_or(player.document());
        let queued = if editor.mode == Mode::Paint { start } else { shown };
        let is_opening = player.moves_made() == 0 && editor.mode != Mode::Play;
        let solving =
            |moves: &[Placement]| editor.document().is_solved_by(moves).then(|| Line(moves.into()));
        Self {
            playback: player.playback(),
            position: position(editor, shown.clone()),
            text: shown.board.to_string(),
            steps: steps(player),
            tray: tray(player.chain_in_view().map_or(0, |chain| chain.nuisance())),
            is_floating: is_opening && player.game().opening.start != player.document().board,
            is_example: editor.is_example(),
            hides_triggers: editor.hides_triggers(),
            is_previewing: editor.tool.overlay.is_previewing,
            rules: RulesView::of(start),
            queue: QueueView::of(queued, editor.place.seed),
            game: GameView::of(editor),
            puzzle: start.goal.map(|goal| PuzzleView {
                goal: goal.into(),
                verdict: editor.verdict(),
                offers_hints: !start.no_hints,
                has_answer: !start.answer.is_empty(),
                answer: solving(&start.answer),
                watched: solving(&editor.tool.watched.0),
                drops: drops(&start.queue),
            }),
            shows_numbers: !start.presentation.hide_numbers,
            shows_marks: !start.presentation.hide_marks,
            is_cropped: start.presentation.cropped,
            has_rulers: start.presentation.rulers,
        }
    }
}

impl RulesView {
    fn of(Document { board, rules, .. }: &Document) -> Self {
        let (width, visible, hidden) = board.size();
        Self {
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
}

impl QueueView {
    fn of(document: &Document, seed: u32) -> Self {
        let text = spelled(&document.queue);
        let is_used = |color: &Color| text.contains(color.letter());
        let colors = Color::ALL.iter().rposition(is_used).map_or(0, |last| last + 1).max(3);
        let seed = (spelled(&queue::esports(seed, colors)) == text).then_some(seed);
        Self { text, pairs: document.moves().count(), colors, seed }
    }
}

impl GameView {
    fn of(editor: &Editor) -> Self {
        let (study, game) = (editor.document(), editor.tool.player.game());
        let (main_line, current) = (study.tree.line(None), editor.move_in_view());
        Self {
            moves: main_line.len(),
            has_variations: study.has_variations(),
            revision: editor.tool.listed.revision,
            current,
            note: current.map(|at| study.tree.moves()[at].note.clone()).unwrap_or_default(),
            opens_at: study.at,
            is_on_main_line: main_line.starts_with(editor.moves_made()),
            ends_dead: !game.turns.is_empty() && game.end().is_dead(&study.start.rules),
        }
    }
}

impl Glance {
    pub(super) fn of(editor: &Editor) -> Self {
        let tool = &editor.tool;
        let queue = tool.player.document().queue.iter();
        let pairs = queue.filter(|entry| matches!(entry, Entry::Pair(..)));
        let hand = editor.in_hand().map(|_| Hand {
            pairs: pairs.skip(tool.player.moves_made()).take(3).map(Entry::to_string).collect(),
            column: tool.aim.column,
            direction: tool.aim.direction as u8,
            is_blocked: tool.overlay.is_blocked,
        });
        let is_puzzle = editor.mode == Mode::Play && editor.document().start.goal.is_some();
        Self {
            progress: tool.player.progress(),
            help: tool.overlay.help,
            takes_hint: is_puzzle && (hand.is_some() || editor.verdict().state != Standing::Solved),
            swipe_scrolls: swipe_scrolls(editor, hand.is_some()),
            hand,
            cursor: editor.cursor.cell,
        }
    }
}

/// It does over what was received or has been watched, and not over work in progress.
fn swipe_scrolls(editor: &Editor, has_pair_in_hand: bool) -> bool {
    let (study, player) = (editor.document(), &editor.tool.player);
    let has_content = !player.document().board.is_empty() || !study.tree.is_empty();
    let is_watched = if editor.mode == Mode::Play { !has_pair_in_hand } else { player.time > 0 };
    is_watched || editor.settings.is_halted || (editor.is_untouched() && has_content)
}

fn position(editor: &Editor, mut document: Document) -> String {
    document.set_moves(if editor.mode == Mode::Play { editor.moves_made() } else { &[] });
    document.answer.clear();
    document.no_hints = false;
    document.caption = Caption::default();
    document.presentation = Default::default();
    document.to_code()
}

fn drops(queue: &[Entry]) -> Vec<(usize, Vec<u8>)> {
    let mut drops = Vec::new();
    for (index, entry) in queue.iter().enumerate() {
        if let Entry::Drop { counts, .. } = entry {
            drops.push((index - drops.len(), counts.clone()));
        }
    }
    drops
}

fn spelled(queue: &[Entry]) -> String {
    let words: Vec<String> = queue.iter().map(Entry::to_string).collect();
    words.join(" ")
}

fn steps(player: &Player) -> Vec<StepView> {
    let Some(turn) = player.turn_in_view() else { return Vec::new() };
    let is_step = |action| matches!(action, Action::Pop(_) | Action::Fall(_));
    let phases = player.timeline.phases.iter();
    let phases: Vec<_> = phases.filter(|at| at.turn == turn && is_step(at.action)).collect();
    let steps = player.timeline.trace(turn).steps.iter().zip(phases.as_chunks().0);
    steps.map(|(step, [pop, fall])| describe(step, pop.start, fall.end)).collect()
}

fn describe(step: &Step, start: u32, end: u32) -> StepView {
    let group_view = |group: &Group| {
        let shape = group.shape();
        let (color, size) = (group.color.letter(), group.cells.len());
        GroupView { color, name: shape.name(), size, rows: shape.rows() }
    };
    let groups = step.groups.iter().map(group_view).collect();
    StepView { score: step.score, nuisance: step.nuisance, groups, start, end }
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
