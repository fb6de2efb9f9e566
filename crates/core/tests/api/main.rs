//! The crate as other crates use it. One binary compiles sooner than several.

mod chain_link;
mod chain_play;
mod chain_rules;
mod pasted;
mod text;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Config::default() }
}
