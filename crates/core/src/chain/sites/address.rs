//! An address, taken apart.

use super::SiteError;

/// The parts of a link, percent-decoded. The scheme, `www.` and the fragment are dropped.
pub(super) struct Address {
    host: String,
    path: String,
    query: Option<String>,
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
        Self { host, path: percent_decoded(path), query }
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    /// The path, without its first slash.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The query, without what social sites add to it to follow their readers.
    pub fn bare_query(&self) -> Option<&str> {
        let first = self.query.as_deref()?.split('&').next()?;
        // Rebuilding a query turns a bare word into a key with no value.
        Some(first.strip_suffix('=').unwrap_or(first))
    }

    /// The value of `name` in the query, which is empty if the name stands alone.
    pub fn parameter(&self, name: &str) -> Result<Option<&str>, SiteError> {
        let parameters = self.query.iter().flat_map(|query| query.split('&'));
        let pairs = parameters.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let mut values = pairs.filter(|&(key, _)| key == name).map(|(_, value)| value);
        match (values.next(), values.next()) {
            (value, None) => Ok(value),
            _ => Err(SiteError::Repeated { name: name.to_owned() }),
        }
    }
}

/// Drops the full stop of a sentence that ends in a link. Only for sites that never write a dot.
pub(super) fn without_full_stop(text: &str) -> &str {
    text.strip_suffix('.').unwrap_or(text)
}

fn percent_decoded(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let Some((&byte, after)) = rest.split_first() {
        let escaped = after.first_chunk().filter(|_| byte == b'%').and_then(hex_byte);
        bytes.push(escaped.unwrap_or(byte));
        rest = if escaped.is_some() { &after[2..] } else { after };
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn hex_byte(digits: &[u8; 2]) -> Option<u8> {
    let [high, low] = digits.map(|digit| char::from(digit).to_digit(16));
    u8::try_from(high? * 16 + low?).ok()
}
