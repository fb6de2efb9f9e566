//! The long work of Shapes: counts, facets, worksheets, and why a shape tiles the plane.

#![cfg_attr(target_family = "wasm", no_main)]

mod count;
mod facets;

use wasm_bindgen::prelude::*;

popomino_wasm::module!();
