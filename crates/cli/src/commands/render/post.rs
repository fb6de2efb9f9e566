//! A Markdown post, in whose copy each `popomino` block is a picture that links to the playground.

use std::ops::Range;
use std::path::Path;

use popomino_core::internal::input::{Entrance, Expected, LANGUAGE, names_language};
use popomino_core::internal::text::TextError;
use popomino_core::link::Tool;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::failure::Outcome;
use crate::input::code_of;

const SCRIPT: &str = "popomino.js";
/// These mean something in one kind of Markdown or another.
const MARKUP: &str = "\\`*_~$[]{}<>&|";

#[derive(Debug)]
pub struct Block {
    /// In the post, from the opening fence to the closing one.
    place: Range<usize>,
    pub code: String,
}

pub fn is_markdown(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    ["md", "markdown", "mdx", "qmd", "rmd"].iter().any(|known| extension == *known)
}

/// A block that cannot be read is refused with its line in the post.
pub fn blocks(post: &str) -> Outcome<Vec<Block>> {
    // The copy keeps all of the post, and so would keep what was garbled.
    if let Some(index) = post.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(TextError::Encoding { line: index + 1 }.into());
    }
    let expected = Expected { entrance: Entrance::Source, ..Expected::new(Tool::Chain) };
    let mut blocks = Vec::new();
    let mut open: Option<(bool, String)> = None;
    for (event, place) in Parser::new(post).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                open = Some((is_ours(&info), String::new()));
            }
            (Event::Text(more), Some((_, text))) => text.push_str(&more),
            (Event::End(TagEnd::CodeBlock), Some((is_named, text)))
                if *is_named || names_language(text) =>
            {
                let line = post[..place.start].matches('\n').count() + 1;
                // With these blank lines, the readers count lines as the post does.
                let code = code_of(&("\n".repeat(line) + text), &expected)
                    .map_err(|failure| failure.at(format_args!("In the block at line {line}")))?;
                blocks.push(Block { place, code });
                open = None;
            }
            (Event::End(TagEnd::CodeBlock), _) => open = None,
            _ => {}
        }
    }
    Ok(blocks)
}

/// Pandoc writes the language as `{.popomino}`.
fn is_ours(info: &str) -> bool {
    info.split([' ', '{', '}', '.', ',']).find(|word| !word.is_empty()) == Some(LANGUAGE)
}

/// The playground beside the script that `post` loads, if it has such a tag.
pub fn playground_in(post: &str) -> Option<String> {
    let html = Parser::new(post).filter_map(|event| match event {
        Event::Html(html) | Event::InlineHtml(html) => Some(html.into_string()),
        _ => None,
    });
    let html: String = html.collect();
    let folder = html.split(['"', '\'', ' ', '=']).find_map(|word| word.strip_suffix(SCRIPT))?;
    Some(format!("{folder}index.html"))
}

/// Markdown for the picture in `file`, as a link to `address`.
pub fn linked_picture(description: &str, file: &str, address: &str) -> String {
    let mut alt = String::new();
    for sign in description.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        if MARKUP.contains(sign) {
            alt.push('\\');
        }
        alt.push(sign);
    }
    let address = address.replace('(', "%28").replace(')', "%29").replace(' ', "%20");
    format!("[![{alt}]({file})]({address})")
}

/// `post` with each block replaced by a paragraph.
pub fn replaced<'a>(post: &str, paragraphs: impl Iterator<Item = (&'a Block, String)>) -> String {
    let newline = if post.contains("\r\n") { "\r\n" } else { "\n" };
    let is_blank = |line: &str| line.trim_matches([' ', '\t', '>', '\r']).is_empty();
    let (mut copy, mut done) = (String::new(), 0);
    for (Block { place, .. }, paragraph) in paragraphs {
        let mut before = post[..place.start].rsplit('\n');
        let start = before.next().unwrap_or_default();
        // What keeps a further line inside the same quote or list item.
        let margin = start.replace(|sign: char| sign != '>' && !sign.is_whitespace(), " ");
        copy.push_str(&post[done..place.start]);
        // Unlike a fence, a paragraph would run together with its neighbours.
        if is_blank(start) && !before.next().is_none_or(is_blank) {
            copy.extend([newline, &margin]);
        }
        copy.push_str(&paragraph);
        done = place.start + post[place.clone()].trim_end().len();
        if !post[done..].split('\n').nth(1).is_none_or(is_blank) {
            copy.extend([newline, margin.trim_end()]);
        }
    }
    copy + &post[done..]
}
