//! Where a board can be set off.

use popomino_bridge::{Thrown, to_js};
use popomino_core::chain::search::{self, Trigger};
use popomino_core::chain::{Document, Game};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct TriggerData {
    pieces: Vec<PieceData>,
    chains: usize,
    reachable: bool,
}

#[derive(Serialize)]
struct PieceData {
    x: usize,
    y: usize,
    color: char,
}

impl From<Trigger> for TriggerData {
    fn from(trigger: Trigger) -> Self {
        let pieces = trigger.pieces.iter();
        let pieces =
            pieces.map(|(at, color)| PieceData { x: at.x, y: at.y, color: color.letter() });
        Self { pieces: pieces.collect(), chains: trigger.chains, reachable: trigger.reachable }
    }
}

/// The best places to add one or two pieces: to the painted board, or after the moves of a game.
#[wasm_bindgen(
    js_name = findTriggers,
    unchecked_return_type = "{pieces: {x: number, y: number, color: string}[], chains: number, reachable: boolean}[]"
)]
pub fn find_triggers(code: &str) -> Result<JsValue, Thrown> {
    let document = Document::from_code(code)?;
    let game = Game::new(&document);
    let board = if game.turns.is_empty() { &document.board } else { game.end() };
    let triggers = search::triggers(board, &document.rules);
    Ok(to_js(&triggers.into_iter().map(TriggerData::from).collect::<Vec<_>>()))
}
