//! Other sites' links.
