//! Texts that hold more than one link.

use super::Input;
use super::envelope::checked_content;
use super::input::{NARROWEST_WRAP, WIKI_TAG, ends_address, is_address};

/// A shorter word among others is more likely an ordinal or a measure than a damaged CODE.
const SHORTEST_DAMAGED: usize = 8;

/// Every link in `text`, in order: ours as CODEs, which may be damaged, and any other address. Each
/// is one link to [`Input::classify`]. A grid has none.
///
/// Snippets and Markdown repeat a link. So it counts once if it is repeated on its line, or in markup
/// that has no other.
pub(crate) fn links_in(text: &str) -> Vec<String> {
    let first = match Input::classify(text) {
        Input::Code(code) => code,
        Input::Site(link) => link.to_owned(),
        Input::Text(_) => return Vec::new(),
    };
    let mut links = Vec::new();
    for line in unwrapped_lines(text) {
        let mut found = links_on(&line);
        found.dedup();
        links.append(&mut found);
    }
    let is_markup = text.contains("](") || text.contains("href=") || text.contains("src=");
    let is_repeated = is_markup && links.iter().all(|link| *link == links[0]);
    if links.len() < 2 || is_repeated { vec![first] } else { links }
}

/// The lines of `text`, with the links that a mail program has broken put together.
fn unwrapped_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut was_full = false;
    for line in text.lines() {
        let is_rest = !line.contains(ends_address) && !is_address(line) && !is_intact(line);
        let is_in_tag = |above: &str| above.starts_with(WIKI_TAG) && !above.ends_with("chain>");
        match lines.last_mut() {
            Some(above) if (was_full && is_rest) || is_in_tag(above) => above.push_str(line.trim()),
            _ => lines.push(line.trim().to_owned()),
        }
        was_full = line.len() >= NARROWEST_WRAP && !line.split(is_not_in_code).any(is_intact);
    }
    lines
}

fn links_on(line: &str) -> Vec<String> {
    let mut parts = line.split(WIKI_TAG);
    let mut links = links_among_words(parts.next().unwrap_or_default());
    for part in parts {
        let (tag, after) = part.split_once("</").unwrap_or((part, ""));
        links.push(format!("{WIKI_TAG}{tag}</puyochain>"));
        links.extend(links_among_words(after));
    }
    links
}

fn links_among_words(text: &str) -> Vec<String> {
    let mut links = Vec::new();
    // A spreadsheet or a Markdown link puts no space between two addresses.
    let text = text.replace("](", " ").replace(",http", " http").replace(";http", " http");
    for word in text.split(ends_address).filter(|word| word.len() >= SHORTEST_DAMAGED) {
        let before = links.len();
        links.extend(word.split(is_not_in_code).filter(|part| is_intact(part)).map(String::from));
        if links.len() > before {
            continue;
        }
        match Input::classify(word) {
            Input::Code(code) if code.starts_with('1') => links.push(code),
            Input::Site(address) => links.push(address.to_owned()),
            _ => {}
        }
    }
    links
}

fn is_not_in_code(character: char) -> bool {
    !character.is_ascii_alphanumeric()
}

fn is_intact(word: &str) -> bool {
    checked_content(word).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::Document;

    fn code(rows: &str) -> String {
        Document::new(rows.parse().unwrap()).to_code()
    }

    #[test]
    fn every_link_is_found_in_order() {
        let red = code("RR....");
        let green = code("GG....");
        let site = "https://www.puyop.com/s/9a";
        let texts = [
            format!("{red}\n{site}\n{green}"),
            format!("See https://example.org/#{red}, [{site}]({site}) and {green}."),
            format!(r#"[{{"code":"{red}"}},{{"name":"{site}","code":"{green}"}}]"#),
            format!("{red},{site}\t{green}"),
        ];
        for text in texts {
            assert_eq!(links_in(&text), [&red, site, &green], "{text}");
        }
        assert_eq!(links_in("<puyochain>4</puyochain>\n<puyochain>5\n5</puyochain>").len(), 2);
    }

    #[test]
    fn one_link_is_one_however_it_is_repeated_or_wrapped() {
        let red = code("RR....");
        let (start, end) = red.split_at(9);
        for text in [format!("<a href=\"#{red}\">\n{red}</a>"), format!("{start}\n{end}")] {
            assert_eq!(links_in(&text), [red.as_str()], "{text}");
        }
        assert_eq!(links_in(&format!("{red}\n{red}")), [&red, &red].map(String::from));
        assert_eq!(links_in("RR....\nGG...."), [""; 0]);
    }

    #[test]
    fn a_damaged_link_is_not_passed_over() {
        let (red, green) = (code("RR...."), code("GGBB.."));
        let cut = &green[..green.len() - 1];
        assert_eq!(links_in(&format!("{red}\n{cut}")), [&red, cut]);
    }
}
