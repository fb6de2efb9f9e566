//! What surrounds every tool's data: version, tool letter, tagged parts and check.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::digits::{BASE, Reader, Writer};
use super::{Caption, LinkError};

const VERSION: char = '1';
/// The digits of the check, with which a CODE ends.
pub const CHECK_LENGTH: usize = 6;
const CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const CAPTION_TAG: char = 'c';

/// What a link is for.
///
/// ```
/// use popomino_core::link::{Tool, tool_of};
///
/// assert_eq!(tool_of("1cCL00AL0F72GAn2u7QNv"), Ok(Tool::Chain));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ToolName"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tool {
    /// A Puyo Puyo board, game or puzzle.
    Chain,
    /// A list of polyominoes.
    Shapes,
    /// A region and the pieces to fill it.
    Tiling,
    /// Pages of the other tools, in order.
    Lesson,
}

impl Tool {
    pub(crate) const ALL: [Self; 4] = [Self::Chain, Self::Shapes, Self::Tiling, Self::Lesson];

    /// The tool's name in the page: `<popomino-NAME>` is its element.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chain => "chain",
            Self::Shapes => "shapes",
            Self::Tiling => "tiling",
            Self::Lesson => "lesson",
        }
    }

    fn letter(self) -> char {
        char::from(self.name().as_bytes()[0])
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tool| tool.letter() == letter)
    }
}

/// Checks a CODE and says which tool opens it.
///
/// ```
/// use popomino_core::link::tool_of;
///
/// assert!(tool_of("1cCL00AL0F72GAn2u7QNv").is_ok());
/// assert!(tool_of("1cCL00AL0F72GAn2u7QN").is_err());
/// ```
pub fn tool_of(code: &str) -> Result<Tool, LinkError> {
    Ok(Envelope::open_any(code)?.tool)
}

/// The caption of any tool's CODE.
pub fn caption_of(code: &str) -> Result<Caption, LinkError> {
    Envelope::open_any(code)?.read_caption()
}

/// Any tool's CODE, with its caption replaced.
pub fn with_caption(code: &str, caption: &Caption) -> Result<String, LinkError> {
    let mut envelope = Envelope::open_any(code)?;
    envelope.read_caption()?;
    Ok(envelope.seal(caption))
}

/// A link taken apart: a main part, then optional parts that are each tagged with a letter.
///
/// A capital tag changes what the document means, so a reader that does not know it refuses the
/// link. An unknown small tag is passed over.
#[derive(Debug)]
pub(crate) struct Envelope {
    tool: Tool,
    main: String,
    parts: Vec<(char, String)>,
}

impl Envelope {
    /// Starts a link with its main part.
    pub fn new(tool: Tool, write_main: impl FnOnce(&mut Writer)) -> Self {
        Self { tool, main: Writer::written(write_main), parts: Vec::new() }
    }

    /// Adds an optional part.
    pub fn write(&mut self, tag: char, write_body: impl FnOnce(&mut Writer)) {
        self.parts.push((tag, Writer::written(write_body)));
    }

    /// Adds a part that holds `items` one after another, if there are any.
    pub fn write_list<T>(&mut self, tag: char, items: &[T], write_item: fn(&mut Writer, &T)) {
        if !items.is_empty() {
            self.write(tag, |writer| items.iter().for_each(|item| write_item(writer, item)));
        }
    }

    /// Adds a part that says something by being there, if `present`.
    pub fn write_flag(&mut self, tag: char, present: bool) {
        if present {
            self.write(tag, |_| {});
        }
    }

    /// Adds the caption, which always comes last, and gives the CODE.
    pub fn seal(mut self, caption: &Caption) -> String {
        if !caption.is_empty() {
            self.write(CAPTION_TAG, |writer| writer.text(caption));
        }
        let mut code = Writer::default();
        code.0.push(VERSION);
        code.0.push(self.tool.letter());
        code.number(self.main.len());
        code.0.push_str(&self.main);
        for (tag, body) in &self.parts {
            code.0.push(*tag);
            code.number(body.len());
            code.0.push_str(body);
        }
        checked(&code.0)
    }

    /// Checks a CODE and takes it apart, if it is for `tool`.
    pub fn open(code: &str, tool: Tool) -> Result<Self, LinkError> {
        let envelope = Self::open_any(code)?;
        if envelope.tool != tool {
            return Err(LinkError::WrongTool);
        }
        Ok(envelope)
    }

    fn open_any(code: &str) -> Result<Self, LinkError> {
        if let [version @ b'2'..=b'9', b'a'..=b'z', ..] = code.as_bytes() {
            return Err(LinkError::NewerVersion { version: usize::from(version - b'0') });
        }
        let mut reader = Reader(checked_content(code).ok_or(LinkError::Damaged)?);
        let tool = Tool::from_letter(reader.letter()?).ok_or(LinkError::Unsupported)?;
        let main = reader.nested()?.0.into();
        let parts =
            reader.list(BASE, |reader| Ok((reader.letter()?, reader.nested()?.0.into())))?;
        let count = |tag: char| parts.iter().filter(|(other, _)| *other == tag).count();
        if parts.iter().any(|&(tag, _)| count(tag) > 1) {
            return Err(LinkError::Unsupported);
        }
        Ok(Self { tool, main, parts })
    }

    /// Reads the main part, which `read` must use up.
    pub fn read_main<T>(
        &self,
        read: impl FnOnce(&mut Reader) -> Result<T, LinkError>,
    ) -> Result<T, LinkError> {
        read_whole(&self.main, read)
    }

    /// Reads and removes the part tagged `tag`, if there is one. `read` must use it up.
    pub fn read<T>(
        &mut self,
        tag: char,
        read: impl FnOnce(&mut Reader) -> Result<T, LinkError>,
    ) -> Result<Option<T>, LinkError> {
        self.remove(tag).map(|body| read_whole(&body, read)).transpose()
    }

    /// Reads what [`write_list`](Self::write_list) added, refusing more than `limit` items.
    pub fn read_list<T>(
        &mut self,
        tag: char,
        limit: usize,
        read_item: impl FnMut(&mut Reader) -> Result<T, LinkError>,
    ) -> Result<Vec<T>, LinkError> {
        Ok(self.read(tag, |reader| reader.list(limit, read_item))?.unwrap_or_default())
    }

    /// Whether [`write_flag`](Self::write_flag) added `tag`.
    pub fn read_flag(&mut self, tag: char) -> Result<bool, LinkError> {
        Ok(self.read(tag, |_| Ok(()))?.is_some())
    }

    pub fn has(&self, tag: char) -> bool {
        self.parts.iter().any(|(known, _)| *known == tag)
    }

    /// Takes the part tagged `tag` as known, without reading it.
    pub fn pass_over(&mut self, tag: char) {
        self.remove(tag);
    }

    pub fn read_caption(&mut self) -> Result<Caption, LinkError> {
        let text = self.read(CAPTION_TAG, |reader| reader.text())?;
        Caption::new(&text.unwrap_or_default())
    }

    /// Gives the caption, or refuses the link if a part that matters was left unread.
    pub fn close(mut self) -> Result<Caption, LinkError> {
        if self.parts.iter().any(|(tag, _)| !tag.is_ascii_lowercase()) {
            return Err(LinkError::Unsupported);
        }
        self.read_caption()
    }

    fn remove(&mut self, tag: char) -> Option<String> {
        let index = self.parts.iter().position(|(known, _)| *known == tag)?;
        Some(self.parts.remove(index).1)
    }
}

impl Writer {
    /// Writes another CODE, without the version and the check that this one has already.
    pub fn code(&mut self, code: &str) {
        self.nested(|body| body.0.push_str(checked_content(code).unwrap_or_default()));
    }
}

impl Reader<'_> {
    /// Reads what [`Writer::code`] wrote.
    pub fn code(&mut self) -> Result<String, LinkError> {
        Ok(checked(&format!("{VERSION}{}", self.nested()?.0)))
    }
}

/// `content` with its check after it.
pub fn checked(content: &str) -> String {
    let mut code = Writer(content.to_owned());
    code.fixed(CRC_32.checksum(content.as_bytes()) as usize, CHECK_LENGTH as u32);
    code.0
}

fn read_whole<T>(
    body: &str,
    read: impl FnOnce(&mut Reader) -> Result<T, LinkError>,
) -> Result<T, LinkError> {
    let mut reader = Reader(body);
    let value = read(&mut reader)?;
    if !reader.is_empty() {
        return Err(LinkError::Unsupported);
    }
    Ok(value)
}

/// What stands between the version and the check, if `code` is in our format and passes the check.
pub(super) fn checked_content(code: &str) -> Option<&str> {
    let unchecked = code.get(..code.len().checked_sub(CHECK_LENGTH)?)?;
    let content = unchecked.strip_prefix(VERSION)?;
    let is_well_formed = content.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_well_formed && checked(unchecked) == code).then_some(content)
}
