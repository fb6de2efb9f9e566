//! Tiling puzzles as the cards of a handout.

mod card;
mod deck;

pub use card::{Card, CardWords};
pub use deck::{CardSize, Deck};
