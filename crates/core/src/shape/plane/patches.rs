//! The periodic search: ever larger patches of copies, each put to the criteria as one tile.
//!
//! Every repeating pattern is made of some such patch. Only a patch that can be surrounded is grown,
//! and only by a neighbour that can be surrounded together with the copy that it touches.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::corona::Corona;
use super::motion::{Motion, Vector, pinned};
use super::pattern::Pattern;
use super::tile::Tile;
use crate::pose::Pose;

/// A patch must be surrounded this often. One ring lets so many through that the hardest
/// nonomino takes over ten times as long.
const RINGS: u8 = 2;
/// The work after which a patch is given the benefit of the doubt.
const PATIENCE: u64 = 200_000;
/// The work of taking a patch up, for each cell of its outline.
const WORK_TO_BEGIN: u64 = 60;
/// The work of putting it to the criteria, for each pair of those cells.
const WORK_OF_CRITERIA: u64 = 15;

#[derive(Debug)]
pub(super) struct Patches {
    /// The patches that are yet to be looked at, smallest first.
    untried: Vec<Vec<Motion>>,
    /// Those that may be surrounded, and are yet to be grown.
    sound: VecDeque<Vec<Motion>>,
    /// The copies that may lie beside the shape. It is complete once every pair has been tried.
    neighbors: Vec<Motion>,
    seen: FxHashSet<u64>,
}

impl Patches {
    pub fn new(tile: &Tile) -> Self {
        let pairs = tile.neighbors().into_iter().map(|copy| vec![Motion::default(), copy]);
        Self {
            untried: pairs.collect(),
            sound: VecDeque::new(),
            neighbors: Vec::new(),
            seen: FxHashSet::default(),
        }
    }

    /// Whether there is no patch left to try, as happens only to a shape that does not tile.
    pub fn is_exhausted(&self) -> bool {
        self.untried.is_empty() && self.sound.is_empty()
    }

    /// Tries one patch, or grows one.
    pub fn advance(&mut self, tile: &Tile, work: &mut u64) -> Option<Pattern> {
        let Some(patch) = self.untried.pop() else {
            let patch = self.sound.pop_front()?;
            self.grow(tile, &patch, work);
            return None;
        };
        let outline = (patch.len() * tile.halo.len()) as u64;
        *work += WORK_TO_BEGIN * outline;
        let is_new = self.seen.insert(fingerprint(tile, &patch));
        // Two neighbours may make the same pair, and both are needed for growing.
        let is_pair = patch.len() == 2;
        if !is_new && !is_pair {
            return None;
        }
        if Corona::new(tile, &patch, RINGS, 0).search(tile, work, PATIENCE) == Some(false) {
            return None;
        }
        if is_pair {
            self.neighbors.push(patch[1]);
        }
        if !is_new {
            return None;
        }
        *work += WORK_OF_CRITERIA * outline * outline;
        let pattern = Pattern::of_patch(&tile.cells, &patch);
        self.sound.push_back(patch);
        pattern
    }

    fn grow(&mut self, tile: &Tile, patch: &[Motion], work: &mut u64) {
        let covered: FxHashSet<Vector> =
            patch.iter().flat_map(|copy| copy.of_all(&tile.cells)).collect();
        for copy in patch {
            let beside = self.neighbors.iter().map(|&neighbor| copy.after(neighbor));
            let free =
                beside.filter(|next| next.of_all(&tile.cells).all(|cell| !covered.contains(&cell)));
            self.untried.extend(free.map(|next| [patch, &[next]].concat()));
        }
        *work += (2 * covered.len() * (self.neighbors.len() + 1)) as u64;
    }
}

/// A hash of the cells of a patch, however it lies. A collision could only make the search miss a pattern.
fn fingerprint(tile: &Tile, patch: &[Motion]) -> u64 {
    let cells = || patch.iter().flat_map(|copy| copy.of_all(&tile.cells));
    let hash = |turn: Pose| FxBuildHasher.hash_one(pinned(cells().map(|cell| cell.turned(turn))));
    Pose::all(true).map(hash).fold(u64::MAX, u64::min)
}
