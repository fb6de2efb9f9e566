//! One module for each subcommand, with its `Args` and `run`.

pub mod chain;
pub mod coach;
pub mod compose;
pub mod count;
pub mod cut;
pub mod deal;
pub mod link;
pub mod make;
pub mod render;
pub mod scan;
pub mod shapes;
pub mod solve;
pub mod stress;
pub mod tile;
