//! The WebAssembly module that every widget downloads: links, and all that it takes to show and
//! edit a chain. It is built for size. Internal to Popomino.

mod chain;
mod editing;
mod editor;
mod link;
mod plain;

/// Kilobytes smaller than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
