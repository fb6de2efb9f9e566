//! How a handout's cards lie on the page. All have cells of one size, so one set of pieces will do.

use popomino_core::tiling::{Document, Freedom, Piece, Supply};
use serde::Deserialize;
use ts_rs::TS;

use super::card::Card;
use crate::paper::MILLIMETRE;
use crate::tiling::print::{self, LINE, PrintError, board, piece_pages, pieces_to_cut};
use crate::{Position, Scene};

/// The columns and rows that a page may be parted into.
const GRIDS: [(usize, usize); 6] = [(2, 3), (1, 6), (2, 2), (1, 4), (1, 2), (1, 1)];
/// Smaller cells are hard to pencil on, so fewer cards go on a page.
const SMALLEST_CELL: f32 = 5.0 * MILLIMETRE;
const LARGEST_CELL: f32 = 14.0 * MILLIMETRE;
const LEAST_MILLIMETRES: usize = 5;
/// Letter without its margins. Ten cells of an inch just fit.
const TALLEST: f32 = 980.0;
/// Between two cards, and between the parts of one.
const GAP: f32 = 16.0;
const PADDING: f32 = 8.0;
/// Words beside a board are cramped, so they go there only for cells this many times as large.
const GAIN_BESIDE: f32 = 1.2;
/// The least room for the pieces to place: under the board, or beside it.
const TRAY_HEIGHT: f32 = 76.0;
const TRAY_WIDTH: f32 = 96.0;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CardSize {
    /// So many cards to a page, or fewer if their cells would be too small or there are no more.
    PerPage(usize),
    /// One to a page, with cells of this size.
    Millimetres(f32),
}

impl Default for CardSize {
    fn default() -> Self {
        Self::PerPage(6)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Deck {
    /// The width and height of a card, with its gap.
    size: Position,
    /// Whether the words and the pieces stand beside the board, and not above and below it.
    is_beside: bool,
    /// Whether the boards lie on their sides.
    is_turned: bool,
    side: f32,
}

impl Deck {
    pub fn new(cards: &[Card], size: CardSize, page: Position) -> Result<Self, PrintError> {
        match size {
            CardSize::Millimetres(cell) if !cards.is_empty() => Self::to_scale(cards, cell, page),
            CardSize::Millimetres(_) => Ok(Self::parted(cards, 1, page)),
            CardSize::PerPage(count) => {
                Ok(Self::parted(cards, count.min(cards.len().next_multiple_of(2)), page))
            }
        }
    }

    fn parted(cards: &[Card], count: usize, page: Position) -> Self {
        let grids = GRIDS.into_iter().filter(|(columns, rows)| columns * rows == count);
        let decks = grids.flat_map(|(columns, rows)| {
            let size = Position::new(page.x / columns as f32, (page.y / rows as f32).floor());
            [false, true].map(|is_beside| Self::fitted(cards, size, is_beside, false))
        });
        let usable = decks.filter(|deck| deck.side >= SMALLEST_CELL || count == 1);
        let usable = usable.map(|deck| Self { side: deck.side.clamp(1.0, LARGEST_CELL), ..deck });
        let worth = |deck: Self| if deck.is_beside { deck.side / GAIN_BESIDE } else { deck.side };
        let best = usable.reduce(|best, deck| if worth(deck) > worth(best) { deck } else { best });
        best.unwrap_or_else(|| Self::parted(cards, count.clamp(2, 7) - 1, page))
    }

    fn to_scale(cards: &[Card], millimetres: f32, page: Position) -> Result<Self, PrintError> {
        let may_turn = cards.iter().all(|card| card.puzzle.freedom() != Freedom::AsGiven);
        let whole_sheet = Position::new(page.x, TALLEST);
        let ways = [(page, false, false), (page, false, may_turn)].into_iter();
        let ways = ways.chain([(whole_sheet, true, false), (whole_sheet, true, may_turn)]);
        let mut decks =
            ways.map(|(size, beside, turned)| Self::fitted(cards, size, beside, turned));
        let side = millimetres * MILLIMETRE;
        let limit = decks.clone().map(|deck| deck.side).fold(0.0, f32::max) / MILLIMETRE;
        let deck = decks.find(|deck| deck.side >= side && millimetres >= LEAST_MILLIMETRES as f32);
        let refusal = PrintError::CellSize { least: LEAST_MILLIMETRES, limit: limit as usize };
        deck.map(|deck| Self { side, ..deck }).ok_or(refusal)
    }

    /// With the largest cells that all the cards have room for.
    fn fitted(cards: &[Card], size: Position, is_beside: bool, is_turned: bool) -> Self {
        let deck = Self { size, is_beside, is_turned, side: 0.0 };
        let sides = cards.iter().map(|card| deck.largest_side(card));
        Self { side: sides.fold(f32::MAX, f32::min), ..deck }
    }

    fn largest_side(self, card: &Card) -> f32 {
        let (mut width, mut height) = (self.size.x - GAP, self.size.y - GAP);
        if self.is_beside {
            width -= TRAY_WIDTH + PADDING;
            if card.header(TRAY_WIDTH).height > height - TRAY_HEIGHT {
                return 0.0;
            }
        } else {
            height -= card.header(width).height + PADDING + TRAY_HEIGHT;
        }
        let (across, down) = if self.is_turned { (height, width) } else { (width, height) };
        let Document { region, pieces, .. } = &card.puzzle;
        let across = (across - 2.0 * LINE) / region.width() as f32;
        let side = across.min((down - 2.0 * LINE) / region.height() as f32);
        pieces.iter().map(|piece| print::side_on_page(piece.shape.grid())).fold(side, f32::min)
    }

    pub fn scene(self, card: &Card) -> Scene {
        let mut scene = Scene::new(self.size.x, self.size.y);
        let board = board(&card.puzzle, self.side);
        let board = if self.is_turned { board.turned() } else { board };
        let left = if self.is_beside { board.width + PADDING } else { 0.0 };
        let width = self.size.x - GAP - left;
        let header = card.header(width);
        let (board_top, tray_top) = match self.is_beside {
            true => (0.0, header.height + PADDING),
            false => (header.height, header.height + board.height + PADDING),
        };
        let tray = card.tray(width - LINE, self.size.y - GAP - tray_top);
        scene.place(header, Position::new(left, 0.0));
        scene.place(board, Position::new(0.0, board_top));
        scene.place(tray, Position::new(left + LINE, tray_top));
        scene
    }

    /// Pages with as many copies of each piece as any one card needs. Where they take only part of
    /// a page that is `height` high, it has sets for several pupils.
    pub fn pieces(self, cards: &[Card], height: f32) -> Result<Vec<Scene>, PrintError> {
        // If any card forbids turning, the pieces show which way is up.
        let strictest = cards.iter().max_by_key(|card| card.puzzle.freedom() == Freedom::AsGiven);
        let Some(strictest) = strictest else { return Ok(Vec::new()) };
        let mut copies: Vec<Piece> = Vec::new();
        for Card { puzzle, solved, .. } in cards {
            let mut unclaimed = copies.clone();
            for index in pieces_to_cut(solved)? {
                let mut piece = puzzle.pieces[index].clone();
                piece.supply = Supply::Any;
                match unclaimed.iter().position(|copy| *copy == piece) {
                    Some(known) => drop(unclaimed.swap_remove(known)),
                    None => copies.push(piece),
                }
            }
        }
        copies.sort_by_key(|piece| piece.shape.height());
        let (mut all, indices) = (strictest.puzzle.clone(), Vec::from_iter(0..copies.len()));
        all.pieces = copies;
        let mut pages = piece_pages(&all, &indices, self.side);
        if let [only] = &mut pages[..] {
            repeat(only, height);
        }
        Ok(pages)
    }
}

/// Repeats what is on `page` for as long as it stays within `height`, with a line to cut along.
fn repeat(page: &mut Scene, height: f32) {
    let set = page.clone();
    while page.height + 2.0 * GAP + set.height <= height {
        let left = Position::new(0.0, page.height + GAP);
        page.line(left, left.moved(page.width, 0.0), print::RULE);
        page.place(set.clone(), left.moved(0.0, GAP));
        page.height += 2.0 * GAP + set.height;
    }
}
