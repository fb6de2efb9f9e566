//! The crate as other crates use it. One binary compiles sooner than four.

mod chain_link;
mod chain_play;
mod chain_rules;
mod pasted;
mod text;
