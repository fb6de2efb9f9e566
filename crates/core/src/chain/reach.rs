//! Where a pair can be steered, and when the game is lost.

use std::ops::Range;

use super::{Board, Direction, Placement, Rules, Scoring};
use crate::Point;

impl Board {
    /// The column in which pairs enter: the third on the standard board.
    pub fn entry_column(&self) -> usize {
        (self.width() - 1) / 2
    }

    /// The cells that end the game when one is filled after a chain. Fever has two.
    pub fn death_squares(&self, rules: &Rules) -> impl Iterator<Item = Point> + use<> {
        let count = if rules.scoring() == Scoring::Fever { 2 } else { 1 };
        let row = self.hidden();
        (self.entry_column()..self.width()).take(count).map(move |x| Point::new(x, row))
    }

    /// Whether a death square is filled.
    pub fn is_dead(&self, rules: &Rules) -> bool {
        self.death_squares(rules).any(|square| !self[square].is_empty())
    }

    /// Whether a player could steer a pair to `placement`, past the columns in the way.
    pub fn can_reach(&self, placement: Placement) -> bool {
        let open = self.open_columns();
        if !open.contains(&placement.column) || !open.contains(&placement.child_column()) {
            return false;
        }
        let (_, visible, _) = self.size();
        placement.direction != Direction::Down || self.column_height(placement.column) < visible
    }

    /// The columns over which a pair can be held.
    pub(super) fn open_columns(&self) -> Range<usize> {
        let (width, visible, hidden) = self.size();
        let entry = self.entry_column();
        let open = self.columns_lower_than(visible);
        // A kick off a nearly full column, or off two walls, lifts the pair over a full column.
        let has_step = open.clone().any(|x| self.column_height(x) + 1 == visible);
        let is_walled_in = open == (entry..entry + 1) && entry > 0 && entry + 1 < width;
        if hidden > 0 && (has_step || is_walled_in) {
            return self.columns_lower_than(visible + 1);
        }
        open
    }

    /// The run of columns around the entry that are all lower than `height`.
    fn columns_lower_than(&self, height: usize) -> Range<usize> {
        let entry = self.entry_column();
        let is_wall = |&x: &usize| self.column_height(x) >= height;
        let start = (0..entry).rev().find(is_wall).map_or(0, |wall| wall + 1);
        let end = (entry + 1..self.width()).find(is_wall).unwrap_or(self.width());
        start..end
    }
}
