//! All that the coach is told: the board, and what the player can see of the queue.

use itertools::Itertools;

use super::beam::Beam;
use super::deal::Deal;
use super::error::CoachError;
use super::guide::{Guide, Style};
use crate::Random;
use crate::chain::search::simd::{CELLS, Field};
use crate::chain::{Board, Color, Document, Entry, Game, Pair, Placement, Rules, Turn};

/// The pair in hand, and the next two pairs or drops.
const VISIBLE_ENTRIES: usize = 3;
/// A guess deals from a bag that holds each colour this often, and then from a new bag.
const COPIES_IN_A_BAG: usize = 2;
/// A short chain fails when one colour stays away, so its guesses must have such spells.
const COPIES_IN_A_LARGE_BAG: usize = 32;
const FEWEST_COLORS: usize = 3;
const USUAL_COLORS: usize = 4;
/// A four-colour game shows this many pieces without its fourth colour once in a hundred times.
const PIECES_THAT_SHOW_EVERY_COLOR: usize = 20;

/// A board with a pair to place. Pairs that the player cannot see are not kept.
#[derive(Clone, Debug)]
pub struct Situation {
    pub(super) board: Board,
    /// The same board.
    pub(super) field: Field,
    pub(super) rules: Rules,
    /// Never empty.
    pub(super) visible: Vec<Deal>,
    /// The colours that the game seems to be dealt from.
    pub(super) colors: Vec<Color>,
    pub(super) guide: Guide,
}

impl Situation {
    /// At the first pair of `document` that has not been placed.
    pub fn new(document: &Document, style: Style) -> Result<Self, CoachError> {
        check(document, style)?;
        let game = Game::new(document);
        let (board, rules) = (game.end().clone(), document.rules.clone());
        let (past, future) = document.queue.split_at(game.turns.len());
        // A board may start with its death square filled, as only a move can lose the game.
        if !past.is_empty() && board.is_dead(&rules) {
            return Err(CoachError::GameOver);
        }
        let visible = Deal::all_in(&future[..future.len().min(VISIBLE_ENTRIES)]);
        if visible.is_empty() {
            return Err(CoachError::NoPair);
        }
        if !board.is_at_rest(&rules) {
            return Err(CoachError::Restless);
        }
        let field = Field::of(&board);
        let painted = document.board.pieces().filter_map(|at| document.board[at].color());
        let dealt = Deal::all_in(past).into_iter().chain(visible.clone());
        let dealt = dealt.flat_map(|deal| [deal.pair.pivot, deal.pair.child]);
        let colors = likely_colors(&painted.chain(dealt).collect::<Vec<_>>());
        let guide = Guide::new(style, &field);
        let situation = Self { board, field, rules, visible, colors, guide };
        // Only a full entry column leaves a pair nowhere to go.
        if situation.candidates().is_empty() { Err(CoachError::GameOver) } else { Ok(situation) }
    }

    pub(super) fn beam(&self) -> Beam {
        Beam::new(self.field, self.guide.clone(), &self.rules, &self.colors)
    }

    /// What the pair in hand does at `placement`.
    pub fn turn(&self, placement: Placement) -> Turn {
        let entry = Entry::Pair(self.visible[0].pair, Some(placement));
        Turn::new(self.board.clone(), &entry, &self.rules)
    }

    /// The moves worth weighing: those that can be reached, and that survive as many of the visible
    /// pairs as any does. They are in the order that settles a tie: away from the entry, then low.
    pub(crate) fn candidates(&self) -> Vec<Placement> {
        let mut beam = self.beam();
        let reachable = beam.placements(&self.field, &self.visible[0]);
        let mut candidates = reachable
            .max_set_by_key(|&first| beam.pairs_survived(self.field, &self.visible, first));
        let (heights, entry) = (self.field.occupied().heights(), self.board.entry_column());
        candidates.sort_by_key(|placement| {
            let columns = [placement.column, placement.child_column()];
            (columns.contains(&entry), heights[columns[0]] + heights[columns[1]])
        });
        candidates
    }

    /// The move worth weighing that has this name, such as `3N`.
    pub fn candidate(&self, name: &str) -> Option<Placement> {
        Placement::from_name(name).filter(|named| self.candidates().contains(named))
    }

    /// Whether fewer of the visible pairs can be placed after `played` than after `other`.
    pub(super) fn is_fatal(&self, played: Placement, other: Placement) -> bool {
        let mut beam = self.beam();
        let mut survived = |first| beam.pairs_survived(self.field, &self.visible, first);
        survived(played) < survived(other)
    }

    /// The visible pairs, and then the guess numbered `sample`: `length` pairs in all.
    pub(super) fn guess(&self, sample: usize, length: usize) -> Vec<Deal> {
        // A run of guesses shares one order with its colours rotated, so that none is favoured.
        let count = self.colors.len();
        let (run, rotation) = (sample / count, sample % count);
        let mut random = Random::new((run * (CELLS + 1) + self.field.occupied().len()) as u64);
        let copies =
            if self.guide.style.is_short() { COPIES_IN_A_LARGE_BAG } else { COPIES_IN_A_BAG };
        let mut bag: Vec<usize> = (0..copies * count).collect();
        let mut pieces = Vec::new();
        while pieces.len() < 2 * length {
            random.shuffle(&mut bag);
            pieces.extend(bag.iter().map(|piece| self.colors[(piece + rotation) % count]));
        }
        let guessed =
            pieces.into_iter().tuples().map(|(pivot, child)| Pair { pivot, child }.into());
        self.visible.iter().cloned().chain(guessed).take(length).collect()
    }
}

/// Refuses what no move of the game can change.
pub fn check(document: &Document, style: Style) -> Result<(), CoachError> {
    if style.target.is_some_and(|target| !(1..=Style::LONGEST_TARGET).contains(&target)) {
        return Err(CoachError::Target { limit: Style::LONGEST_TARGET });
    }
    if document.goal.is_some() {
        return Err(CoachError::Puzzle);
    }
    if document.board.size() != Board::STANDARD_SIZE {
        return Err(CoachError::Size);
    }
    if !Field::pops_by(&document.rules) {
        return Err(CoachError::Rules);
    }
    Field::new(&document.board, &document.rules).ok_or(CoachError::Pieces)?;
    Ok(())
}

/// The colours among the pieces `seen`, with as many others as a game is likely to have.
fn likely_colors(seen: &[Color]) -> Vec<Color> {
    let (mut colors, unseen): (Vec<_>, Vec<_>) =
        Color::ALL.into_iter().partition(|color| seen.contains(color));
    let least =
        if seen.len() < PIECES_THAT_SHOW_EVERY_COLOR { USUAL_COLORS } else { FEWEST_COLORS };
    colors.extend(unseen.into_iter().take(least.saturating_sub(colors.len())));
    colors
}
