//! The commands that change what is shown, and never the document.

use popomino_core::Point;
use popomino_core::chain::search::{Standing, verdict};
use popomino_core::chain::{Color, Game};
use serde::Deserialize;
use ts_rs::TS;

use super::aim::Steer;
use super::line::Line;
use super::play::Help;
use super::{Editor, Mode};
use crate::editor::Change;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChainLook")]
pub enum Look {
    /// To a time of the line on screen, in milliseconds.
    Seek(u32),
    /// To just after a move of the move list, or with none to the start.
    GoTo(Option<usize>),
    Steer(Steer),
    /// Aims at the first of these moves. With none, says that no solution goes on from here.
    Hint(Line),
    /// Plays a solution from the start.
    Solution(Line),
    /// Outlines pieces that would fire the board: x, y and a colour's letter for each.
    Suggest(Vec<(usize, usize, char)>),
    /// Outlines where each of these moves would put the pair in hand, the best first.
    Advise(Line),
}

impl Editor {
    pub(super) fn look(&mut self, look: Look) -> Change {
        match look {
            Look::Seek(time) => return self.seek(time),
            Look::Steer(steer) => return self.steer(steer),
            Look::Suggest(pieces) => return self.suggest(&pieces),
            Look::Advise(Line(moves)) => {
                self.tool.advised = moves;
                return Change::Glance;
            }
            Look::GoTo(index) => {
                let tree = self.document().tree.clone();
                self.go_to(&tree, index.filter(|&index| index < tree.moves().len()));
                self.refresh();
            }
            Look::Hint(line) => self.hint(&line),
            Look::Solution(line) => self.play_solution(line),
        }
        Change::View
    }

    /// The author's answer, if there is one and it solves the puzzle as it now is.
    pub(super) fn working_answer(&self) -> Option<Line> {
        let study = self.document();
        let answer = Some(&study.start.answer).filter(|answer| !answer.is_empty())?;
        let played = study.playing(answer);
        let solves = verdict(&played, &Game::new(&played)).state == Standing::Solved;
        solves.then(|| Line(answer.clone()))
    }

    pub(super) fn seek(&mut self, time: u32) -> Change {
        let made = self.moves_made().len();
        let tool = &mut self.tool;
        let change = tool.player.seek(time);
        if self.mode == Mode::Play && made != tool.player.moves_made() {
            if tool.solution.is_none() {
                self.place.moves = tool.player.moves_made();
            }
            tool.help = tool.solution.is_some().then_some(Help::Solution);
            tool.is_blocked = false;
            tool.advised.clear();
        }
        change
    }

    fn suggest(&mut self, pieces: &[(usize, usize, char)]) -> Change {
        let board = &self.document().start.board;
        let ghost = |&(x, y, letter): &(usize, usize, char)| {
            let point = Some(Point::new(x, y)).filter(|&point| board.grid().contains(point));
            point.zip(Color::from_letter(letter))
        };
        self.tool.ghosts = pieces.iter().filter_map(ghost).collect();
        Change::Glance
    }

    fn hint(&mut self, Line(moves): &Line) {
        self.seek(self.tool.player.next_rest());
        let width = self.document().start.board.width();
        let next = moves.first().filter(|next| next.fits(width));
        self.tool.aim = next.copied().unwrap_or(self.tool.aim);
        self.tool.help = Some(if next.is_some() { Help::Hint } else { Help::DeadEnd });
    }

    fn play_solution(&mut self, mut line: Line) {
        let start = &self.document().start;
        line.0.truncate(start.moves().count());
        if self.mode == Mode::Paint || line.0.iter().any(|each| !each.fits(start.board.width())) {
            return;
        }
        self.show(self.document().playing(&line.0));
        self.tool.player.plays_to = Some(self.tool.player.timeline.duration());
        self.tool.help = Some(Help::Solution);
        self.tool.solution = Some(line);
    }
}
