//! Reading grids from text, however it was saved or typed.
