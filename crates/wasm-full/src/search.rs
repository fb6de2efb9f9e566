//! Triggers, the puzzle solver and the composer.
