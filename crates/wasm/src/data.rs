//! The plain data of the modules' own exports. That of the editors is in the view crate.

use popomino_core::chain::{Board, Scoring, judge};
use popomino_core::{Fact, Message};
use popomino_view::Position;
use popomino_view::chain::{Progress, reader};
use popomino_view::editor::{self, Change};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

/// An error or a note.
#[derive(Debug, Serialize, TS)]
pub struct Note {
    code: &'static str,
    #[ts(type = "Record<string, string | number>")]
    facts: Facts,
    /// Its English.
    message: String,
}

impl Note {
    pub fn new(message: &dyn Message) -> Self {
        Self { code: message.code(), facts: Facts(message.facts()), message: message.to_string() }
    }

    pub fn all(messages: &[impl Message]) -> Vec<Self> {
        messages.iter().map(|message| Self::new(message)).collect()
    }
}

#[derive(Debug)]
struct Facts(Vec<(&'static str, Fact)>);

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Facts", self.0.len())?;
        for (name, fact) in &self.0 {
            match fact {
                Fact::Number(number) => fields.serialize_field(name, number)?,
                Fact::Text(text) => fields.serialize_field(name, text)?,
                _ => {}
            }
        }
        fields.end()
    }
}

/// A board of Baekjoon problem 11559.
#[derive(Debug, Serialize, TS)]
pub struct JudgeCase {
    rows: Vec<String>,
    answer: usize,
    code: String,
}

impl JudgeCase {
    pub fn new(board: &Board) -> Self {
        Self { rows: board.rows(), answer: judge::answer(board), code: judge::code(board) }
    }
}

/// What a command did.
#[derive(Debug, Serialize, TS)]
pub struct Reply {
    change: Change,
    notes: Vec<Note>,
}

impl From<editor::Reply> for Reply {
    fn from(reply: editor::Reply) -> Self {
        Self { change: reply.change, notes: Note::all(&reply.notes) }
    }
}

impl From<Change> for Reply {
    fn from(change: Change) -> Self {
        Self { change, notes: Vec::new() }
    }
}

/// The canvas that is to be drawn on, in its own pixels.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub width: f32,
    pub height: f32,
    pub dark: bool,
    /// If not, it still shows the last frame, in the same theme.
    pub is_blank: bool,
}

impl Frame {
    pub fn size(&self) -> Position {
        Position::new(self.width, self.height)
    }
}

/// The read-only player only looks.
#[derive(Debug, Deserialize, TS)]
pub struct PlayerCommand {
    pub look: reader::Look,
}

#[derive(Debug, Serialize, TS)]
pub struct PlayerStatus {
    pub caption: String,
}

#[derive(Debug, Serialize, TS)]
pub struct PlayerGlance {
    pub progress: Progress,
}

/// What somebody pasted or typed.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Classified {
    /// If it is one of our links, which may still be damaged.
    pub code: Option<String>,
    pub is_site_link: bool,
}

/// The documents in a text or a link, and what its reader had to say of it.
#[derive(Debug, Serialize, TS)]
pub struct Reading {
    pub codes: Vec<String>,
    pub notes: Vec<Note>,
}

/// A link for another site, and what it cannot hold.
#[derive(Debug, Serialize, TS)]
pub struct Exported {
    pub url: String,
    pub losses: Vec<Note>,
}

/// The flags of `popomino chain`.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ChainFlags {
    #[ts(as = "Option<Scoring>")]
    pub rules: Option<String>,
    /// Columns and visible rows.
    pub size: Option<(usize, usize)>,
    pub hidden: Option<usize>,
    pub pop: Option<usize>,
}

/// Which of a job's independent parts is meant.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Part {
    pub index: usize,
    pub of: usize,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Wanted {
    All,
    /// Stops at this many.
    First(usize),
    /// One way on from the moves made.
    Hint,
}

#[derive(Debug, Deserialize, TS)]
pub struct SolveRequest {
    pub code: String,
    pub wanted: Wanted,
    pub part: Part,
}

#[derive(Debug, Deserialize, TS)]
pub struct CoachRequest {
    pub code: String,
    pub part: Part,
}

/// What one part of the solver found.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct SolvedPart {
    /// It can outgrow JavaScript's integers.
    pub count: f64,
    pub listed: Vec<Vec<u8>>,
}

/// The JSON of `popomino solve`.
#[derive(Debug, Serialize, TS)]
pub struct Solutions {
    /// How many there are.
    pub solutions: f64,
    /// The first 100,000, each such as "3N .. 21".
    pub moves: Vec<String>,
}

/// Pieces to add to a board, so that it fires.
#[derive(Debug, Serialize, TS)]
pub struct Trigger {
    /// x, y and a colour's letter for each.
    pub pieces: Vec<(usize, usize, char)>,
    pub chains: usize,
    pub reachable: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ComposeRequest {
    pub shapes: Vec<String>,
    pub any_order: bool,
    pub flip: bool,
    #[ts(type = "number")]
    pub seed: u64,
}

#[derive(Debug, Serialize, TS)]
pub struct Composed {
    pub code: String,
    pub text: String,
    /// The pieces that stay behind.
    pub leftovers: usize,
}

#[derive(Debug, Deserialize, TS)]
pub struct NewPuzzleRequest {
    /// From 0, the easiest.
    pub level: usize,
    pub seed: u32,
}

#[derive(Debug, Deserialize, TS)]
pub struct CountRequest {
    pub n: f64,
    pub kind: String,
    /// That of one of the costs from `countCosts`.
    pub index: usize,
}

#[derive(Debug, Deserialize, TS)]
pub struct CensusRequest {
    pub n: usize,
    /// One that the index is missing.
    pub part: usize,
}

#[derive(Debug, Deserialize, TS)]
pub struct SortingRequest {
    pub n: usize,
    /// One that the index has not sorted by `facet`.
    pub part: usize,
    #[ts(as = "popomino_core::shape::facet::Facet")]
    pub facet: String,
}

#[derive(Debug, Deserialize, TS)]
pub struct MarkingRequest {
    #[ts(as = "popomino_core::shape::facet::Facet")]
    pub facet: String,
    /// The rows of each.
    pub shapes: Vec<String>,
}

/// An SVG file for each page.
#[derive(Debug, Serialize, TS)]
pub struct WorksheetPages {
    pub questions: Vec<String>,
    pub key: Vec<String>,
}

/// Asks for one to `most` tilings, starting with number `first`.
#[derive(Debug, Deserialize, TS)]
pub struct TilingsRequest {
    pub code: String,
    pub first: usize,
    pub most: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct Tilings {
    /// Each holds one tiling.
    pub codes: Vec<String>,
    /// Whether none comes after these.
    pub exhausted: bool,
    /// Why there is none at all.
    pub obstacle: Option<Note>,
    /// The numbers that the obstacle speaks of.
    pub coloring: Option<popomino_core::tiling::Coloring>,
}

#[derive(Debug, Deserialize, TS)]
pub struct TilingCountRequest {
    pub code: String,
    pub part: Part,
}

#[derive(Debug, Serialize, TS)]
pub struct Packed {
    /// With the packing as its placed pieces.
    pub code: String,
    pub answer: popomino_core::tiling::report::FitAnswer,
}

/// A lesson on paper, as SVG files.
#[derive(Debug, Serialize, TS)]
pub struct Handout {
    pub sheets: Vec<String>,
    pub answers: Vec<String>,
    /// The numbers of the pages whose puzzles were not solved.
    pub unanswered: Vec<usize>,
}

/// A tiling puzzle on paper, as SVG files.
#[derive(Debug, Serialize, TS)]
pub struct Printout {
    pub pages: Vec<String>,
    pub answer: Option<String>,
}

/// A number of cells as JavaScript has it. The bindings would round a fraction into range, so it
/// becomes 0 here, which is refused.
pub fn cell_count(n: f64) -> usize {
    if n.fract() == 0.0 { n as usize } else { 0 }
}
