//! The picture of a tiling link.

mod tray;

use popomino_core::Error;
use popomino_core::internal::tiling::Coloring;
use popomino_core::tiling::{Document, Freedom, Goal};

use self::tray::left_over;
pub(super) use self::tray::tray;
use super::board::Layout;
use super::marks::draw_coloring;
use super::search::{quick_packing, quick_search};
use crate::picture::{Animation, Picture};
use crate::{Position, Scene};

const LONGEST_SIDE: f32 = 620.0;
const LARGEST_CELL: f32 = 48.0;
const SEARCH_MICROSECONDS: u64 = 400_000;

const NARROWEST_TRAY: f32 = 300.0;
const TRAY_GAP: f32 = 16.0;

const MOST_STEPS: usize = 40;
const STEP_MILLISECONDS: u32 = 220;
const LAST_MILLISECONDS: u32 = 2500;

/// A puzzle shows its region, clues and pieces, and never an answer or a player's moves. Any other
/// link shows its tiling, or the first one if it holds none and that is quickly found.
pub fn picture(document: &Document) -> Result<Picture, Error> {
    document.validate()?;
    let mut picture = picture_of(document.clone())?;
    // Without the rule, a headline such as "No tiling" would read as false.
    match document.freedom() {
        Freedom::AsGiven => picture.headline.push_str(" (not turned or flipped)"),
        Freedom::TurnOnly => picture.headline.push_str(" (not flipped)"),
        _ => {}
    }
    Ok(picture)
}

fn picture_of(mut document: Document) -> Result<Picture, Error> {
    if document.puzzle {
        document.placed.clear();
        let has_gaps = document.covered() + document.cells_to_cover() < document.area();
        let headline = if has_gaps { "Tiling puzzle, with gaps" } else { "Tiling puzzle" };
        return Ok(untiled(&document, None, headline.into()));
    }
    if document.goal() == Goal::Fit {
        return packed(document);
    }
    if !document.is_complete() {
        let mut found = quick_search(&document, SEARCH_MICROSECONDS)?;
        document.placed = found.tilings.pop().unwrap_or_default();
        if found.obstacle.is_some() {
            return Ok(untiled(&document, found.coloring.as_ref(), "No tiling".into()));
        }
    }
    if !document.is_complete() {
        return Ok(untiled(&document, None, format!("A region of {} cells", document.area())));
    }
    let headline = match document.placements().count() {
        1 => "Tiled with 1 piece".into(),
        count => format!("Tiled with {count} pieces"),
    };
    Ok(tiled(document, None, headline))
}

fn packed(mut document: Document) -> Result<Picture, Error> {
    if !document.is_answered() {
        document.placed = quick_packing(&document, SEARCH_MICROSECONDS)?.placed;
    }
    let mut headline = format!("{} of {} cells covered", document.covered(), document.area());
    if document.has_values() {
        headline = format!("Value {} · {headline}", document.value());
    }
    let left = left_over(&document, layout(&document).scene().width.max(NARROWEST_TRAY));
    Ok(tiled(document, left, headline))
}

fn tiled(document: Document, left: Option<Scene>, headline: String) -> Picture {
    let laying = Laying { document, left };
    let still = laying.frame(laying.steps());
    Picture { headline, still, animation: Some(Box::new(laying)), ..Picture::default() }
}

fn layout(document: &Document) -> Layout<'_> {
    let (across, down) = Layout::proportions(document);
    let side = (LONGEST_SIDE / across.max(down)).floor().min(LARGEST_CELL);
    Layout::new(document, Position::new((across * side).ceil(), (down * side).ceil()))
}

fn untiled(document: &Document, coloring: Option<&Coloring>, headline: String) -> Picture {
    let mut board = layout(document).scene();
    if let Some(coloring) = coloring {
        draw_coloring(&mut board, layout(document).pen, coloring, document);
    }
    let tray = tray(document, board.width.max(NARROWEST_TRAY));
    Picture { headline, still: above(board, tray), ..Picture::default() }
}

fn above(board: Scene, tray: Scene) -> Scene {
    let mut still = Scene::new(tray.width, board.height + TRAY_GAP + tray.height);
    still.place(tray, Position::new(0.0, board.height + TRAY_GAP));
    let indent = ((still.width - board.width) / 2.0).floor();
    still.place(board, Position::new(indent, 0.0));
    still
}

/// The pieces of a tiling, laid one after another.
#[derive(Debug)]
struct Laying {
    document: Document,
    /// The pieces that are left over.
    left: Option<Scene>,
}

impl Laying {
    fn steps(&self) -> usize {
        self.document.placed.len().clamp(1, MOST_STEPS)
    }
}

impl Animation for Laying {
    fn delays(&self) -> Vec<u32> {
        [vec![STEP_MILLISECONDS; self.steps()], vec![LAST_MILLISECONDS]].concat()
    }

    fn frame(&self, index: usize) -> Scene {
        let mut document = self.document.clone();
        document.placed.truncate(self.document.placed.len() * index / self.steps());
        self.left.iter().cloned().fold(layout(&document).scene(), above)
    }
}
