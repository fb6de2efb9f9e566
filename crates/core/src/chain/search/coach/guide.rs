//! What the coach is asked to build, and what that comes to on one board.

use serde::{Deserialize, Serialize};

use super::form::Form;
use super::template::{MOST_STEPS, Sorted, Template};
use super::weights::{Feature, Scale, Weights};
use crate::chain::Pieces;
use crate::chain::search::simd::{Bits, Field};

/// A chain of more steps has spent the board, so the search does not go on from it.
pub const LONGEST_TIDYING: usize = 3;
/// The first floor is built when the board has about this many pieces.
pub const FIRST_FLOOR: usize = 28;
/// A longer chain is built on this many steps of a form, which leaves a column for its tail.
const BASE_STEPS: usize = 4;
/// Another form is taken for the one under way when it has this many more cells in place.
const TELLING_LEAD: usize = 6;

/// What a chain that meets the target is worth, on the scale of a long chain's score.
pub const TARGET_WORTH: f64 = 100_000.0;
/// The share of that for a chain that has only a makeshift of the form, and for one without it.
const MAKESHIFT: f64 = 0.88;
const FORMLESS: f64 = 0.25;
/// What is left for each piece that it pops beyond a group a step.
const SURPLUS_PIECE: f64 = 0.99;
/// The most that a chain short of the target is worth.
const SHORT: f64 = 0.2;
const GROUP: usize = 4;

/// How to play. With neither part, the coach plays for the highest score by any means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CoachStyle", optional_fields))]
#[non_exhaustive]
pub struct Style {
    /// The form to begin with.
    pub form: Option<Form>,
    /// The length of the chain to build and fire.
    pub target: Option<usize>,
}

impl Style {
    /// The standard board holds no longer chain.
    pub const LONGEST_TARGET: usize = 19;

    /// Toward a `form`, a chain of `target` steps, both or neither.
    pub fn new(form: Option<Form>, target: Option<usize>) -> Self {
        Self { form, target }
    }

    /// Whether a chain of so many `steps` is long enough, if there is a target.
    pub(super) fn is_met_by(self, steps: usize) -> Option<bool> {
        self.target.map(|target| steps >= target)
    }

    /// Whether it builds as people do: evenly, and with few pairs split.
    pub(super) fn is_tidy(self) -> bool {
        self != Self::default()
    }

    /// Whether its target is short enough for a form to be the whole chain.
    pub(super) fn is_short(self) -> bool {
        self.target.is_some_and(|target| target <= MOST_STEPS)
    }
}

/// How far a board has come toward a form.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub template: &'a Template,
    pub missing: Bits,
}

impl<'a> Progress<'a> {
    #[inline]
    fn best(templates: &'a [Template], field: &Field) -> Option<Self> {
        if templates.is_empty() {
            return None;
        }
        let board = Sorted::new(field);
        let progress =
            |template: &'a Template| Some(Self { template, missing: template.missing(&board)? });
        templates.iter().filter_map(progress).min_by_key(|it| it.missing.len())
    }

    pub fn filled(&self) -> usize {
        (self.template.cells & !self.missing).len()
    }

    pub fn stands(&self) -> bool {
        self.missing.is_empty()
    }
}

#[derive(Clone, Debug)]
pub struct Guide {
    pub asked: Style,
    /// Its form is the one that is under way, and none if no form can still be built.
    pub style: Style,
    pub weights: Weights,
    /// The ways in which that form can still stand.
    templates: Vec<Template>,
    /// Those with a step fewer, for when a colour does not come. Any step may take its place.
    makeshifts: Vec<Template>,
    /// Whether small chains may be fired on the way.
    may_tidy: bool,
}

impl Guide {
    /// Goes on with the form on `field`, where that is plainly another than was asked for.
    pub fn new(asked: Style, field: &Field) -> Self {
        let mut guide = Self::of(asked, field);
        if asked.form.is_none() {
            return guide;
        }
        let filled = |guide: &Self| guide.progress(field).map_or(0, |it| it.filled());
        let others =
            Form::ALL.iter().map(|&form| Self::of(Style { form: Some(form), ..asked }, field));
        let furthest = others.max_by_key(filled).expect("there are forms");
        if filled(&furthest) >= filled(&guide) + TELLING_LEAD {
            return Self { asked, ..furthest };
        }
        guide.style.form = asked.form.filter(|_| !guide.templates.is_empty());
        guide
    }

    fn of(style: Style, field: &Field) -> Self {
        let steps = style.target.filter(|_| style.is_short()).unwrap_or(BASE_STEPS);
        let board = Sorted::new(field);
        let possible = |steps, shift| {
            let all =
                style.form.into_iter().flat_map(move |form| Template::all(form, steps, shift));
            all.filter(|template| template.missing(&board).is_some())
        };
        let mut templates: Vec<_> = possible(steps, 0).collect();
        let mut makeshifts = Vec::new();
        if steps == MOST_STEPS && style.form != Some(Form::Gtr) {
            makeshifts.extend(possible(steps - 1, 0).chain(possible(steps - 1, 1)));
        }
        if templates.is_empty() {
            templates = std::mem::take(&mut makeshifts);
        }
        let weights = match style {
            _ if style.is_short() => Weights::PLAIN,
            _ if style.is_tidy() => Weights::TIDY,
            _ => Weights::STRONGEST,
        };
        Self { asked: style, style, weights, templates, makeshifts, may_tidy: true }
    }

    /// For a search that only adds pieces.
    pub fn without_pops(self) -> Self {
        Self { may_tidy: false, ..self }
    }

    /// The weights for a board of about this many pieces. Above the first floor, the strongest play
    /// is tidy enough, and only the form is kept.
    pub fn scale(&self, pieces: usize) -> Scale {
        let mut weights = self.weights;
        if pieces > FIRST_FLOOR && self.asked.is_tidy() && !self.asked.is_short() {
            let own = ..Feature::FormAlive as usize;
            weights.0[own].copy_from_slice(&Weights::STRONGEST.0[own]);
        }
        weights.at(pieces)
    }

    /// By the template that lacks least. `None` if the form is spoilt, or there is none.
    #[inline]
    pub fn progress(&self, field: &Field) -> Option<Progress<'_>> {
        Progress::best(&self.templates, field)
    }

    /// As [`progress`](Self::progress), toward the form with a step fewer.
    #[inline]
    pub fn makeshift(&self, field: &Field) -> Option<Progress<'_>> {
        Progress::best(&self.makeshifts, field)
    }

    /// Whether nothing more is built after a chain of so many `steps`.
    #[inline]
    pub fn ends_with(&self, steps: usize) -> bool {
        let longest = if self.may_tidy { LONGEST_TIDYING } else { 0 };
        steps > longest || self.style.is_met_by(steps) == Some(true)
    }

    /// What the search makes of a chain that turns `lit` into `rest`.
    #[inline]
    pub fn worth(&self, lit: &Field, rest: &Field, steps: usize, score: u32) -> f64 {
        let Some(target) = self.style.target else { return score.into() };
        if steps < target {
            let share = steps as f64 / target as f64;
            return TARGET_WORTH * SHORT * (share * share) * (share * share);
        }
        let popped = lit.pieces(Pieces::Colored).len() - rest.pieces(Pieces::Colored).len();
        // `powi` need not round alike everywhere.
        let plainness = (0..popped - GROUP * target).fold(1.0, |share, _| share * SURPLUS_PIECE);
        TARGET_WORTH * plainness * self.share_for_form(lit, rest, target)
    }

    /// The chain must go through the form, and start at its first step if the form is all of it.
    fn share_for_form(&self, lit: &Field, rest: &Field, target: usize) -> f64 {
        let is_followed = |Progress { template, missing }: Progress| {
            let is_used = missing.is_empty() && !template.stands(rest);
            is_used && (template.steps() < target || template.is_lit(lit))
        };
        if self.style.form.is_none() || self.progress(lit).is_some_and(is_followed) {
            1.0
        } else if self.makeshift(lit).is_some_and(is_followed) {
            MAKESHIFT
        } else {
            FORMLESS
        }
    }
}
