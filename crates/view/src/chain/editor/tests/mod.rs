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

use popomino_core::chain::{Board, Document, Study};

use super::aim::Steer;
use super::line::Line;
use super::{Chains, Edit, Editor, Look, Mode, View};
use crate::chain::Progress;
use crate::editor::{Change, Command, Tool};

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
    let mut editor = painting(rows);
    editor.must(Command::Mode(Mode::Play));
    editor.must(Command::Edit(Edit::Queue(pairs.into())));
    editor
}

impl Editor {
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
