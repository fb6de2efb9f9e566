//! Searches over boards: triggers, puzzles and composed chains.
