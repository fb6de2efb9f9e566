//! Chains, and the lessons that are mostly made of them: their editors and their text.

#![cfg_attr(target_family = "wasm", no_main)]

mod editor;
mod lesson;
#[path = "../player/watching.rs"]
mod watching;

use popomino_core::internal::input::OnlyChains;
use wasm_bindgen::prelude::*;

popomino_wasm::module!(small);
popomino_wasm::export_reader!(OnlyChains);
