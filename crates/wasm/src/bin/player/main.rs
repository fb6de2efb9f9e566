//! All that it takes to watch a chain or a game that a post gives by its CODE.

#![cfg_attr(target_family = "wasm", no_main)]

mod watching;

use wasm_bindgen::prelude::*;

popomino_wasm::module!(small);
