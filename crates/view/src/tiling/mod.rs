//! The Tiling tool. It gives `pub fn picture(&Document) -> Result<Picture, Error>`.
