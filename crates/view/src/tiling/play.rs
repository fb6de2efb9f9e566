//! Picking pieces up, turning them and laying them.

use popomino_core::shape::Shape;
use popomino_core::tiling::{Document, Placement, Pose};
use popomino_core::{Grid, Point};

use super::{Editor, Mode};

/// The piece that follows the cursor. Its pose is the one that it has in the tray.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    pub piece: usize,
    /// The cell of its bounding box that is under the cursor.
    grip: Point,
    /// Whether the press that picked it up is still going on.
    is_fresh: bool,
}

impl Editor {
    /// Picks a piece from the tray, and says whether one was left.
    pub fn take(&mut self, piece: usize) -> bool {
        self.put_away();
        let is_left = piece < self.poses.len() && copies_left(self.present(), piece) != Some(0);
        if is_left && self.mode == Mode::Play {
            self.hand = Some(Hand { piece, grip: middle(&self.posed(piece)), is_fresh: true });
        }
        self.hand.is_some()
    }

    /// Picks the next piece that is left, after the one held.
    pub fn take_next(&mut self) {
        let (first, count) = (self.hand.map_or(0, |hand| hand.piece + 1), self.poses.len());
        if (first..first + count).any(|piece| self.take(piece % count)) {
            self.let_go(false);
        }
    }

    /// Sends the held piece to the tray.
    pub fn put_away(&mut self) {
        self.hand = None;
        self.history.close_step();
    }

    pub fn turn(&mut self) {
        self.repose(Pose::turned);
    }

    pub fn flip(&mut self) {
        if self.present().flip {
            self.repose(Pose::flipped);
        }
    }

    fn repose(&mut self, change: fn(Pose) -> Pose) {
        let Some(hand) = self.hand else { return };
        self.poses[hand.piece] = change(self.poses[hand.piece]);
        self.hand = Some(Hand { grip: middle(&self.posed(hand.piece)), ..hand });
    }

    pub(super) fn posed(&self, piece: usize) -> Shape {
        self.poses[piece].of(&self.present().pieces[piece].shape)
    }

    /// Lifts the player's piece at `cell`, unless a piece is held already.
    pub(super) fn grab(&mut self, cell: Point) -> bool {
        let mut next = self.present().clone();
        let lying = next.placement_at(cell).filter(|placement| next.placed.contains(placement));
        if let Some(lifted) = lying.filter(|_| self.hand.is_none()) {
            next.placed.retain(|&other| other != lifted);
            self.history.extend(next);
            self.poses[lifted.piece] = lifted.pose;
            let grip = Point::new(cell.x - lifted.at.x, cell.y - lifted.at.y);
            self.hand = Some(Hand { piece: lifted.piece, grip, is_fresh: true });
        }
        self.hand.is_some()
    }

    /// Moves the cursor to a press on `cell`. A piece that hovers there is taken hold of as it lies,
    /// and does not jump. A finger cannot hover, so a piece from elsewhere comes so that it fits.
    pub fn regrip(&mut self, cell: Point) {
        let pieces = &self.present().pieces;
        let grip = match self.held().filter(|held| held.cells(pieces).contains(&cell)) {
            Some(held) => Some(Point::new(cell.x - held.at.x, cell.y - held.at.y)),
            None => self.grip_that_fits(cell),
        };
        if let (Some(grip), Some(hand)) = (grip, &mut self.hand) {
            hand.grip = grip;
        }
        self.point_at(Some(cell));
    }

    /// The most central cell of the held piece that can lie on `target`, with the rest fitting.
    fn grip_that_fits(&self, target: Point) -> Option<Point> {
        let (shape, free) = (self.posed(self.hand?.piece), uncovered(self.present()));
        let fits = |grip: &Point| {
            let (dx, dy) =
                (target.x as isize - grip.x as isize, target.y as isize - grip.y as isize);
            let is_free = |own: Point| own.offset(dx, dy).and_then(|cell| free.get(cell));
            shape.cells().all(|own| is_free(own) == Some(true))
        };
        most_central(&shape, shape.cells().filter(fits))
    }

    /// A tap that picked a piece up leaves it held, and so does a drop where it does not fit.
    pub(super) fn let_go(&mut self, was_dragged: bool) {
        let Some(hand) = &mut self.hand else { return };
        if std::mem::take(&mut hand.is_fresh) && !was_dragged {
            return;
        }
        if let Some(next) = self.with_held_laid() {
            self.history.extend(next);
            self.put_away();
        } else if self.cursor.is_none() {
            self.put_away();
        }
    }

    /// Where the held piece hovers. It is kept on the board, however near the edge the cursor is.
    pub(super) fn held(&self) -> Option<Placement> {
        let (Hand { piece, grip, .. }, cursor) = (self.hand?, self.cursor?);
        let (shape, region) = (self.posed(piece), &self.present().region);
        let x = cursor.x.saturating_sub(grip.x).min(region.width().saturating_sub(shape.width()));
        let y = cursor.y.saturating_sub(grip.y).min(region.height().saturating_sub(shape.height()));
        Some(Placement::new(piece, self.poses[piece], Point::new(x, y)))
    }

    /// The document with the held piece laid where it hovers, if it fits there.
    pub(super) fn with_held_laid(&self) -> Option<Document> {
        let mut next = self.present().clone();
        next.placed.push(self.held()?);
        next.validate().is_ok().then_some(next)
    }
}

/// How many copies of a piece are not in the region. `None` if it comes in any number.
pub(super) fn copies_left(document: &Document, piece: usize) -> Option<usize> {
    let laid = document.placements().filter(|placement| placement.piece == piece).count();
    Some(document.pieces[piece].supply.limit()? - laid)
}

/// The cells of the region on which no piece lies.
pub(super) fn uncovered(document: &Document) -> Grid<bool> {
    let mut cells = document.region.clone();
    for cell in document.placements().flat_map(|laid| laid.cells(&document.pieces)) {
        cells[cell] = false;
    }
    cells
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
