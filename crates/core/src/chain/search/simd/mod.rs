//! The 128-bit engine. It takes boards up to the standard size on which groups of four pop, and
//! records nothing.

mod bits;
mod engine;
mod field;
mod joins;
mod terrain;
#[cfg(test)]
mod tests;
mod volley;

pub(super) use bits::{Bits, CELLS, HEIGHT, WIDTH};
pub(super) use engine::Simd;
pub use field::Field;
pub(super) use terrain::Custom;
pub use volley::{Shot, Volley};
