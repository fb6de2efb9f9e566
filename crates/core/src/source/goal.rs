//! A puzzle's goal as words: `count R at_least 8, clear all`.

use crate::chain::{Comparison, Goal, Measure, Pieces, Target};

/// Reads words in small letters.
pub(super) fn read(value: &str) -> Option<Goal> {
    let (mut target, mut clear) = (None, None);
    for half in value.split([',']) {
        let words: Vec<&str> = half.split_ascii_whitespace().collect();
        let is_second = match words[..] {
            ["clear", pieces] => clear.replace(named(Pieces::ALL, Pieces::name, pieces)?).is_some(),
            _ => target.replace(read_target(&words)?).is_some(),
        };
        if is_second {
            return None;
        }
    }
    Goal::new(target, clear)
}

fn read_target(words: &[&str]) -> Option<Target> {
    let [measure, middle @ .., n] = words else { return None };
    let measure = named(Measure::ALL, Measure::name, measure)?;
    let (pieces, comparison) = match middle {
        [comparison] => (Pieces::All, comparison),
        [pieces, comparison] if measure.takes_pieces() => {
            (named(Pieces::ALL, Pieces::name, pieces)?, comparison)
        }
        _ => return None,
    };
    let comparison = named(Comparison::ALL, Comparison::name, comparison)?;
    Some(Target::new(measure, comparison, n.parse().ok()?, pieces))
}

fn named<T: Copy>(all: &[T], name_of: fn(T) -> &'static str, word: &str) -> Option<T> {
    all.iter().copied().find(|&each| name_of(each).eq_ignore_ascii_case(word))
}

pub(super) fn write(goal: Goal) -> String {
    let target = goal.target.map(|Target { measure, comparison, n, pieces }| {
        let pieces = (pieces != Pieces::All).then_some(pieces.name());
        let words = [Some(measure.name()), pieces, Some(comparison.name())];
        format!("{} {n}", Vec::from_iter(words.into_iter().flatten()).join(" "))
    });
    let clear = goal.clear.map(|pieces| format!("clear {}", pieces.name()));
    Vec::from_iter(target.into_iter().chain(clear)).join(", ")
}
