//! The job that settles one shape: the criteria first, then the two searches in turn.

use super::attempt::Attempt;
use super::corona::Corona;
use super::motion::{Motion, Vector, cells_of};
use super::patches::Patches;
use super::pattern::Pattern;
use super::tile::Tile;
use crate::Job;
use crate::shape::Shape;

/// Work is counted in steps of the searches' inner loops, so that every machine gives the same verdict.
const WORK_PER_MICROSECOND: u64 = 200;
const ALLOWANCE: u64 = 3_000_000 * WORK_PER_MICROSECOND;
/// The work of one search before the other has its turn.
const TURN: u64 = 20_000;
/// Most shapes that do not tile fail within this many rings, so these are tried before any patch.
const FIRST_RINGS: u8 = 2;
/// The work after which patches are tried even so.
const HEAD_START: u64 = 2_000_000;
/// A shape with this many rings most likely tiles, and only a pattern can show that.
const MOST_RINGS: u8 = 6;

/// An answer with its evidence, in cells counted from the top left of the shape's box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Tiles(Pattern),
    /// The shape alone, which encloses the gaps. No copy fits inside it.
    Hole(Attempt),
    /// It cannot have as many rings as the attempt has, though it can have one less.
    Blocked(Attempt),
    /// The allowance of work ran out, or the shape is too large to search.
    Unknown,
}

/// What an [`Inquiry`] finds, without its evidence. It is known for every shape of up to ten cells.
pub fn tiles_plane(shape: &Shape) -> Option<bool> {
    let mut inquiry = Inquiry::new(shape);
    while !inquiry.step(u64::MAX) {}
    match inquiry.verdict {
        Verdict::Unknown => inquiry.searches?.is_blocked.then_some(false),
        verdict => Some(matches!(verdict, Verdict::Tiles(_))),
    }
}

/// Finds out whether a shape tiles the plane, within a fixed allowance of work.
#[derive(Debug)]
pub struct Inquiry {
    /// Unknown for as long as there are searches.
    verdict: Verdict,
    searches: Option<Searches>,
}

impl Inquiry {
    pub fn new(shape: &Shape) -> Self {
        let cells = cells_of(shape);
        let gaps: Vec<_> = shape.hole_areas().into_iter().flatten().map(Vector::from).collect();
        if !gaps.is_empty() {
            return Self::settled(Verdict::Hole(Attempt { rings: vec![vec![cells]], gaps }));
        }
        if let Some(pattern) = Pattern::of_patch(&cells, &[Motion::default()]) {
            return Self::settled(Verdict::Tiles(pattern));
        }
        let searches = Tile::is_affordable(&cells).then(|| Searches::new(Tile::new(&cells)));
        Self { verdict: Verdict::Unknown, searches }
    }

    fn settled(verdict: Verdict) -> Self {
        Self { verdict, searches: None }
    }
}

impl Job for Inquiry {
    type Output = Verdict;

    fn step(&mut self, budget: u64) -> bool {
        let Some(searches) = &mut self.searches else { return true };
        let limit =
            searches.work().saturating_add(budget.max(1).saturating_mul(WORK_PER_MICROSECOND));
        while !searches.is_over() && searches.work() < limit {
            if let Some(pattern) = searches.advance() {
                *self = Self::settled(Verdict::Tiles(pattern));
                return true;
            }
        }
        searches.is_over()
    }

    fn progress(&self) -> f64 {
        let running = self.searches.as_ref().filter(|searches| !searches.is_over());
        running.map_or(1.0, |searches| searches.work() as f64 / ALLOWANCE as f64)
    }

    fn finish(self) -> Verdict {
        match self.searches {
            Some(Searches { is_blocked: true, tile, rings, surrounded, .. }) => {
                Verdict::Blocked(Attempt::best(&tile, rings, &surrounded))
            }
            _ => self.verdict,
        }
    }
}

#[derive(Debug)]
struct Searches {
    tile: Tile,
    /// The number of rings that `corona` is looking for.
    rings: u8,
    corona: Corona,
    corona_work: u64,
    /// The shape with one ring fewer than that.
    surrounded: Vec<Motion>,
    is_blocked: bool,
    patches: Option<Patches>,
    patch_work: u64,
}

impl Searches {
    fn new(tile: Tile) -> Self {
        let surrounded = vec![Motion::default()];
        let corona = Corona::new(&tile, &surrounded, 1, 0);
        Self {
            tile,
            rings: 1,
            corona,
            corona_work: 0,
            surrounded,
            is_blocked: false,
            patches: None,
            patch_work: 0,
        }
    }

    fn work(&self) -> u64 {
        self.corona_work + self.patch_work
    }

    fn is_over(&self) -> bool {
        self.is_blocked || self.work() >= ALLOWANCE
    }

    /// Gives a turn to the search that has had less.
    fn advance(&mut self) -> Option<Pattern> {
        let is_early = self.rings <= FIRST_RINGS && self.corona_work < HEAD_START;
        let is_behind = self.corona_work <= self.patch_work && self.rings <= MOST_RINGS;
        if is_early || is_behind || self.patches.as_ref().is_some_and(Patches::is_exhausted) {
            self.surround();
            return None;
        }
        let patches = self.patches.get_or_insert_with(|| Patches::new(&self.tile));
        patches.advance(&self.tile, &mut self.patch_work)
    }

    fn surround(&mut self) {
        match self.corona.search(&self.tile, &mut self.corona_work, TURN) {
            Some(true) => {
                self.surrounded = self.corona.copies().to_vec();
                self.rings += 1;
                self.corona = Corona::new(&self.tile, &[Motion::default()], self.rings, 0);
            }
            Some(false) => self.is_blocked = true,
            None => {}
        }
    }
}
