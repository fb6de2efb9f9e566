//! The 128-bit engine. It takes the standard board with colours, nuisance and hard pieces, and
//! records nothing.

mod bits;
mod engine;
mod field;
mod joins;
#[cfg(test)]
mod tests;

pub(super) use bits::{Bits, HEIGHT, WIDTH, at_least};
pub(super) use engine::Simd;
pub use field::Field;
