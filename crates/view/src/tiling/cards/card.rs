//! One puzzle of a handout: its number, its level, the pieces to place, and its answer.

use popomino_core::Level;
use popomino_core::tiling::puzzle::level_of;
use popomino_core::tiling::{Document, Freedom, Goal, Placement};
use serde::Deserialize;
use ts_rs::TS;

use crate::picture::wrap::{Font, write};
use crate::tiling::facts::with_placed;
use crate::tiling::picture::tray;
use crate::tiling::print::{RULE, board};
use crate::tiling::search::{quick_packing, quick_search};
use crate::{Ink, Paint, Position, Scene};

/// About a second's work for one puzzle.
const SEARCH_MICROSECONDS: u64 = 1_000_000;
const HEADING: Font = Font { size: 13.0, bold: true };
const TASK: Font = Font { size: 9.5, bold: false };
/// From one of the level's five dots to the next.
const DOT_PITCH: f32 = 10.0;
const DOT_RADIUS: f32 = 3.3;
/// The scales that are tried for the pieces to place.
const TRAY_SCALES: [f32; 9] = [1.3, 1.15, 1.0, 0.9, 0.8, 0.7, 0.6, 0.45, 0.3];
/// An answer is drawn with cells of this size, and then shrunk to at most that width and height.
const ANSWER_CELL: f32 = 22.0;
const ANSWER_SIDE: f32 = 160.0;
const LARGEST_ANSWER_SCALE: f32 = 0.7;

/// The sentences that say what to do, in the reader's language.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CardWords {
    pub cover: String,
    pub use_all: String,
    pub leave_gaps: String,
    pub fit: String,
    pub turn_and_flip: String,
    pub turn_only: String,
    pub as_given: String,
}

impl CardWords {
    fn task(&self, puzzle: &Document) -> String {
        let goal = match puzzle.goal() {
            Goal::Fit => &self.fit,
            _ if puzzle.gap_count() > 0 => &self.leave_gaps,
            Goal::UseAll | Goal::LeaveGaps => &self.use_all,
            _ => &self.cover,
        };
        let freedom = match puzzle.freedom() {
            Freedom::TurnOnly => &self.turn_only,
            Freedom::AsGiven => &self.as_given,
            _ => &self.turn_and_flip,
        };
        format!("{goal} {freedom}")
    }
}

#[derive(Debug)]
pub struct Card {
    pub number: usize,
    pub(super) puzzle: Document,
    /// The same with the answer placed, if one was found.
    pub(super) solved: Document,
    level: Option<Level>,
    task: String,
}

impl Card {
    pub fn new(number: usize, mut puzzle: Document, words: &CardWords) -> Self {
        puzzle.placed.clear();
        let solved = with_placed(&puzzle, answer_to(&puzzle).unwrap_or_default());
        Self { number, level: level_of(&puzzle), task: words.task(&puzzle), puzzle, solved }
    }

    /// The filled board, small.
    pub fn answer(&self) -> Option<Scene> {
        let mut board = self.solved.is_answered().then(|| board(&self.solved, ANSWER_CELL))?;
        // At this size the cells' lines would hide the pieces' own.
        board.items.retain(|item| item.paint != RULE);
        let scale = LARGEST_ANSWER_SCALE.min(ANSWER_SIDE / board.width.max(board.height));
        Some(board.scaled(scale))
    }

    /// Its number and caption, its level as so many dots of five, and what to do.
    pub(super) fn header(&self, width: f32) -> Scene {
        let mut header = Scene::new(width, 0.0);
        let heading = format!("{}. {}", self.number, &*self.puzzle.caption);
        write(&mut header, &heading, HEADING, Ink::Black);
        header.height -= 3.0;
        let dots = self.level.map(dots).unwrap_or_default();
        // In a narrow column the words go under the dots.
        let corner = match width > 4.0 * dots.width {
            true => Position::new(dots.width, header.height),
            false => Position::new(0.0, header.height + dots.height),
        };
        let mut task = Scene::new(width - corner.x, 0.0);
        write(&mut task, &self.task, TASK, Ink::Black);
        header.place(dots, Position::new(0.0, header.height));
        header.height = corner.y + task.height.max(DOT_PITCH);
        header.place(task, corner);
        header
    }

    /// The pieces to place, as large as fit. They have no colours, which would differ from card to card.
    pub(super) fn tray(&self, width: f32, height: f32) -> Scene {
        let at_scale = |scale: f32| tray(&self.puzzle, width / scale).on_paper().scaled(scale);
        let fits = |tray: &Scene| tray.height <= height;
        let smallest = || at_scale(TRAY_SCALES[TRAY_SCALES.len() - 1]);
        let mut tray = TRAY_SCALES.into_iter().map(at_scale).find(fits).unwrap_or_else(smallest);
        let colored = tray.items.iter_mut().filter(|item| Ink::PIECES.contains(&item.paint.ink));
        colored.for_each(|item| item.paint.ink = Ink::Grey);
        tray
    }
}

fn dots(level: Level) -> Scene {
    let mut scene = Scene::new(DOT_PITCH * (Level::ALL.len() as f32 + 0.5), 1.5 * DOT_PITCH);
    for each in Level::ALL {
        let center = Position::new((each.number() as f32 - 0.5) * DOT_PITCH, 0.62 * DOT_PITCH);
        scene.circle(center, DOT_RADIUS, Paint::stroke(Ink::Black, 1.0));
        if each <= level {
            scene.circle(center, DOT_RADIUS, Paint::fill(Ink::Black));
        }
    }
    scene
}

fn answer_to(puzzle: &Document) -> Option<Vec<Placement>> {
    if puzzle.goal() != Goal::Fit {
        return quick_search(puzzle, SEARCH_MICROSECONDS).ok()?.tilings.pop();
    }
    let packing = quick_packing(puzzle, SEARCH_MICROSECONDS).ok()?;
    // A packing that might be beaten is no answer.
    packing.is_best.then_some(packing.placed)
}
