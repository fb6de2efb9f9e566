//! An address, taken apart.

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::SiteError;

/// The parts of a link, percent-decoded. The scheme, `www.` and the fragment are dropped.
pub(super) struct Address {
    pub host: String,
    /// Without its first slash.
    pub path: String,
    query: Option<String>,
    parameters: Vec<(String, String)>,
}

impl Address {
    pub fn new(link: &str) -> Self {
        let link: String = link.split_ascii_whitespace().collect();
        let link = link.split('#').next().unwrap_or_default().replace("&amp;", "&");
        let (page, query) = match link.split_once('?') {
            Some((page, query)) => (page, Some(percent_decoded(query))),
            None => (link.as_str(), None),
        };
        // A web archive's address ends in the original one.
        let page = page.rsplit("://").next().unwrap_or_default().trim_start_matches('/');
        let (host, path) = page.split_once('/').unwrap_or((page, ""));
        let host = host.split(':').next().unwrap_or_default().to_ascii_lowercase();
        let host = host.strip_prefix("www.").unwrap_or(&host).to_owned();
        // These come from the decoded query, since a link in a link has its `=` and `&` escaped.
        let parameters = form_urlencoded::parse(query.as_deref().unwrap_or_default().as_bytes());
        let parameters = parameters.into_owned().collect();
        Self { host, path: percent_decoded(path), query, parameters }
    }

    /// The query, without what social sites add to it to follow their readers.
    pub fn bare_query(&self) -> Option<&str> {
        let first = self.query.as_deref()?.split('&').next()?;
        // Rebuilding a query turns a bare word into a key with no value.
        Some(first.strip_suffix('=').unwrap_or(first))
    }

    /// The value of `name` in the query, which is empty if the name stands alone.
    pub fn parameter(&self, name: &str) -> Result<Option<&str>, SiteError> {
        let named = self.parameters.iter().filter(|(key, _)| key == name);
        let value = named.map(|(_, value)| value.as_str()).at_most_one();
        value.map_err(|_| SiteError::Repeated { name: name.to_owned() })
    }
}

/// Drops the full stop of a sentence that ends in a link. Only for sites that never write a dot.
pub(super) fn without_full_stop(text: &str) -> &str {
    text.strip_suffix('.').unwrap_or(text)
}

fn percent_decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}
