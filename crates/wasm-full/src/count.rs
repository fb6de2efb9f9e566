//! Counting polyominoes.
