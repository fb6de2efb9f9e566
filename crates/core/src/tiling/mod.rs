//! Filling a region with polyominoes.
