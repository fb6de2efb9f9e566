//! The Shapes tool. It gives `pub fn picture(&Document) -> Result<Picture, Error>`.
