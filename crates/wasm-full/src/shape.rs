//! The Shapes tool.
