//! Picking pieces up, turning them and laying them.

use popomino_core::Point;
use popomino_core::shape::Shape;
use popomino_core::tiling::{Document, Placement, Pose};

use super::facts::{copies_left, players_pieces, problem_of, uncovered};
use super::state::{Editor, Hand, Mode};
use crate::editor::{Possession, Touch};

impl Editor {
    /// Whether `other` is the same puzzle with the player's pieces lying otherwise, or the same
    /// calendar on another date, which a player can choose too.
    pub(super) fn is_move_away(&self, other: &Document) -> bool {
        let own = self.document();
        let day = |calendar: &Document| (calendar.date(), calendar.is_daily());
        if own.calendar && other.calendar && day(own) != day(other) {
            return own.pieces == other.pieces;
        }
        players_pieces(own) != players_pieces(other) && problem_of(own) == problem_of(other)
    }

    /// Picks a piece from the tray, and says whether one was left.
    pub(super) fn take(&mut self, piece: usize) -> bool {
        self.tool.hand = self.tool.hand.filter(|hand| hand.piece == piece);
        let exists = piece < self.tool.poses.len();
        if self.mode == Mode::Play && exists && copies_left(&self.in_play(), piece) != Some(0) {
            let lifted = self.tool.hand.and_then(|hand| hand.lifted);
            self.tool.hand =
                Some(Hand { piece, grip: middle(&self.posed(piece)), lifted, is_fresh: true });
        }
        self.tool.hand.is_some()
    }

    /// Picks the next piece that is left, after the one held.
    pub(super) fn take_next(&mut self) {
        let (first, count) =
            (self.tool.hand.map_or(0, |hand| hand.piece + 1), self.tool.poses.len());
        if (first..first + count).any(|piece| self.take(piece % count)) {
            self.tool.hand = self.tool.hand.map(|hand| Hand { is_fresh: false, ..hand });
        }
    }

    pub(super) fn put_away(&mut self, draft: &mut Document) {
        self.erase_by_hand(Possession::Placed);
        let lifted = self.tool.hand.take().and_then(|hand| hand.lifted);
        draft.placed.retain(|&placement| Some(placement) != lifted);
    }

    /// Turns or flips the held piece, if the rules allow that.
    pub(super) fn repose(&mut self, change: fn(Pose) -> Pose) {
        let Some(hand) = self.tool.hand else { return };
        let next = change(self.tool.poses[hand.piece]);
        if self.document().poses().any(|pose| pose == next) {
            self.tool.poses[hand.piece] = next;
            self.tool.hand = Some(Hand { grip: middle(&self.posed(hand.piece)), ..hand });
        }
    }

    pub(super) fn posed(&self, piece: usize) -> Shape {
        self.tool.poses[piece].of(&self.document().pieces[piece].shape)
    }

    /// Says whether a press has anything to do, and in Play takes hold of a piece.
    pub(super) fn take_hold(&mut self, touch: &Touch) -> bool {
        let Some(cell) = touch.spot.cell else { return false };
        let is_right_button = touch.modifiers.erases;
        match self.mode {
            Mode::Set => true,
            Mode::Solutions => !is_right_button && self.solved().placement_at(cell).is_some(),
            Mode::Play => {
                // The keyboard lays a piece exactly where it hovers.
                if !self.cursor.is_shown {
                    self.regrip(cell);
                }
                self.lift(cell, !is_right_button);
                if is_right_button {
                    self.repose(Pose::turned);
                }
                self.tool.hand.is_some()
            }
        }
    }

    /// Lifts the player's piece at `cell`, unless a piece is held already.
    fn lift(&mut self, cell: Point, is_fresh: bool) {
        if self.tool.hand.is_some() {
            return;
        }
        let document = self.in_play();
        let lifted = document.placement_at(cell).filter(|lying| document.placed.contains(lying));
        if let Some(Placement { piece, pose, at, .. }) = lifted {
            self.tool.poses[piece] = pose;
            let grip = Point::new(cell.x - at.x, cell.y - at.y);
            self.tool.hand = Some(Hand { piece, grip, lifted, is_fresh });
        }
    }

    /// A piece that hovers at `cell` is taken hold of as it lies, and does not jump. A finger cannot
    /// hover, so a piece from elsewhere comes so that it fits.
    fn regrip(&mut self, cell: Point) {
        let pieces = &self.document().pieces;
        let grip = match self.held().filter(|held| held.cells(pieces).contains(&cell)) {
            Some(held) => Some(Point::new(cell.x - held.at.x, cell.y - held.at.y)),
            None => self.grip_that_fits(cell),
        };
        if let (Some(grip), Some(hand)) = (grip, &mut self.tool.hand) {
            hand.grip = grip;
        }
    }

    /// The most central cell of the held piece that can lie on `target`, with the rest fitting.
    fn grip_that_fits(&self, target: Point) -> Option<Point> {
        let (shape, free) = (self.posed(self.tool.hand?.piece), uncovered(&self.in_play()));
        let fits = |grip: &Point| {
            let (dx, dy) =
                (target.x as isize - grip.x as isize, target.y as isize - grip.y as isize);
            let is_free = |own: Point| own.offset(dx, dy).and_then(|cell| free.get(cell));
            shape.cells().all(|own| is_free(own) == Some(true))
        };
        most_central(&shape, shape.cells().filter(fits))
    }

    /// A tap that picked a piece up leaves it held, and so does a drop where it does not fit.
    pub(super) fn let_go(&mut self, draft: &mut Document, is_drag: bool) {
        let Some(hand) = &mut self.tool.hand else { return };
        let lifted = hand.lifted;
        if std::mem::take(&mut hand.is_fresh) && !is_drag {
            return;
        }
        if let Some(laid) = self.with_held_laid() {
            if self.held() != lifted {
                // Laying the first piece is what makes a region somebody's puzzle.
                (draft.placed, draft.puzzle) = (laid.placed, true);
            }
            self.tool.hand = None;
        } else if self.cursor.cell.is_none() {
            self.put_away(draft);
        }
    }

    /// Where the held piece hovers. It is kept on the board, however near the edge the cursor is.
    pub(super) fn held(&self) -> Option<Placement> {
        let (Hand { piece, grip, .. }, cursor) = (self.tool.hand?, self.cursor.cell?);
        let (shape, region) = (self.posed(piece), &self.document().region);
        let x = cursor.x.saturating_sub(grip.x).min(region.width().saturating_sub(shape.width()));
        let y = cursor.y.saturating_sub(grip.y).min(region.height().saturating_sub(shape.height()));
        Some(Placement::new(piece, self.tool.poses[piece], Point::new(x, y)))
    }

    /// The document with the held piece laid where it hovers, if it fits there.
    pub(super) fn with_held_laid(&self) -> Option<Document> {
        let mut next = self.in_play();
        next.placed.push(self.held()?);
        next.validate().is_ok().then_some(next)
    }
}

fn middle(shape: &Shape) -> Point {
    most_central(shape, shape.cells()).unwrap_or_default()
}

/// The one of `cells` that is nearest the centre of `shape`.
fn most_central(shape: &Shape, cells: impl Iterator<Item = Point>) -> Option<Point> {
    let off_center = |place: usize, length: usize| (2 * place + 1).abs_diff(length).pow(2);
    let distance =
        |cell: &Point| off_center(cell.x, shape.width()) + off_center(cell.y, shape.height());
    cells.min_by_key(distance)
}
