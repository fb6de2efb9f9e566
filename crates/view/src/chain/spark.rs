//! The one piece that would fire a still board. The core's `triggers` searches for pairs too.

use popomino_core::Point;
use popomino_core::chain::{Cell, Color, Document, Trace};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Spark {
    #[serde(skip)]
    pub point: Point,
    /// Its colour's letter.
    pub color: char,
    /// The length of the chain that it starts.
    pub chains: usize,
}

impl Spark {
    /// The piece that starts the longest chain. A board that would fall or pop anyway has none.
    pub fn find(Document { board, rules, .. }: &Document) -> Option<Self> {
        let chain_length = |board| Trace::new(board, rules).steps.len();
        if !board.falls().is_empty() || chain_length(board.clone()) > 0 {
            return None;
        }
        let mut best: Option<Self> = None;
        for column in 0..board.width() {
            for color in Color::ALL {
                let mut fired = board.clone();
                let Some(point) = fired.stack(column, Cell::Color(color)) else { break };
                let chains = chain_length(fired);
                if chains > best.map_or(0, |best| best.chains) {
                    best = Some(Self { point, color: color.letter(), chains });
                }
            }
        }
        best
    }

    pub fn cell(self) -> Cell {
        Cell::from_letter(self.color).unwrap_or_default()
    }

    /// `document` with the piece in its place.
    pub fn added_to(self, document: &Document) -> Document {
        let mut fired = document.clone();
        fired.board[self.point] = self.cell();
        fired.waits = false;
        fired
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spark(rows: &str) -> Option<Spark> {
        Spark::find(&Document::new(rows.parse().unwrap()))
    }

    #[test]
    fn the_longest_chain_wins() {
        let green = Spark { point: Point::new(0, 9), color: 'G', chains: 3 };
        assert_eq!(spark("GRY...\nGGRY..\nRRYY.."), Some(green));
        assert_eq!(spark(".....G\n....GR\nBBBGGR\nYYPYPR").map(|it| it.chains), Some(1));
    }

    #[test]
    fn a_board_that_moves_by_itself_or_needs_two_pieces_has_none() {
        for rows in ["RRRR..\nGGG...", "RRR...\n......", "RR...."] {
            assert_eq!(spark(rows), None, "{rows}");
        }
    }
}
