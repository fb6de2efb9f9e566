//! The rectangles that are known to have a tiling, and the search for more.

use crate::Point;
use crate::tiling::Pose;
use crate::tiling::cells::{Cells, MAX_SIDE};
use crate::tiling::count::{Every, Symmetric};
use crate::tiling::forms::Tiling;
use crate::tiling::method::{Effort, Event, MILLISECOND, Race, Tactic};
use crate::tiling::problem::{Kind, Problem, common_divisor};
use crate::tiling::symmetry::{Motion, Symmetry};

const FIRST_PATIENCE: Effort = MILLISECOND / 4;
const MEMORY: usize = 16 << 20;
/// How many times as much work goes into a rectangle that is missed.
const URGENCY: Effort = 32;

/// A width and a height.
pub(super) type Size = (usize, usize);

enum Recipe {
    Whole(Tiling),
    /// A rectangle of this size in the top left corner, and the one that it leaves.
    Pair(Size),
}

/// A rectangle that is not settled yet.
struct Candidate {
    size: Size,
    /// How long its next search may take.
    patience: Effort,
    /// Whether cutting has left it over, so that it may be all that is missing.
    is_missed: bool,
}

pub(super) struct Blocks {
    /// The whole, with only the kinds that blocks are made of.
    plenty: Problem,
    /// Whether each tiling, after a quarter turn, is one too.
    can_turn: bool,
    /// In the order of [`sizes`].
    recipes: Vec<Option<Recipe>>,
    candidates: Vec<Candidate>,
    /// With the effort spent on it.
    trial: Option<(Candidate, Race, Effort)>,
}

impl Blocks {
    pub fn new(whole: &Problem) -> Self {
        // A block is laid many times, so it is made of the kinds that there are many of.
        let is_plentiful = |kind: &&Kind| kind.count > 1 && 4 * kind.area() >= whole.cells.len();
        let kinds = whole.pieces().filter(is_plentiful);
        let kinds: Vec<Kind> = kinds.map(|kind| Kind { least: 0, ..kind.clone() }).collect();
        let unit = common_divisor(kinds.iter().map(|kind| kind.size));
        let can_turn = kinds.iter().all(|kind| kind.turns);
        let room = whole.cells.extent();
        let fits = |(width, height): Size| width <= room.0 && height <= room.1;
        let is_wanted = |&(width, height): &Size| {
            let area = width * height;
            let is_fit = match can_turn {
                true => width <= height && (fits((width, height)) || fits((height, width))),
                false => fits((width, height)),
            };
            is_fit && area.is_multiple_of(unit) && area < whole.cells.len()
        };
        let candidate = |size| Candidate { size, patience: FIRST_PATIENCE, is_missed: false };
        Self {
            plenty: Problem { kinds, ..whole.clone() },
            can_turn,
            recipes: sizes().map(|_| None).collect(),
            candidates: sizes().filter(is_wanted).map(candidate).collect(),
            trial: None,
        }
    }

    pub fn has(&self, size: Size) -> bool {
        self.recipes[slot(size)].is_some()
    }

    /// Whether there is no rectangle left to try.
    pub fn is_settled(&self) -> bool {
        self.trial.is_none() && self.candidates.is_empty()
    }

    /// Hurries the search of that rectangle, and says whether there is one to hurry.
    pub fn hurry(&mut self, size: Size) -> bool {
        let is_turned = self.can_turn && size.0 > size.1;
        let size = if is_turned { (size.1, size.0) } else { size };
        let on_trial = self.trial.iter_mut().map(|(candidate, ..)| candidate);
        let candidate = on_trial.chain(&mut self.candidates).find(|it| it.size == size);
        candidate.map(|candidate| candidate.is_missed = true).is_some()
    }

    /// Adds the pieces of a known rectangle, with its top left corner `at`.
    pub fn lay(&self, size: Size, at: Point, tiling: &mut Tiling) {
        match &self.recipes[slot(size)] {
            Some(Recipe::Whole(spots)) => tiling.extend(spots.iter().map(|spot| spot.moved(at))),
            &Some(Recipe::Pair(first)) => {
                let rest = rest_of(size, first);
                self.lay(first, at, tiling);
                self.lay(rest, Point::new(at.x + size.0 - rest.0, at.y + size.1 - rest.1), tiling);
            }
            None => {}
        }
    }

    /// Searches a little, and says whether that has added a rectangle.
    pub fn advance(&mut self, effort: &mut Effort) -> bool {
        let Some((candidate, race, spent)) = &mut self.trial else {
            self.start_trial(effort);
            return false;
        };
        let before = *spent;
        let event = race.advance(spent);
        *effort += *spent - before;
        let size = candidate.size;
        match event {
            Event::Nothing if *spent < candidate.patience => return false,
            Event::Nothing => {
                self.candidates.push(Candidate { patience: 4 * *spent, ..*candidate });
            }
            Event::Tiling(tiling) => self.learn(size, tiling, effort),
            _ => {}
        }
        self.trial = None;
        self.has(size)
    }

    /// Small rectangles are both easier and of more use, so they get most of the time.
    fn start_trial(&mut self, effort: &mut Effort) {
        *effort += 5 * self.candidates.len() as Effort;
        let cost = |&index: &usize| {
            let Candidate { size: (width, height), patience, is_missed } = self.candidates[index];
            let cost = patience.saturating_mul(((width * height) as Effort).pow(2));
            if is_missed { cost / URGENCY } else { cost }
        };
        let Some(next) = (0..self.candidates.len()).min_by_key(cost) else { return };
        let candidate = self.candidates.swap_remove(next);
        let problem = self.plenty.part(rectangle(candidate.size), self.plenty.kinds.clone());
        if problem.surplus().is_some() {
            self.trial = Some((candidate, small_race(&problem, effort), 0));
        }
    }

    fn learn(&mut self, (width, height): Size, tiling: Tiling, effort: &mut Effort) {
        if self.can_turn {
            let last = Point::new(width - 1, height - 1);
            let turn = Symmetry::within(Pose::QUARTER_TURN, Point::default(), last);
            let turned = Motion::new(turn, &self.plenty.forms).tiling(&tiling);
            self.recipes[slot((height, width))] = turned.map(Recipe::Whole);
        }
        self.recipes[slot((width, height))] = Some(Recipe::Whole(tiling));
        for size in sizes() {
            if !self.has(size) {
                self.recipes[slot(size)] = self.first_of_pair(size).map(Recipe::Pair);
            }
        }
        let recipes = &self.recipes;
        self.candidates.retain(|it| recipes[slot(it.size)].is_none());
        *effort += MILLISECOND / 2;
    }

    fn first_of_pair(&self, size: Size) -> Option<Size> {
        let narrower = (1..=size.0 / 2).map(|width| (width, size.1));
        let lower = (1..=size.1 / 2).map(|height| (size.0, height));
        narrower.chain(lower).find(|&first| self.has(first) && self.has(rest_of(size, first)))
    }
}

/// The methods for a part of a region, which is to be settled quickly or not at all.
pub(super) fn small_race(part: &Problem, effort: &mut Effort) -> Race {
    *effort += 20_000 + 50 * part.cells.len() as Effort;
    let mut race = Race::default();
    race.enter(Tactic::Descent, 0, 1, Every::new(part, &[], MEMORY));
    for (wait, method) in Symmetric::all_of(part, MEMORY / 2) {
        race.enter(Tactic::FoldedDescent, wait, 1, method);
    }
    race
}

/// Each comes after those that fit inside it.
fn sizes() -> impl Iterator<Item = Size> {
    let sides = || 1..=MAX_SIDE;
    sides().flat_map(move |width| sides().map(move |height| (width, height)))
}

fn slot((width, height): Size) -> usize {
    (width - 1) * MAX_SIDE + height - 1
}

fn rest_of(size: Size, first: Size) -> Size {
    if first.1 == size.1 { (size.0 - first.0, size.1) } else { (size.0, size.1 - first.1) }
}

fn rectangle((width, height): Size) -> Cells {
    Cells { rows: vec![u64::MAX >> (64 - width); height] }
}
