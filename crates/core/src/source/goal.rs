//! A puzzle's goal as words: `count R at_least 8, clear all`.

use crate::chain::{Comparison, Goal, Measure, Pieces, Target};

/// Reads a target, what to clear, or one of each. `value` is in small letters.
pub(super) fn read(value: &str) -> Option<Goal> {
    let (mut target, mut clear) = (None, None);
    for half in value.split(',') {
        let words: Vec<&str> = half.split_ascii_whitespace().collect();
        match words[..] {
            ["clear", pieces] if clear.is_none() => clear = Some(read_pieces(pieces)?),
            _ if target.is_none() => target = Some(read_target(&words)?),
            _ => return None,
        }
    }
    Goal::new(target, clear)
}

fn read_target(words: &[&str]) -> Option<Target> {
    let [measure, middle @ .., n] = words else { return None };
    let measure = Measure::from_name(measure)?;
    let (pieces, comparison) = match middle {
        [comparison] => (Pieces::All, comparison),
        [pieces, comparison] if measure.takes_pieces() => (read_pieces(pieces)?, comparison),
        _ => return None,
    };
    let comparison = Comparison::from_name(comparison)?;
    Some(Target::new(measure, comparison, n.parse().ok()?, pieces))
}

/// A colour's name is a capital.
fn read_pieces(word: &str) -> Option<Pieces> {
    Pieces::from_name(word).or_else(|| Pieces::from_name(&word.to_ascii_uppercase()))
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
