//! Other sites' links.

use js_sys::Array;
use popomino_bridge::{Thrown, message_to_js, object};
use popomino_core::chain::Document;
use popomino_core::chain::sites::{self, Site, SiteError};
use wasm_bindgen::prelude::*;

/// The CODE for another site's link.
#[wasm_bindgen(js_name = importLink)]
pub fn import_link(link: &str) -> Result<String, Thrown> {
    Ok(sites::import(link)?.to_code())
}

/// A chain CODE as a link for `site`, which is `ishikawa`, `pon2`, `nexus` or `puyop`.
#[wasm_bindgen(
    js_name = exportLink,
    unchecked_return_type = "{url: string, losses: {code: string, facts: Record<string, string | number>, message: string}[]}"
)]
pub fn export_link(code: &str, site: &str) -> Result<JsValue, Thrown> {
    let site = Site::from_name(site).ok_or(SiteError::Unknown)?;
    let export = sites::export(&Document::from_code(code)?, site)?;
    let losses: Array = export.losses.iter().map(|loss| message_to_js(loss)).collect();
    Ok(object(&[("url", &JsValue::from(export.url)), ("losses", &losses)]))
}
