//! Pictures of any link.
