//! Other sites' links.

use js_sys::Array;
use popomino_bridge::{Thrown, object};
use popomino_core::chain::Document;
use popomino_core::chain::sites::{self, Site, SiteError};
use wasm_bindgen::prelude::*;

use crate::text::{notes_to_js, reading};

/// The CODE for another site's link, and what was left out of it.
#[wasm_bindgen(
    js_name = readSiteLink,
    unchecked_return_type = "{codes: string[], notes: {code: string, message: string}[]}"
)]
pub fn read_site_link(link: &str) -> Result<JsValue, Thrown> {
    let import = sites::import(link)?;
    Ok(reading(import.document.to_code(), &import.losses))
}

/// A chain CODE as a link for `site`, which is `ishikawa`, `pon2`, `nexus` or `puyop`.
#[wasm_bindgen(
    js_name = exportLink,
    unchecked_return_type = "{url: string, losses: {code: string, facts: Record<string, string | number>, message: string}[]}"
)]
pub fn export_link(code: &str, site: &str) -> Result<JsValue, Thrown> {
    let site = Site::from_name(site).ok_or(SiteError::Unknown)?;
    let export = sites::export(&Document::from_code(code)?, site)?;
    let losses = Array::from_iter(notes_to_js(&export.losses));
    Ok(object(&[("url", &export.url.into()), ("losses", &losses)]))
}
