//! Where a field is in a picture.

use serde::{Serialize, Serializer};

use crate::chain::Board;

pub(super) const COLUMNS: usize = Board::STANDARD_SIZE.0;
pub(super) const ROWS: usize = Board::STANDARD_SIZE.1;

/// A rectangle around a field's 6 × 12 cells, in pixels. It may reach past the picture's edge.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Serialize for Frame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y, self.width, self.height]
            .map(|pixels| pixels.round() as i32)
            .serialize(serializer)
    }
}

/// A way to adjust a frame: how far its left, top, right and bottom sides go.
type Nudge = [f32; 4];

const NUDGES: [Nudge; 6] = [
    [1.0, 0.0, 1.0, 0.0],
    [0.0, 1.0, 0.0, 1.0],
    [1.0, 0.0, 0.0, 0.0],
    [0.0, 0.0, 1.0, 0.0],
    [0.0, 2.0, 0.0, 0.0],
    [0.0, 0.0, 0.0, 1.0],
];

impl Frame {
    pub(super) fn cell_width(self) -> f32 {
        self.width / COLUMNS as f32
    }

    pub(super) fn cell_height(self) -> f32 {
        self.height / ROWS as f32
    }

    pub(super) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Games draw cells nearly square, and a video may stretch them from 4:3 to 16:9.
    pub(super) fn has_likely_shape(self) -> bool {
        (0.78..1.4).contains(&(self.cell_width() / self.cell_height()))
    }

    /// How many of its rows lie above `bounds`, or too far so to be read.
    pub(super) fn rows_above(self, bounds: Self) -> usize {
        (((bounds.y - self.y) / self.cell_height() + 0.65) as usize).min(ROWS - 1)
    }

    /// The frame with its left, top, right and bottom sides moved by so many cells.
    pub(super) fn nudged(self, [left, top, right, bottom]: Nudge) -> Self {
        Self {
            x: self.x + left * self.cell_width(),
            y: self.y + top * self.cell_height(),
            width: self.width + (right - left) * self.cell_width(),
            height: self.height + (bottom - top) * self.cell_height(),
        }
    }

    pub(super) fn moved(self, columns: f32, rows: f32) -> Self {
        self.nudged([columns, rows, columns, rows])
    }

    pub(super) fn grown(self, cells: f32) -> Self {
        self.nudged([-cells, -cells, cells, cells])
    }

    /// How far the furthest side is from that of `other`, in cells.
    pub(super) fn distance(self, other: Self) -> f32 {
        let across = (self.x - other.x).abs().max((self.right() - other.right()).abs());
        let down = (self.y - other.y).abs().max((self.bottom() - other.bottom()).abs());
        (across / self.cell_width()).max(down / self.cell_height())
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Nudges the frame for as long as `worth` grows, by each of `steps` in turn.
    pub(super) fn climbed(mut self, steps: &[f32], worth: impl Fn(Self) -> f32) -> Self {
        const MOST_ROUNDS: usize = 4;
        let mut best = worth(self);
        for &step in steps {
            for _ in 0..MOST_ROUNDS {
                let before = best;
                for nudge in NUDGES {
                    let tries =
                        [step, -step].map(|step| self.nudged(nudge.map(|side| side * step)));
                    let mut rated = tries.into_iter().map(|frame| (frame, worth(frame)));
                    (self, best) = rated.find(|tried| tried.1 > best).unwrap_or((self, best));
                }
                if best <= before {
                    break;
                }
            }
        }
        self
    }
}
