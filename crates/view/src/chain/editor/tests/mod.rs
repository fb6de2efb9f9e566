//! The chain editor, driven as the page drives it.

mod advice;
mod fire;
mod notes;
mod paint;
mod part;
mod play;
mod practice;
mod puzzle;
mod removals;
mod rules;

use popomino_core::Message;
use popomino_core::chain::{Board, Document, Study};

use super::aim::Steer;
use super::edit::Edit;
use super::look::Look;
use super::place::Line;
use super::state::{Chains, Editor, Help, Mode};
use super::view::View;
use crate::chain::{Progress, example};
use crate::editor::testing::{CANVAS, pointer};
use crate::editor::{Change, Command, Phase, Tool};
use crate::{Figure, Item};

const TWO_CHAIN: &str = "G.....\nRGG...\nRRRG..";
/// `.PB.../YPB.../YPB...` with YP and YB, for an all-clear 3-chain. `23 34` solves it.
const PUZZLE: &str = "1c9c04c04c0nW0Q2JHG5100302bWA0w";

fn board(rows: &str) -> Board {
    rows.parse().unwrap()
}

fn opened(code: &str) -> Editor {
    Editor::new(Chains::new(true, 7), Study::from_code(code).unwrap())
}

fn painting(rows: &str) -> Editor {
    opened(&Document::new(board(rows)).to_code())
}

fn playing(rows: &str, pairs: &str) -> Editor {
    let mut editor = painting(rows).in_mode(Mode::Play);
    editor.make(Edit::Queue(pairs.into()));
    editor
}

impl Editor {
    fn in_mode(mut self, mode: Mode) -> Self {
        self.must(Command::Mode(mode));
        self
    }

    fn after(mut self, moves: &str) -> Self {
        self.make_moves(moves);
        self
    }

    fn figures(&self) -> Vec<Item> {
        Chains::scene(self, CANVAS).items
    }

    /// The numbers on the board, in reading order.
    fn numbers(&self) -> String {
        let layout = self.tool.player.layout(CANVAS);
        let labels = self.figures().into_iter().filter_map(|item| match item.figure {
            Figure::Text { at, text, bold: true, .. } => Some((layout.hit(at)?, text)),
            _ => None,
        });
        let mut labels: Vec<_> = labels.collect();
        labels.sort();
        labels.into_iter().map(|(_, number)| number).collect()
    }

    fn make(&mut self, edit: Edit) {
        self.must(Command::Edit(edit));
    }

    fn see(&mut self, look: Look) {
        self.must(Command::Look(look));
    }

    /// Makes moves in the solver's notation, and lets each play out.
    fn make_moves(&mut self, moves: &str) {
        for placement in line(moves).0 {
            self.tool.aim = placement;
            self.make(Edit::Drop);
            self.see(Look::Seek(self.progress().plays_to.unwrap()));
        }
    }

    fn steer_and_drop(&mut self, steering: &[Steer]) {
        steering.iter().for_each(|&steer| self.see(Look::Steer(steer)));
        self.make(Edit::Drop);
    }

    fn progress(&self) -> Progress {
        self.tool.player.progress()
    }

    fn words(&self) -> View {
        Chains::view(self)
    }

    /// Every line, the main one first.
    fn lines(&self) -> Vec<String> {
        let tree = &self.document().tree;
        tree.leaves().map(|leaf| Line(tree.line(Some(leaf))).into()).collect()
    }
}

fn line(moves: &str) -> Line {
    Line::from(moves.to_owned())
}
