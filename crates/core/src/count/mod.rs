//! Counting polyominoes without listing them.
