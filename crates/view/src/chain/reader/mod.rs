//! A study as somebody reads it: move by move with its notes, or as a diagram. It changes nothing.

#[cfg(test)]
mod tests;

use popomino_core::chain::{Board, Entry, Game, Study, Turn};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::layout::{Framing, Layout, filled_rows};
use super::listed::ListedMove;
use super::scene::board_scene;
use super::spark::Spark;
use super::study::longest_note;
use super::{Playback, Player, Progress, pieces};
use crate::editor::Change;
use crate::{Position, Scene};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReaderLook")]
pub enum Look {
    /// To a time of the line on screen, in milliseconds.
    Seek(u32),
    Back,
    /// Plays the next move. After a variation's last, the main line takes over where it was left.
    Next,
    /// To the end of the main line.
    End,
    /// Plays a move of the tree.
    Choose(usize),
}

/// What stands beside the board.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReaderView")]
pub struct View {
    pub playback: Playback,
    pub spark: Option<Spark>,
    /// Of the move in view.
    pub note: String,
    /// The moves that could be played instead of it, but for the main line's.
    pub alternatives: Vec<ListedMove>,
    /// In a variation, the move of the main line that it stands in for.
    pub main_move: Option<usize>,
    /// These two say how much room to keep, so that no step changes the height.
    pub longest_note: String,
    pub has_variations: bool,
}

#[derive(Debug)]
pub struct Reader {
    study: Study,
    /// The moves of the line on screen, as the tree names them.
    path: Vec<usize>,
    pub(super) player: Player,
    /// A still board is shown until time runs; `player` then has it with the spark added.
    diagram: Option<(Spark, Player)>,
}

impl Reader {
    pub fn new(study: Study) -> Self {
        let main_line = study.main_line();
        let mut framing = Framing {
            rulers: main_line.presentation.rulers,
            queue: !main_line.queue.is_empty(),
            cropped: main_line.presentation.cropped,
            fewest_rows: rows_reached(&study),
            headroom: false,
        };
        let mut player = Player::new(main_line, framing);
        // A puzzle must not give its answer away.
        let is_still = player.timeline.duration() == 0 && study.start.goal.is_none();
        let spark = is_still.then(|| Spark::find(&study.start)).flatten();
        let diagram = spark.map(|spark| {
            framing.fewest_rows = study.start.board.height() - spark.point.y;
            player = Player::new(spark.added_to(&study.start), framing);
            (spark, Player::new(study.start.clone(), framing))
        });
        if study.at > 0 {
            player.time = player.timeline.rest_after(study.at);
        }
        Self { path: study.tree.follow(&study.tree.line(None)), study, player, diagram }
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn look(&mut self, look: Look) -> Change {
        let (tree, current) = (&self.study.tree, self.move_in_view());
        match look {
            Look::Seek(time) => {
                let was_at_start = self.player.time == 0;
                let change = self.player.seek(time);
                return if was_at_start == (time == 0) { change } else { Change::View };
            }
            Look::Back => self.go_to(current.and_then(|index| tree.parent(index))),
            Look::End => self.go_to(tree.line(None).len().checked_sub(1)),
            // What the board does by itself is a step of its own.
            Look::Next if self.player.time == 0 && self.player.next_rest() > 0 => {
                self.player.time = 1;
                self.player.plays_to = Some(self.player.next_rest());
            }
            Look::Next => {
                let next = tree.replies(current).next().or_else(|| self.main_move());
                return next.map_or(Change::Nothing, |index| self.play(index));
            }
            Look::Choose(index) if index < tree.moves().len() => return self.play(index),
            Look::Choose(_) => return Change::Nothing,
        }
        Change::View
    }

    fn play(&mut self, index: usize) -> Change {
        self.go_to(Some(index));
        self.player.play_latest();
        Change::View
    }

    /// Goes to just after the move `index`, or with `None` to the start.
    fn go_to(&mut self, index: Option<usize>) {
        let line = self.study.tree.line(index);
        let path = self.study.tree.follow(&line);
        if path != self.path {
            self.player = Player::new(self.study.playing(&line), self.player.framing);
            self.path = path;
        }
        let moves = index.map(|index| self.study.tree.moves()[index].depth + 1);
        self.player.seek(moves.map_or(0, |moves| self.player.timeline.rest_after(moves)));
    }

    fn move_in_view(&self) -> Option<usize> {
        self.move_at(self.player.time)
    }

    fn move_at(&self, time: u32) -> Option<usize> {
        self.path.get(self.player.timeline.moves_by(time).checked_sub(1)?).copied()
    }

    /// The note of the move that has been begun by `time`.
    pub(super) fn note_at(&self, time: u32) -> &str {
        self.move_at(time).map_or("", |index| &self.study.tree.moves()[index].note)
    }

    /// The main line's moves come first in the tree, so each has its depth for an index.
    fn main_move(&self) -> Option<usize> {
        let mut made = self.path.iter().take(self.player.moves_made()).enumerate();
        made.position(|(depth, &index)| index != depth)
    }

    fn alternatives(&self) -> Vec<ListedMove> {
        let Some(current) = self.move_in_view() else { return Vec::new() };
        let (tree, main_move) = (&self.study.tree, self.main_move());
        let others = tree.replies(tree.parent(current));
        let others = others.filter(|&other| other != current && Some(other) != main_move);
        others.filter_map(|other| ListedMove::of(&self.study, other)).collect()
    }

    pub(super) fn spark(&self) -> Option<Spark> {
        self.diagram.as_ref().map(|&(spark, _)| spark)
    }

    /// The player whose board is on screen at `time`.
    pub(super) fn shown_at(&self, time: u32) -> &Player {
        match &self.diagram {
            Some((_, still)) if time == 0 => still,
            _ => &self.player,
        }
    }

    pub fn view(&self) -> View {
        View {
            playback: self.player.playback(),
            spark: self.spark(),
            note: self.note_at(self.player.time).to_owned(),
            alternatives: self.alternatives(),
            main_move: self.main_move(),
            longest_note: longest_note(&self.study).to_owned(),
            has_variations: self.study.has_variations(),
        }
    }

    pub fn progress(&self) -> Progress {
        self.shown_at(self.player.time).progress()
    }

    pub fn scene(&self, canvas: Position) -> Scene {
        self.scene_at(self.player.time, &self.player.layout(canvas))
    }

    pub(super) fn scene_at(&self, time: u32, layout: &Layout) -> Scene {
        let mut scene = board_scene(&self.shown_at(time).timeline, time, layout, false);
        if let Some(spark) = self.spark().filter(|_| time == 0) {
            pieces::ghost(&mut scene, spark.cell(), layout.center(spark.point), layout.cell);
        }
        scene
    }
}

/// How many rows any line fills at its highest, so that a crop suits them all.
fn rows_reached(study: &Study) -> usize {
    let Study { start, tree, .. } = study;
    if !start.presentation.cropped || !study.has_variations() {
        return 0;
    }
    let opening = Game::new(start);
    // For each depth, the board before its move and how many entries of the queue have come down.
    let mut before: Vec<(Board, usize)> = vec![(opening.end().clone(), opening.turns.len())];
    let mut rows = 0;
    for each in tree.moves() {
        before.truncate(each.depth + 1);
        let (mut board, mut played) = before[each.depth].clone();
        let mut placement = Some(each.placement);
        for mut entry in start.queue[played..].iter().cloned() {
            if let Entry::Pair(_, slot) = &mut entry {
                let Some(own) = placement.take() else { break };
                *slot = Some(own);
            }
            let Turn { trace, .. } = Turn::new(board, &entry, &start.rules);
            rows = rows.max(filled_rows(&trace.start));
            board = trace.end().clone();
            played += 1;
        }
        before.push((board, played));
    }
    rows
}
