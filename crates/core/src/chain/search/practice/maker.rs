//! New puzzles: the coach builds a chain, pairs are taken off it, and the solver confirms.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::anatomy::Steps;
use super::cut::{Cutter, Draft};
use super::dig;
use super::fairness::{Idea, Referee};
use super::games::{Game, is_compact};
use super::theme::{Recipe, Theme};
use crate::chain::search::simd::{Bits, Field};
use crate::chain::{Cell, Color};
use crate::{Job, Level, Random};

const MICROSECONDS_PER_GAME: u64 = 2_000;
const CHAINS_PER_GAME: usize = 16;
const CUTS_PER_CHAIN: usize = 24;
/// The solver takes long over four pairs, and the drafts of one game tend to fail alike.
const DRAFTS_PER_GAME: usize = 8;
/// After this many games for one puzzle, the maker settles for one that is easier to find.
const PATIENCE: usize = 20;

/// A new puzzle. In JSON it is a line of `popomino make chain`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ChainPuzzle"))]
#[non_exhaustive]
pub struct Puzzle {
    /// Its CODE, which has no caption and no moves.
    pub code: String,
    /// How hard it is.
    pub level: Level,
    /// What it is about.
    pub theme: Theme,
    /// What its solutions do.
    pub idea: Idea,
}

/// Makes puzzles of one theme. Each has one to four solutions, all of which need every pair and do
/// what the theme says. Those of one level differ in more than their colours.
#[derive(Debug)]
pub struct PuzzleMaker {
    theme: Theme,
    /// The level of each puzzle, and what is left of its seed's sequence.
    plan: Vec<(Level, Random)>,
    made: Vec<Puzzle>,
    /// How many have been played for the next puzzle.
    games: usize,
    /// Of those that were made.
    outlines: Vec<(Level, Outline)>,
}

impl PuzzleMaker {
    /// Takes a level and a seed for each puzzle, as [`Levels::plan`](crate::Levels::plan) gives them.
    pub fn new(theme: Theme, plan: &[(Level, u64)]) -> Self {
        // Otherwise one seed would give each theme and level the same game.
        let salt = |level: Level| Random::new((theme as u64) << 8 | level.number() as u64).bits();
        let plan = plan.iter().map(|&(level, seed)| (level, Random::new(seed ^ salt(level))));
        let plan = plan.collect();
        Self { theme, plan, made: Vec::new(), games: 0, outlines: Vec::new() }
    }

    /// Plays one game, and keeps the first new puzzle that comes of it.
    fn attempt(&mut self) {
        let Some((level, random)) = self.plan.get_mut(self.made.len()) else { return };
        self.games += 1;
        let recipe = self.theme.recipe(*level, self.games > PATIENCE, random);
        let referee = Referee::new(recipe);
        let drafts = match self.theme {
            Theme::Dig => dig::drafts(recipe, random),
            _ => drafts(recipe, &referee, random),
        };
        let compact = drafts.iter().filter(|draft| is_compact(draft.field.occupied()));
        for draft in compact.take(DRAFTS_PER_GAME) {
            let Some((puzzle, idea)) = referee.confirm(draft) else { continue };
            let outline = (*level, outline(draft));
            if !self.outlines.contains(&outline) {
                self.outlines.push(outline);
                self.games = 0;
                let code = puzzle.to_code();
                return self.made.push(Puzzle { code, level: *level, theme: self.theme, idea });
            }
        }
    }
}

/// Cuts the chains of one game, and keeps the drafts that putting the pairs back would solve fairly.
fn drafts(recipe: Recipe, referee: &Referee, random: &mut Random) -> Vec<Draft> {
    let mut game = Game::new(recipe.steps, random);
    game.form = recipe.theme.form().or(game.form);
    if recipe.theme == Theme::AllClear || (recipe.theme.form().is_some() && recipe.pairs > 2) {
        game.luck = 2;
    }
    let mut drafts = Vec::new();
    for (_, lighting) in game.chains().take(CHAINS_PER_GAME) {
        let lit =
            if recipe.theme == Theme::AllClear { swept(lighting.lit) } else { Some(lighting.lit) };
        let Some(lit) = lit else { continue };
        let steps = Steps::of(lit);
        let wanted = match recipe.theme {
            _ if steps.len() != recipe.steps => continue,
            Theme::Trigger => steps.0[0],
            Theme::Extend => steps.after(0) & !steps.after(recipe.pairs + 1),
            Theme::Tail => steps.0[0] | steps.after(steps.len() - recipe.pairs),
            _ if recipe.theme.form().is_some() && referee.form_in(&lit, &steps).is_none() => {
                continue;
            }
            _ => steps.after(0),
        };
        let cutter = Cutter::new(lit, &steps, wanted);
        let mut cuts =
            (0..CUTS_PER_CHAIN).filter_map(|_| cutter.cut(recipe.pairs, recipe.spares(), random));
        let is_promising = |draft: &Draft| {
            is_compact(draft.field.occupied())
                && !drafts.contains(draft)
                && referee.added(&draft.field, &lit, &steps).is_some()
        };
        let found = cuts.find(is_promising);
        drafts.extend(found);
        if drafts.len() == DRAFTS_PER_GAME {
            break;
        }
    }
    drafts
}

/// Without the pieces that its chain leaves, if what remains still pops to the last piece.
fn swept(lit: Field) -> Option<Field> {
    let (popping, board) = (Steps::of(lit).after(0), lit.to_board());
    let mut swept = Field::default();
    for point in board.pieces().rev().filter(|&point| popping.meets(Bits::at(point))) {
        swept.stack(point.x, board[point]);
    }
    let mut rest = swept;
    rest.fire();
    rest.occupied().is_empty().then_some(swept)
}

/// The nuisance and, in no order, each colour's cells and places in the queue. No change of colours
/// alters it.
type Outline = (Bits, FxHashSet<(Bits, Vec<usize>)>);

fn outline(Draft { field, pairs }: &Draft) -> Outline {
    let dealt = || pairs.iter().flat_map(|pair| [pair.pivot, pair.child]);
    let places = |color| dealt().positions(|it| it == color).collect();
    let colors = Color::ALL.map(|color| (field.cells_of(Cell::Color(color)), places(color)));
    (field.cells_of(Cell::Nuisance), colors.into_iter().collect())
}

impl Job for PuzzleMaker {
    type Output = Vec<Puzzle>;

    fn step(&mut self, budget: u64) -> bool {
        (0..=budget / MICROSECONDS_PER_GAME).any(|_| {
            self.attempt();
            self.made.len() == self.plan.len()
        })
    }

    fn progress(&self) -> f64 {
        self.made.len() as f64 / self.plan.len().max(1) as f64
    }

    fn finish(self) -> Vec<Puzzle> {
        self.made
    }
}
