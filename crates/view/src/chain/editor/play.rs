//! Making moves, and moving about among them.

use popomino_core::chain::{Board, Direction, Document, Entry, MoveTree, Pair, Placement, Study};
use popomino_core::internal::chain::{Standing, Verdict, esports_for, verdict};

use super::aim::{self, Steer};
use super::edit;
use super::place::{Line, last_move};
use super::state::{Editor, Help, Mode};
use crate::chain::example::is_example;
use crate::editor::{Change, Phase, Possession, Spot, Touch};

pub fn has_pairs(document: &Document) -> bool {
    document.moves().next().is_some()
}

impl Editor {
    /// Turns a board with no pairs into the game that Play shows for it. Only a move or a new
    /// queue does this to the document itself.
    pub(super) fn begin_game(&self, study: &mut Study) {
        if has_pairs(&study.start) || study.start.goal.is_some() {
            return;
        }
        if self.is_example() {
            edit::clear(study);
        }
        study.start.queue = esports_for(self.place.seed, &study.start.board);
    }

    /// Whether the painted board is nobody's own. One that was put in a lesson is its author's.
    pub(super) fn is_example(&self) -> bool {
        !self.is_part() && is_example(&self.document().start.board)
    }

    pub(super) fn show_place(&mut self) {
        let mut game = Study::default();
        game.start = self.document().start.clone();
        self.begin_game(&mut game);
        self.show(game.playing(&self.place.line.0));
        // Even before the first move, it is the board that the pair will land on.
        self.tool.player.time = self.tool.player.timeline.rest_after(self.place.moves);
    }

    /// The moves that lead to the position in view.
    pub(super) fn moves_made(&self) -> &[Placement] {
        match &self.tool.overlay.solution {
            Some(Line(solution)) => &solution[..self.tool.player.moves_made().min(solution.len())],
            None => self.place.moves_made(),
        }
    }

    /// The move in view, unless it is none of the tree's.
    pub(super) fn move_in_view(&self) -> Option<usize> {
        last_move(&self.document().tree, self.moves_made())
    }

    pub(super) fn revise_move_list(&mut self) {
        if let Some(listed) = self.tool.listed.revised(self.document(), self.move_in_view()) {
            self.tool.listed = listed;
        }
    }

    /// How the puzzle stands at the end of the line on screen.
    pub(super) fn verdict(&self) -> Verdict {
        verdict(self.tool.player.document(), self.tool.player.game())
    }

    /// The pair that the next move would place, and the board that it would land on.
    pub(super) fn in_hand(&self) -> Option<(Pair, &Board)> {
        let player = &self.tool.player;
        let (document, rest) = (player.document(), player.next_rest());
        let moment = player.timeline.moment(rest);
        let Some(&Entry::Pair(pair, _)) = document.queue.get(moment.turn) else { return None };
        // As in Pon!通, only a move can lose the game: a board may start with its square filled.
        let is_lost = moment.turn > 0 && moment.board.is_dead(&document.rules);
        let is_solved = document.goal.is_some()
            && rest == player.timeline.duration()
            && self.verdict().state == Standing::Solved;
        let is_over = is_lost || is_solved || self.settings.is_halted;
        (self.mode == Mode::Play && !is_over).then_some((pair, moment.board))
    }

    pub(super) fn steer(&mut self, steer: Steer) -> Change {
        let Some((_, board)) = self.in_hand() else { return Change::Nothing };
        self.aim_at(aim::steered(self.tool.aim, steer, board))
    }

    /// On its way to the Drop button, the mouse must not spoil a hint.
    pub(super) fn aim_by_hovering(&mut self, spot: Spot) -> Change {
        if self.mode != Mode::Play || self.tool.overlay.help == Some(Help::Hint) {
            return Change::Nothing;
        }
        self.aim_by_gesture(spot, spot)
    }

    fn aim_by_gesture(&mut self, from: Spot, to: Spot) -> Change {
        let width = self.document().start.board.width();
        let aim = aim::gestured(self.tool.aim, from, to, width);
        aim.map_or(Change::Nothing, |aim| self.aim_at(aim))
    }

    fn aim_at(&mut self, aim: Placement) -> Change {
        let tool = &mut self.tool;
        if std::mem::replace(&mut tool.aim, aim) != aim {
            tool.overlay.is_blocked = false;
            tool.overlay.help = tool.overlay.help.filter(|&help| help != Help::Hint);
        }
        Change::Glance
    }

    /// A whole move is one gesture: press the pivot's column, swipe toward the child, and let go.
    /// The right button only turns the pair.
    pub(super) fn play(&mut self, draft: &mut Study, touch: &Touch) -> Change {
        match (touch.phase, touch.modifiers.erases) {
            (Phase::Release, true) => self.steer(Steer::Clockwise),
            (_, true) => Change::Glance,
            (Phase::Release, false) => {
                self.drop_pair(draft);
                Change::Glance
            }
            (_, false) => self.aim_by_gesture(touch.start, touch.spot),
        }
    }

    /// Places the pair in hand. Where another move was made, this one starts a variation, unless
    /// it mends a slip.
    pub(super) fn drop_pair(&mut self, draft: &mut Study) {
        let Some((pair, board)) = self.in_hand() else { return };
        let aim = self.tool.aim;
        if !board.can_reach(aim) {
            self.tool.overlay.is_blocked = true;
            return;
        }
        self.begin_game(draft);
        let mut line = self.moves_made().to_vec();
        let parent = draft.tree.add(&line);
        let same_move = (draft.tree.replies(parent))
            .map(|index| draft.tree.moves()[index].placement)
            .find(|&other| lands_alike(pair, aim, other));
        line.push(same_move.unwrap_or(aim));
        self.remove_slip(&mut draft.tree, &line);
        let size = draft.tree.moves().len();
        let mut index = draft.tree.add(&line);
        if draft.tree.moves().len() > size {
            draft.start.set_moves(&[]);
            self.tool.just_made = Some(Line(line.clone()));
        }
        // Of a puzzle, the latest try is the one that counts.
        if let Some(latest) = index.filter(|_| draft.start.goal.is_some()) {
            draft.tree.promote(latest);
            index = draft.tree.follow(&line).pop();
        }
        self.place.go_to(&draft.tree, index);
        self.stay_in_tree(draft);
        self.tool.is_fresh = true;
    }

    /// Takes out the move just made, if the last of `line` is played in its place. It has no note
    /// and nothing after it, or it would not be the latest edit.
    fn remove_slip(&mut self, tree: &mut MoveTree, line: &[Placement]) {
        let before = &line[..line.len() - 1];
        let is_replaced = |Line(made): &mut Line| {
            made.len() == line.len() && made.starts_with(before) && made != line
        };
        let Some(Line(slip)) = self.tool.just_made.take_if(is_replaced) else { return };
        if let Some(index) = last_move(tree, &slip) {
            tree.remove(index);
            self.erase_by_hand(Possession::Moves);
            self.erase_by_hand(Possession::Variations);
        }
    }

    /// Keeps the place, and the move at which the link opens, within an edited tree.
    pub(super) fn stay_in_tree(&mut self, Study { tree, at, .. }: &mut Study) {
        *at = tree.line(None).len().min(*at);
        self.place.stay_in(tree);
    }
}

/// A pair of one colour makes the same move either way round.
fn lands_alike(pair: Pair, first: Placement, second: Placement) -> bool {
    let turned_over = Placement {
        column: first.child_column(),
        direction: Direction::ALL[(first.direction as usize + 2) % 4],
    };
    second == first || (pair.pivot == pair.child && second == turned_over)
}
