//! The chain editor: its modes, and which line of the study each one shows.

mod advice;
mod aim;
mod brush;
mod edit;
mod fire;
mod line;
mod look;
mod losses;
mod move_list;
mod paint;
mod play;
mod rearrange;
#[cfg(test)]
mod tests;
mod view;

use popomino_core::chain::{
    Cell, Color, Document, Entry, Game, MoveTree, Placement, Report, Study, Turn,
};
use popomino_core::link::Caption;
use popomino_core::{Error, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use edit::Edit;
use line::Line;
use look::Look;
use move_list::Listed;
pub use move_list::MoveRow;
use play::Help;
use view::{Glance, View};

use super::layout::Framing;
use super::{Player, pieces, scene};
use crate::editor::{self, Change, Losses, Notes, Spot, Tool, Touch};
use crate::{Position, Scene};

/// The side of the ghost of a piece that a form lacks, in cells.
const WANTED_SIDE: f32 = 0.55;

pub type Editor = editor::Editor<Chains>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ChainMode")]
pub enum Mode {
    /// Shows the painted board alone, whatever follows it. A press paints.
    #[default]
    Paint,
    /// Shows a line of the game or the puzzle. A press places the pair in hand.
    Play,
    /// Shows the puzzle as it starts, or one of its solutions. A press paints.
    Puzzle,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ChainPlace")]
pub struct Place {
    /// The line of the tree that Play shows.
    line: Line,
    /// How many of its moves are made.
    moves: usize,
    /// What the queue was dealt from, or what it will be if there is none yet.
    seed: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChainSettings")]
pub struct Settings {
    /// A cell's letter, `ring` or `dim`.
    pub brush: String,
    /// Whether painting pushes a column up, and erasing pulls it down.
    pub inserts: bool,
    /// Of playback.
    pub speed: f32,
    /// Whether a puzzle's solutions may be shown. Somebody who was sent one has to ask.
    pub is_author: bool,
    /// Whether the coach advises on each move of a game.
    pub is_coached: bool,
    /// What Practice is asking, as the page wrote it. Another document ends it.
    #[serde(default)]
    pub practice: Option<String>,
    /// Whether the board takes no moves and no paint, as when a drill is over.
    #[serde(default)]
    pub is_halted: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            brush: "R".into(),
            inserts: false,
            speed: 1.0,
            is_author: true,
            is_coached: false,
            practice: None,
            is_halted: false,
        }
    }
}

#[derive(Debug)]
pub struct Chains {
    has_rulers: bool,
    /// For the first queue that has to be dealt.
    first_seed: u32,
    player: Player,
    aim: Placement,
    /// Whether the last try to drop the pair was at a place that it cannot reach.
    is_blocked: bool,
    /// Whether the last edit made a move or fired a chain, which is yet to be watched.
    is_fresh: bool,
    help: Option<Help>,
    /// Shown instead of the place, which it leaves as it was, until the next edit or change of mode.
    solution: Option<Line>,
    /// The solution that was last on screen.
    watched: Line,
    /// The line whose last move the latest edit added. That move may yet turn out to be a slip.
    just_made: Option<Line>,
    listed: Listed,
    /// Pieces that would fire the painted board, or that a game's form still lacks.
    ghosts: Vec<(Point, Color)>,
    /// Whether the chain that they would fire is on screen, instead of the painted board.
    is_previewing: bool,
    advised: advice::Advised,
    stroke: Option<brush::Stroke>,
}

impl Chains {
    pub fn new(has_rulers: bool, first_seed: u32) -> Self {
        let blank = Document::default();
        Self {
            has_rulers,
            first_seed,
            aim: aim::entering(&blank.board),
            player: Player::new(blank, Framing::default()),
            is_blocked: false,
            is_fresh: false,
            help: None,
            solution: None,
            watched: Line::default(),
            just_made: None,
            listed: Listed::default(),
            ghosts: Vec::new(),
            is_previewing: false,
            advised: advice::Advised::default(),
            stroke: None,
        }
    }
}

impl Editor {
    /// The JSON of `popomino chain` for the document's CODE.
    pub fn report(&self) -> Report {
        let document = self.document().main_line();
        Report::new(&document, &Game::new(&document))
    }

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

    /// Puts `document` on screen, at its start.
    fn show(&mut self, document: Document) {
        let headroom = self.mode == Mode::Play;
        let queue = headroom || !document.queue.is_empty();
        // The playground, which has the rulers, shows the whole of a board that can be edited.
        let may_crop = self.is_visiting() || (headroom && !self.tool.has_rulers);
        let cropped = document.presentation.cropped && may_crop;
        let rulers = self.tool.has_rulers || document.presentation.rulers;
        // With a row for a piece that may be suggested.
        let board = &document.board;
        let fewest_rows = 1 + board.pieces().next().map_or(0, |top| board.height() - top.y);
        let framing = Framing { rulers, queue, headroom, cropped, fewest_rows };
        let tool = &mut self.tool;
        tool.aim = aim::entering(&document.board);
        tool.is_blocked = false;
        tool.help = None;
        tool.ghosts.clear();
        tool.advised = advice::Advised::default();
        tool.solution = None;
        tool.is_previewing = false;
        tool.player.load(document, framing);
    }
}

/// The painted board, as it would be with no game or puzzle after it.
fn board_alone(start: &Document) -> Document {
    let mut alone = start.clone();
    edit::drop_sequel(&mut alone);
    alone
}

/// A puzzle's CODE has no moves.
pub fn unspoiled_code(study: &Study) -> String {
    if study.start.goal.is_some() { study.start.to_code() } else { study.to_code() }
}

impl Tool for Chains {
    type Document = Study;
    type Mode = Mode;
    type Place = Place;
    type Settings = Settings;
    type Edit = Edit;
    type Look = Look;
    type View = View;
    type Glance = Glance;

    fn from_code(code: &str) -> Result<Study, Error> {
        Study::from_code(code)
    }

    fn to_code(study: &Study) -> String {
        study.to_code()
    }

    fn address(editor: &Editor) -> String {
        unspoiled_code(editor.document())
    }

    fn validate(draft: &Study) -> Result<(), Error> {
        Ok(draft.validate()?)
    }

    fn caption(study: &Study) -> &Caption {
        &study.start.caption
    }

    fn set_caption(draft: &mut Study, caption: Caption) {
        draft.start.caption = caption;
    }

    fn losses(before: &Study, after: &Study) -> Losses {
        losses::between(before, after)
    }

    fn open(editor: &mut Editor, Study { start, tree, at, .. }: &Study) {
        let (line, is_puzzle) = (tree.line(None), start.goal.is_some());
        // A game opens where its author says, while a puzzle is carried on with.
        let moves = if is_puzzle { line.len() } else { *at };
        editor.place = Place { line: Line(line), moves, seed: editor.tool.first_seed };
        editor.mode = if is_puzzle || play::has_pairs(start) { Mode::Play } else { Mode::Paint };
        editor.settings.is_author = !is_puzzle;
        editor.settings.practice = None;
        editor.settings.is_halted = false;
        editor.cursor.cell = Some(Point::new(0, start.board.height() - 1));
    }

    fn refresh(editor: &mut Editor) {
        let start = &editor.document().start;
        match editor.mode {
            Mode::Paint => editor.show(board_alone(start)),
            Mode::Puzzle => editor.show(start.clone()),
            Mode::Play => editor.show_place(),
        }
        if std::mem::take(&mut editor.tool.is_fresh) {
            editor.tool.player.play_latest();
        }
        editor.revise_move_list();
    }

    fn interrupt(&mut self) {
        self.stroke = None;
        self.is_fresh = false;
        self.just_made = None;
    }

    fn become_part(editor: &mut Editor) {
        editor.settings.is_author = true;
        if editor.document().start.goal.is_some() {
            editor.mode = Mode::Puzzle;
        }
    }

    fn fit_into_whole(part: &Study, opened: &mut Study) {
        opened.start.presentation.cropped |= part.start.presentation.cropped;
    }

    /// A line that has come back is shown.
    fn keep_place(editor: &mut Editor, Study { tree, .. }: &Study) {
        let shown = &editor.document().tree;
        let is_new = |&leaf: &usize| play::last_move(shown, &tree.line(Some(leaf))).is_none();
        match tree.leaves().find(is_new) {
            Some(leaf) => editor.place.go_to(tree, Some(leaf)),
            None => editor.place.stay_in(tree),
        }
    }

    fn edit(
        editor: &mut Editor,
        draft: &mut Study,
        edit: Edit,
        _: &mut Notes,
    ) -> Result<(), Error> {
        editor.apply(draft, edit)
    }

    fn retype(&self, place: &Place, Study { tree, .. }: &mut Study, edit: &Edit) -> bool {
        let Edit::Note(text) = edit else { return false };
        let is_plain = self.solution.is_none() && self.just_made.is_none();
        let fits = text.chars().count() <= MoveTree::MAX_NOTE;
        match play::last_move(tree, place.moves_made()) {
            Some(index) if is_plain && fits && tree.moves()[index].note != *text => {
                tree.set_note(index, text);
                true
            }
            _ => false,
        }
    }

    fn look(editor: &mut Editor, look: Look) -> Change {
        editor.look(look)
    }

    fn grid_size(editor: &Editor) -> (usize, usize) {
        let board = &editor.document().start.board;
        (board.width(), board.height())
    }

    fn locate(editor: &Editor, at: Position, canvas: Position) -> Spot {
        let layout = editor.tool.player.layout(canvas);
        Spot { cell: layout.hit(at), exact: Position::new(at.x / layout.cell, at.y / layout.cell) }
    }

    fn hover(editor: &mut Editor, spot: Spot) -> Change {
        editor.aim_by_hovering(spot)
    }

    fn touch(editor: &mut Editor, draft: &mut Study, touch: &Touch, notes: &mut Notes) -> Change {
        match editor.mode {
            _ if editor.settings.is_halted => Change::Nothing,
            Mode::Paint | Mode::Puzzle => editor.paint(draft, touch, notes),
            Mode::Play => editor.play(draft, touch),
        }
    }

    fn view(editor: &Editor) -> View {
        View::of(editor)
    }

    fn glance(editor: &Editor) -> Glance {
        Glance::of(editor)
    }

    fn scene(editor: &Editor, canvas: Position) -> Scene {
        let Chains { player, aim, ghosts, .. } = &editor.tool;
        let layout = player.layout(canvas);
        let in_hand = editor.in_hand().filter(|_| player.time == player.next_rest());
        let mut scene = player.scene_at(player.time, &layout, in_hand.is_some());
        if let Some((pair, board)) = in_hand {
            aim::draw(&mut scene, &layout, board, pair, *aim);
            match &editor.tool.advised {
                advice::Advised::Moves(moves) => {
                    aim::draw_landing(&mut scene, &layout, board, pair, *aim);
                    advice::draw_moves(&mut scene, &layout, board, pair, moves);
                }
                advice::Advised::Chain(ghosts) => {
                    advice::draw_chain(
                        &mut scene,
                        &layout,
                        board,
                        &editor.document().start.rules,
                        ghosts,
                    );
                }
            }
        }
        // In a game they must not be taken for where the pair in hand would land.
        let (shows_ghosts, side) = match editor.mode {
            Mode::Play => (in_hand.is_some(), WANTED_SIDE * layout.cell),
            Mode::Paint | Mode::Puzzle => (player.time == 0, layout.cell),
        };
        for &(point, color) in ghosts.iter().filter(|_| shows_ghosts) {
            pieces::ghost(&mut scene, Cell::Color(color), layout.center(point), side);
        }
        let shows_cursor = editor.cursor.is_shown && editor.mode != Mode::Play;
        if let Some(cell) = editor.cursor.cell.filter(|_| shows_cursor) {
            scene::draw_cursor(&mut scene, &layout, cell);
        }
        scene
    }
}
