//! Whether every solution of a draft does what its theme says.

use serde::Serialize;

use super::anatomy::{COLORS, KEYS_IN_A_PAIR, Steps, lightings};
use super::cut::Draft;
use super::theme::{Recipe, Theme};
use crate::Job;
use crate::chain::search::coach::Template;
use crate::chain::search::engine::Engine;
use crate::chain::search::simd::{Bits, Field, Simd, WIDTH};
use crate::chain::search::{Solution, Solver, Wanted};
use crate::chain::{Cell, Comparison, Document, Entry, Goal, Measure, Pieces, Rules, Target};

const MOST_SOLUTIONS: usize = 4;
/// One step is no chain.
const SHORTEST_CHAIN: usize = 2;

/// What is true of every solution of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleIdea"))]
#[non_exhaustive]
pub struct Idea {
    /// The length of the chain that the last pair fires.
    pub chains: usize,
    /// The letter of the colour with which that pair fires it.
    pub color: char,
    /// Where that piece lands, from 0.
    pub column: usize,
    /// How many steps the player adds to a head, a tail or a buried chain. Otherwise 0.
    pub added: usize,
}

/// Holds drafts to one recipe.
#[derive(Debug)]
pub struct Referee {
    recipe: Recipe,
    /// The ways in which the theme's form may stand, if it has one.
    templates: Vec<Template>,
}

impl Referee {
    pub fn new(recipe: Recipe) -> Self {
        let templates = recipe.theme.form().map(|form| Template::anywhere(form, recipe.steps));
        Self { recipe, templates: templates.unwrap_or_default() }
    }

    /// The cells of the form, if it stands on `lit` and the chain goes through it.
    pub fn form_in(&self, lit: &Field, steps: &Steps) -> Option<Steps> {
        let standing = self.templates.iter().filter(|it| it.stands(lit));
        let mut forms = standing.map(|template| Steps(template.groups().collect()));
        forms.find(|form| (0..steps.len()).any(|skipped| steps.follow(form, skipped)))
    }

    /// If it suits the theme to get from `start` to the chain of `lit`, the steps that this adds.
    pub fn added(&self, start: &Field, lit: &Field, steps: &Steps) -> Option<usize> {
        let Recipe { theme, pairs, .. } = self.recipe;
        let is_played_after = |skipped| steps.after(skipped).meets(!start.occupied());
        match theme {
            Theme::Trigger => {
                let is_begun = (steps.0[0] & start.occupied()).len() >= 2;
                (is_begun && !is_played_after(1)).then_some(0)
            }
            Theme::Extend => {
                let added = growth(start, steps, |added| added)?;
                (added >= self.recipe.least_added() && is_played_after(1)).then_some(added)
            }
            Theme::Tail => {
                let added = growth(start, steps, |_| 0)?;
                let is_played = is_played_after(steps.len() - added);
                (added >= self.recipe.least_added() && is_played).then_some(added)
            }
            Theme::Dig => {
                let added = growth(&unburied(*start), steps, |added| added)?;
                let is_shorter = |it: &Steps| it.len() + added < steps.len();
                Steps::ready_on(start).iter().all(is_shorter).then_some(added)
            }
            Theme::Stairs | Theme::Sandwich | Theme::Gtr => {
                let form = self.form_in(lit, steps)?;
                // Completing the first step is only firing it. But a single pair that gives a GTR
                // any other cell can also fire without completing it.
                let skipped = usize::from(theme != Theme::Gtr || pairs > 1);
                let lacks = |skipped| (form.after(skipped) & !start.occupied()).len();
                let stood = self.templates.iter().any(|it| it.stands(start));
                (!stood && lacks(0) >= pairs && lacks(skipped) > 0).then_some(0)
            }
            Theme::AllClear => Some(0),
        }
    }

    /// The puzzle and its idea, if it has few solutions, and all of them are fair and alike.
    pub fn confirm(&self, draft: &Draft) -> Option<(Document, Idea)> {
        let Recipe { theme, level, .. } = self.recipe;
        if theme == Theme::Trigger && level.number() > 1 && !self.has_decoy(draft) {
            return None;
        }
        let puzzle = self.puzzle(draft);
        let solutions = solutions(&puzzle);
        if solutions.len() > MOST_SOLUTIONS {
            return None;
        }
        let mut ideas = solutions.iter().map(|solution| self.idea(draft, solution));
        let idea = ideas.next()??;
        let is_fair = ideas.all(|other| other == Some(idea))
            && (theme != Theme::Dig || needs_digging(puzzle.clone()));
        is_fair.then_some((puzzle, idea))
    }

    /// Whether a colour of the queue can also pop in a wrong place.
    fn has_decoy(&self, Draft { field, pairs }: &Draft) -> bool {
        let pieces = || pairs.iter().flat_map(|pair| [pair.pivot, pair.child]);
        lightings(field, KEYS_IN_A_PAIR).iter().any(|it| {
            it.steps < self.recipe.steps
                && pieces().filter(|&color| color == it.color).count() >= it.keys
        })
    }

    fn puzzle(&self, Draft { field, pairs }: &Draft) -> Document {
        let chain =
            Target::new(Measure::Chain, Comparison::AtLeast, self.recipe.steps as u16, Pieces::All);
        let goal = match self.recipe.theme {
            Theme::AllClear => Goal::new(None, Some(Pieces::All)),
            _ => Goal::new(Some(chain), None),
        };
        let queue = pairs.iter().map(|&pair| Entry::Pair(pair, None)).collect();
        Document { queue, goal, waits: true, ..Document::new(field.to_board()) }
    }

    /// `None` unless `solution` needs every pair, and is fair. Only digging may pop on the way.
    fn idea(&self, draft: &Draft, solution: &Solution) -> Option<Idea> {
        let moves = Vec::from_iter(solution.placements());
        if moves.len() < draft.pairs.len() {
            return None;
        }
        let (mut lit, mut before) = (draft.field, draft.field);
        let engine = Simd::new(&Rules::default());
        for (&pair, placement) in draft.pairs.iter().zip(moves) {
            if lit.fire() > 0 && self.recipe.theme != Theme::Dig {
                return None;
            }
            before = lit;
            engine.place(&mut lit, pair, placement);
        }
        let steps = Steps::of(lit);
        if steps.len() != self.recipe.steps {
            return None;
        }
        let added = self.added(&draft.field, &lit, &steps)?;
        let is_first = |&color: &_| (steps.0[0] & !lit.cells_of(Cell::Color(color))).is_empty();
        let color = COLORS.iter().copied().find(is_first)?.letter();
        let column = (steps.0[0] & !before.occupied()).columns().trailing_zeros() as usize;
        Some(Idea { chains: steps.len(), color, column, added })
    }
}

/// How much longer `steps` is than the chain that is ready on `field`, if it holds all of that
/// chain. From that growth, `skipped` says how many steps must come before it.
fn growth(field: &Field, steps: &Steps, skipped: fn(usize) -> usize) -> Option<usize> {
    let ready = Steps::ready_on(field);
    let length = ready.first().map(Steps::len).filter(|&length| length >= SHORTEST_CHAIN)?;
    let added = steps.len().checked_sub(length)?;
    ready.iter().all(|chain| steps.follow(chain, skipped(added))).then_some(added)
}

/// Without the nuisance, and what lies on it.
fn unburied(mut field: Field) -> Field {
    for column in 0..WIDTH {
        while field.pieces(Pieces::Nuisance).meets(Bits::column(column)) {
            field.unstack(column);
        }
    }
    field
}

/// Whether there would be no solution if the nuisance could not be cleared.
fn needs_digging(mut puzzle: Document) -> bool {
    for point in Vec::from_iter(puzzle.board.pieces()) {
        if puzzle.board[point] == Cell::Nuisance {
            puzzle.board[point] = Cell::Iron;
        }
    }
    solutions(&puzzle).is_empty()
}

/// Up to one more than a puzzle may have.
fn solutions(puzzle: &Document) -> Vec<Solution> {
    let solver = Solver::new(puzzle, Wanted::First(MOST_SOLUTIONS + 1));
    solver.expect("it has a goal and few pairs").run().listed
}
