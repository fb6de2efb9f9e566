//! The Tiling tool.
