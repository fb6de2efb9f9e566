//! The keys of source text.

use crate::link::Tool::{self, Chain, Shapes, Tiling};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub name: &'static str,
    pub tools: &'static [Tool],
    /// A valid value, to show beside a bad one.
    pub example: &'static str,
}

const ANY: &[Tool] = &[Chain, Shapes, Tiling];

const fn key(name: &'static str, tools: &'static [Tool], example: &'static str) -> Key {
    Key { name, tools, example }
}

/// www/runtime/source.js lists the names too.
pub(super) const KEYS: &[Key] = &[
    key("tool", ANY, "chain | shapes | tiling"),
    key("title", ANY, ""),
    key("caption", ANY, ""),
    key("size", &[Chain, Tiling], "6x12"),
    key("hints", &[Chain, Tiling], "yes | no"),
    key("hidden", &[Chain], "1"),
    key("rules", &[Chain], "tsu | classic | fever"),
    key("pop", &[Chain], "4"),
    key("target", &[Chain], "70"),
    key("powers", &[Chain], "0 8 16 32"),
    key("clear-hidden", &[Chain], "yes | no"),
    key("queue", &[Chain], "RG BY"),
    key("moves", &[Chain], "3N 12"),
    key("at", &[Chain], "2"),
    key("goal", &[Chain], "chain exact 3 | count R at_least 8 | clear all"),
    key("answer", &[Chain], "3N 12"),
    key("waits", &[Chain], "yes | no"),
    key("crop", &[Chain], "yes | no"),
    key("rulers", &[Chain], "yes | no"),
    key("numbers", &[Chain], "yes | no"),
    key("marks", &[Chain], "ring 1,4 dim 2,1 3,1"),
    key("show-marks", &[Chain], "yes | no"),
    key("n", &[Shapes], "5"),
    key("kind", &[Shapes], "one-sided | free | fixed"),
    key("symmetry", &[Shapes], "mirror, half-turn"),
    key("holes", &[Shapes], "0 | some"),
    key("box", &[Shapes], "4x3"),
    key("only", &[Shapes], "convex, cube-net"),
    key("not", &[Shapes], "tree, tiles-plane"),
    key("picked", &[Shapes], "T4, 011_110"),
    key("plain", &[Shapes], "yes | no"),
    key("pieces", &[Tiling], "T4:2, L4"),
    key("flip", &[Tiling], "yes | no"),
    key("turn", &[Tiling], "yes | no"),
    key("gaps", &[Tiling], "yes | no"),
    key("use-all", &[Tiling], "yes | no"),
    key("fit", &[Tiling], "yes | no"),
    key("puzzle", &[Tiling], "yes | no"),
    key("labels", &[Tiling], "A1 A2 . A4"),
    key("calendar", &[Tiling], "12-25 | yes | no"),
    key("clues", &[Tiling], "T4 at 1,2; L4 at 3,1 flipped turned 2"),
    key("placed", &[Tiling], "T4 at 1,2; L4 at 3,1 flipped turned 2"),
];

pub(super) fn named(word: &str) -> Option<&'static Key> {
    KEYS.iter().find(|key| key.name.eq_ignore_ascii_case(word))
}

/// The key that `word` is a slip of the finger away from.
pub(super) fn near(word: &str) -> Option<&'static Key> {
    let word = word.to_ascii_lowercase();
    // Any one letter is a slip away from `n`, and everyday labels such as "Note" from `not`.
    let allowed = |key: &Key| match key.name.len() {
        _ if matches!(key.name, "n" | "not") => 0,
        ..=4 => 1,
        _ => 2,
    };
    let slips = |key: &Key| slips(word.as_bytes(), key.name.as_bytes(), allowed(key));
    let near_keys = KEYS.iter().filter_map(|key| Some((key, slips(key)?)));
    near_keys.min_by_key(|&(_, slips)| slips).map(|(key, _)| key)
}

/// How many letters must be added, dropped, changed or swapped to make `one` the `other`, if no
/// more than `most`.
fn slips(one: &[u8], other: &[u8], most: usize) -> Option<usize> {
    let shared = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[shared..], &other[shared..]);
    if one == other {
        return Some(0);
    }
    let left = most.checked_sub(1)?;
    let is_swap = matches!((one, other), ([a, b, ..], [c, d, ..]) if a == d && b == c);
    let skips = [(1, 0), (0, 1), (1, 1)].into_iter().chain(is_swap.then_some((2, 2)));
    let rest = |(ours, theirs)| slips(one.get(ours..)?, other.get(theirs..)?, left);
    skips.filter_map(rest).min().map(|more| more + 1)
}
