//! Painting the board.

use popomino_core::chain::Study;

use super::brush::Stroke;
use super::state::{Editor, Mode};
use crate::editor::{Change, Notes, Phase, Possession, Touch};

popomino_core::messages! {
    enum EditNote {
        PaintedOn = "painted-on": "You are painting on from this step of the chain. Undo brings back the board from before it.",
    }
}

impl Editor {
    pub(super) fn paint(&mut self, draft: &mut Study, touch: &Touch, notes: &mut Notes) -> Change {
        if touch.phase == Phase::Press {
            let Some(start) = touch.spot.cell else { return Change::Nothing };
            let player = &self.tool.player;
            if self.tool.overlay.is_previewing || (player.timeline.moves() > 0 && player.time > 0) {
                // A solution or a preview is being watched. Its board is not one to paint on.
                self.tool.stroke = None;
                self.refresh();
                return Change::View;
            }
            if *player.timeline.moment(player.time).board != draft.start.board {
                self.continue_from_here(draft);
                notes.push(EditNote::PaintedOn.into());
            }
            self.erase_by_hand(Possession::Cells);
            self.erase_by_hand(Possession::Marks);
            let brush = if touch.modifiers.erases { "." } else { &self.settings.brush };
            let inserts = self.settings.inserts || touch.modifiers.shift;
            self.tool.stroke = Some(Stroke::new(brush, inserts, &draft.start, start));
        }
        let Some(stroke) = &mut self.tool.stroke else { return Change::Nothing };
        for &cell in &touch.trail {
            stroke.touch(&mut draft.start, cell);
            self.cursor.cell = Some(cell);
        }
        if touch.trail.is_empty() { Change::Nothing } else { Change::Glance }
    }

    /// Makes the board on screen the painted one, with the pairs that are still to come.
    pub(super) fn continue_from_here(&mut self, draft: &mut Study) {
        let player = &self.tool.player;
        let moment = player.timeline.moment(player.time);
        draft.start.board = moment.board.clone();
        if player.time > 0 {
            draft.start.presentation.marks.clear();
            draft.start.answer.clear();
        }
        if moment.turn > 0 && self.mode != Mode::Paint {
            let mut rest = player.document().clone();
            rest.queue.drain(..moment.turn);
            let mut rest = Study::new(rest);
            let made = player.moves_made();
            let line: Vec<_> = player.document().moves().map_while(|each| each).collect();
            for (new, &old) in draft.tree.follow(&line).iter().skip(made).enumerate() {
                rest.tree.set_note(new, &draft.tree.moves()[old].note);
            }
            draft.at = draft.at.saturating_sub(made).min(rest.tree.moves().len());
            draft.start.queue = rest.start.queue;
            draft.tree = rest.tree;
            self.place.go_to(&draft.tree, None);
        }
    }
}
