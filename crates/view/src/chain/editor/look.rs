//! The commands that change what is shown, and never the document.

use popomino_core::chain::Placement;
use serde::Deserialize;
use ts_rs::TS;

use super::aim::{self, Steer};
use super::place::Line;
use super::state::{Advised, Editor, Help, Mode};
use crate::editor::Change;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChainLook")]
pub enum Look {
    /// To a time of the line on screen, in milliseconds.
    Seek(u32),
    /// To just after a move of the move list, or with none to the start.
    GoTo(Option<usize>),
    /// To before the move in view. It stays in the game.
    Back,
    /// Plays the next move of the line on screen.
    Forward,
    Steer(Steer),
    /// Aims at the first of these moves. With none, says that no solution goes on from here.
    Hint(Line),
    /// Goes back to where the moves made left this solution, and aims at its move there.
    HintFromStart(Line),
    /// Plays a solution from the start.
    Solution(Line),
    /// Outlines pieces to add to the board: x, y and a colour's letter for each.
    Suggest(Vec<(usize, usize, char)>),
    /// Outlines the one piece that would fire the longest chain, if there is one.
    SuggestSpark,
    /// Plays the chain that those pieces would fire. Time 0 is the painted board again.
    Fire,
    /// Outlines where each of these moves would put the pair in hand, the best first.
    Advise(Line),
    /// Outlines these pieces in place of the moves, and numbers the chain that they would make.
    Foresee(Vec<(usize, usize, char)>),
}

impl Editor {
    pub(super) fn look(&mut self, look: Look) -> Change {
        match look {
            Look::Seek(time) => return self.seek(time),
            Look::Steer(steer) => return self.steer(steer),
            Look::Suggest(pieces) => return self.suggest(&pieces),
            Look::SuggestSpark => return self.suggest_spark(),
            Look::Advise(Line(moves)) => return self.advise(Advised::Moves(moves)),
            Look::Foresee(pieces) => return self.advise(Advised::Chain(self.ghosts_of(&pieces))),
            Look::Back => return self.back(),
            Look::Forward => return self.forward(),
            Look::GoTo(index) => {
                let (tree, mut place) = (&self.document().tree, self.place.clone());
                place.go_to(tree, index.filter(|&index| index < tree.moves().len()));
                self.place = place;
                self.refresh();
            }
            Look::Fire => self.preview_fire(),
            Look::Hint(Line(moves)) => self.hint(&moves),
            Look::HintFromStart(Line(solution)) => self.hint_from_start(&solution),
            Look::Solution(line) => self.play_solution(line),
        }
        Change::View
    }

    fn advise(&mut self, advised: Advised) -> Change {
        self.tool.overlay.advised = Some(advised);
        Change::Glance
    }

    fn seek(&mut self, time: u32) -> Change {
        if self.tool.overlay.is_previewing && time == 0 {
            self.end_preview();
            return Change::View;
        }
        let made = self.moves_made().len();
        let tool = &mut self.tool;
        let change = tool.player.seek(time);
        if self.mode == Mode::Play && made != tool.player.moves_made() {
            if tool.overlay.solution.is_none() {
                self.place.moves = tool.player.moves_made();
            }
            tool.overlay.help = tool.overlay.solution.is_some().then_some(Help::Solution);
            tool.overlay.is_blocked = false;
            tool.overlay.advised = None;
            self.revise_move_list();
        }
        change
    }

    fn back(&mut self) -> Change {
        let earlier = self.tool.player.moves_made().checked_sub(1);
        earlier.map_or(Change::Nothing, |moves| self.rest_after(moves))
    }

    fn forward(&mut self) -> Change {
        let later = self.tool.player.moves_made() + 1;
        if later > self.tool.player.timeline.moves() {
            return Change::Nothing;
        }
        let change = self.rest_after(later);
        self.tool.player.play_latest();
        change
    }

    fn rest_after(&mut self, moves: usize) -> Change {
        self.tool.aim = aim::entering(&self.document().start.board);
        self.seek(self.tool.player.timeline.rest_after(moves))
    }

    fn hint_from_start(&mut self, solution: &[Placement]) {
        let shared = self.moves_made().iter().zip(solution).take_while(|(own, its)| own == its);
        let moves = shared.count();
        self.rest_after(moves);
        self.hint(&solution[moves..]);
    }

    fn hint(&mut self, moves: &[Placement]) {
        self.seek(self.tool.player.next_rest());
        let width = self.document().start.board.width();
        let next = moves.first().filter(|next| next.fits(width));
        self.tool.aim = next.copied().unwrap_or(self.tool.aim);
        self.tool.overlay.help = Some(if next.is_some() { Help::Hint } else { Help::DeadEnd });
    }

    fn play_solution(&mut self, mut line: Line) {
        let start = &self.document().start;
        line.0.truncate(start.moves().count());
        if self.mode == Mode::Paint || line.0.iter().any(|each| !each.fits(start.board.width())) {
            return;
        }
        self.show(self.document().playing(&line.0));
        self.tool.player.plays_to = Some(self.tool.player.timeline.duration());
        self.tool.overlay.help = Some(Help::Solution);
        self.tool.watched = line.clone();
        self.tool.overlay.solution = Some(line);
    }
}
