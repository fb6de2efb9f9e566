//! Other sites' links: boards, pairs, moves and goals, in and out.
//!
//! ```
//! use popomino_core::Message;
//! use popomino_core::chain::sites::{self, Site};
//!
//! let document = sites::import("https://www.puyop.com/s/9a_70")?.document;
//! assert_eq!(document.board.rows()[12], "..RRRG");
//!
//! let export = sites::export(&document, Site::Nexus)?;
//! assert_eq!(export.url, "https://puyonexus.com/chainsim/?w=6&h=12&chain=4447");
//! assert_eq!(export.losses[0].code(), "loss-queue");
//! # Ok::<(), popomino_core::Error>(())
//! ```

mod address;
pub(crate) mod error;
mod field;
mod ishikawa;
mod loss;
mod nexus;
mod pndsng;
mod pon2;
mod puyop;
mod rens;
#[cfg(test)]
mod tests;

use address::Address;
use error::SiteError;
pub use loss::Loss;

use super::{Document, MoveTree, Study};
use crate::Error;
use crate::link::{Input, WIKI_TAG};

/// A site that links can be written for.
///
/// ```
/// use popomino_core::chain::sites::Site;
///
/// assert_eq!(Site::from_name("nexus"), Some(Site::Nexus));
/// assert_eq!(Site::Pon2.name(), "pon2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Site {
    /// ishikawapuyo.net, whose links IPS reads too.
    Ishikawa,
    /// Pon!通.
    Pon2,
    /// The chain simulator of Puyo Nexus.
    Nexus,
    /// puyop.com.
    Puyop,
}

impl Site {
    /// Every site.
    pub const ALL: &[Self] = &[Self::Ishikawa, Self::Pon2, Self::Nexus, Self::Puyop];

    /// `ishikawa`, `pon2`, `nexus` or `puyop`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ishikawa => "ishikawa",
            Self::Pon2 => "pon2",
            Self::Nexus => "nexus",
            Self::Puyop => "puyop",
        }
    }

    /// The site called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|site| site.name() == name)
    }
}

/// A link for another site.
///
/// ```
/// use popomino_core::chain::Document;
/// use popomino_core::chain::sites::{self, Site};
///
/// let export = sites::export(&Document::new("..RRRG".parse()?), Site::Ishikawa)?;
/// assert_eq!(export.url, "https://ishikawapuyo.net/simu/pe.html?9a");
/// assert!(export.losses.is_empty());
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The whole address.
    pub url: String,
    /// What the site cannot hold.
    pub losses: Vec<Loss>,
}

/// What another site's link holds.
///
/// ```
/// use popomino_core::{Message, chain::sites};
///
/// let old = sites::import("https://24ik.github.io/pon2/?field=t-rrr...&pairs=rg&req-kind=99")?;
/// assert_eq!(old.document.board.rows()[12], "RRR...");
/// assert_eq!(old.losses[0].code(), "loss-old-puzzle");
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// The board, with any pairs and goal, and the moves of the main line alone.
    pub document: Document,
    /// What the link has and `study` does not, and whether the link seems to be cut short.
    pub losses: Vec<Loss>,
    /// The whole game, with its variations.
    pub study: Study,
}

impl Import {
    /// Moves that solve the puzzle become its answer, so that it opens unsolved.
    fn new(mut study: Study, losses: Vec<Loss>) -> Self {
        let line = study.tree.line(None);
        if study.start.goal.is_some() && study.is_solved_by(&line) {
            study.tree = MoveTree::default();
            study.start.set_moves(&[]);
            study.start.answer = line;
        }
        Self { document: study.main_line(), losses, study }
    }
}

/// Reads a link from ishikawapuyo, IPS, Pon!通, Puyo Nexus (or its wiki tag), puyop, rens.im,
/// pndsng or inosendo. Nothing is fetched: the board must be in the link. Moves that solve a
/// puzzle become its [answer](Document::answer).
///
/// ```
/// use popomino_core::{Message, chain::sites};
///
/// assert_eq!(sites::import("puyop.com/s/9a_70")?.document.queue.len(), 1);
/// assert_eq!(sites::import("https://example.org/").unwrap_err().code(), "site-unknown");
/// # Ok::<(), popomino_core::Error>(())
/// ```
pub fn import(link: &str) -> Result<Import, Error> {
    crate::text::check_size(link.len())?;
    let link = match Input::classify(link) {
        Input::Site(link) => link,
        _ => link,
    };
    let mut losses = Vec::new();
    let study = match link.split_once(WIKI_TAG) {
        Some((_, tag)) => Study::new(nexus::read_tag(tag)?),
        None => read(&Address::new(link), &mut losses)?,
    };
    study.validate()?;
    Ok(Import::new(study, losses))
}

fn read(address: &Address, losses: &mut Vec<Loss>) -> Result<Study, Error> {
    let document = match address.host.as_str() {
        "ishikawapuyo.net" | "ips.karou.jp" => ishikawa::read(address, losses),
        "24ik.github.io" | "izumiya-keisuke.github.io" => pon2::read(address, losses),
        "rens.im" => return rens::read(address, losses),
        "puyonexus.com" => nexus::read(address),
        "inosendo.com" => nexus::read_inosendo(address),
        "puyop.com" => puyop::read(address),
        "pndsng.com" => pndsng::read(address),
        "1st.geocities.jp" if address.path.starts_with("mattulwan/") => pndsng::read(address),
        _ => Err(SiteError::Unknown),
    }?;
    Ok(Study::new(document))
}

/// Writes as much of `document` as `site` can hold, and says what it cannot. It fails only if the
/// board does not fit, or the document is not [valid](Document::validate).
///
/// [`Study::export`] does so for a whole game, and names its variations and notes among the losses.
///
/// ```
/// use popomino_core::chain::Document;
/// use popomino_core::chain::sites::{self, Site};
///
/// let document = Document::new("..RRRG".parse()?);
/// assert_eq!(sites::export(&document, Site::Puyop)?.url, "https://www.puyop.com/s/9a");
/// assert!(sites::export(&Document::new("R.......G".parse()?), Site::Puyop).is_err());
/// # Ok::<(), popomino_core::Error>(())
/// ```
pub fn export(document: &Document, site: Site) -> Result<Export, Error> {
    document.validate()?;
    let url = match site {
        Site::Ishikawa => ishikawa::write(document),
        Site::Pon2 => pon2::write(document),
        Site::Nexus => nexus::write(document),
        Site::Puyop => puyop::write(document),
    }?;
    // Reading the link back finds the losses without a second list of what each site holds.
    let theirs = read(&Address::new(&url), &mut Vec::new())?.start;
    Ok(Export { url, losses: loss::between(document, &theirs) })
}

impl Study {
    /// The main line as another site's link. Any variations and notes are among its losses.
    pub fn export(&self, site: Site) -> Result<Export, Error> {
        let mut export = export(&self.main_line(), site)?;
        export.losses.extend(self.has_variations().then_some(Loss::Variations));
        export.losses.extend(self.tree.has_notes().then_some(Loss::Notes));
        Ok(export)
    }
}
