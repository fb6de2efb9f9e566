//! What a move loses for being one that a person would not make. The beam minds the same faults in
//! later moves, by their weights.

use super::beam::splits;
use super::guide::FIRST_FLOOR;
use super::situation::Situation;
use crate::chain::search::simd::Field;
use crate::chain::{Placement, Trace};

/// The share of its worth that a move loses on the first floor.
struct Losses {
    split: f64,
    pop: f64,
    spoilt_form: f64,
    /// For each of its two pieces that fills no cell of the form. No guess is as mean with a colour
    /// as a real queue.
    missing_cell: f64,
}

const FOR_A_LONG_CHAIN: Losses =
    Losses { split: 0.2, pop: 0.15, spoilt_form: 0.8, missing_cell: 0.1 };
const FOR_A_SHORT_CHAIN: Losses =
    Losses { split: 0.05, pop: 0.04, spoilt_form: 0.5, missing_cell: 0.0 };
/// Higher up, the chain matters more, and each loss is only this much of that.
const ABOVE_THE_FIRST_FLOOR: f64 = 0.15;

/// The share of its worth that `placement` keeps. `trace` is its chain.
pub fn manner(situation: &Situation, placement: Placement, trace: &Trace) -> f64 {
    let Situation { field, guide, .. } = situation;
    if !guide.asked.is_tidy() || guide.ends_with(trace.steps.len()) {
        return 1.0;
    }
    let after = Field::of(trace.end());
    let losses = if guide.style.is_short() { FOR_A_SHORT_CHAIN } else { FOR_A_LONG_CHAIN };
    let weight = if field.occupied().len() > FIRST_FLOOR { ABOVE_THE_FIRST_FLOOR } else { 1.0 };
    let kept =
        |loss: f64, times: usize| (0..times).fold(1.0, |kept, _| kept * (1.0 - loss * weight));

    let missing =
        |field: &Field| guide.progress(field).or(guide.makeshift(field)).map(|it| it.missing.len());
    let for_the_form = match (missing(field), missing(&after)) {
        (None, _) | (Some(0), Some(0)) => 1.0,
        (Some(_), None) => kept(losses.spoilt_form, 1),
        // A pair fills two cells at most.
        (Some(before), Some(now)) => kept(losses.missing_cell, (now + 2).saturating_sub(before)),
    };
    for_the_form
        * kept(losses.split, splits(field, placement).into())
        * kept(losses.pop, trace.steps.len().min(1))
}
