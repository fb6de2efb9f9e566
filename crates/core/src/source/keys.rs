//! The keys of source text.

use strsim::osa_distance;

use crate::link::Tool::{self, Chain, Shapes, Tiling};

#[derive(Debug, PartialEq, Eq)]
pub struct Key {
    pub name: &'static str,
    pub tools: &'static [Tool],
    /// A valid value, to show beside a bad one.
    pub example: &'static str,
    /// Whether its value may be too long for one line.
    pub may_wrap: bool,
}

const ANY: &[Tool] = &[Chain, Shapes, Tiling];

const fn key(name: &'static str, tools: &'static [Tool], example: &'static str) -> Key {
    Key { name, tools, example, may_wrap: false }
}

const fn long(name: &'static str, tools: &'static [Tool], example: &'static str) -> Key {
    Key { may_wrap: true, ..key(name, tools, example) }
}

pub const KEYS: &[Key] = &[
    key("tool", ANY, "chain | shapes | tiling"),
    long("title", ANY, ""),
    long("caption", ANY, ""),
    key("size", &[Chain, Tiling], "6x12"),
    key("hints", &[Chain, Tiling], "yes | no"),
    key("hidden", &[Chain], "1"),
    key("rules", &[Chain], "tsu | classic | fever"),
    key("pop", &[Chain], "4"),
    key("target", &[Chain], "70"),
    long("powers", &[Chain], "0 8 16 32"),
    key("clear-hidden", &[Chain], "yes | no"),
    long("queue", &[Chain], "RG BY"),
    long("moves", &[Chain], "3N 12"),
    key("at", &[Chain], "2"),
    long("goal", &[Chain], "chain exact 3 | count R at_least 8 | clear all"),
    long("answer", &[Chain], "3N 12"),
    key("waits", &[Chain], "yes | no"),
    key("crop", &[Chain], "yes | no"),
    key("rulers", &[Chain], "yes | no"),
    key("numbers", &[Chain], "yes | no"),
    long("marks", &[Chain], "ring 1,4 dim 2,1 3,1"),
    key("show-marks", &[Chain], "yes | no"),
    key("n", &[Shapes], "5"),
    key("kind", &[Shapes], "one-sided | free | fixed"),
    long("symmetry", &[Shapes], "mirror, half-turn"),
    key("holes", &[Shapes], "0 | some"),
    key("box", &[Shapes], "4x3"),
    long("only", &[Shapes], "convex, cube-net"),
    long("not", &[Shapes], "tree, tiles-plane"),
    long("picked", &[Shapes], "T4, 011_110"),
    key("plain", &[Shapes], "yes | no"),
    long("pieces", &[Tiling], "T4:2, L4"),
    key("flip", &[Tiling], "yes | no"),
    key("turn", &[Tiling], "yes | no"),
    key("gaps", &[Tiling], "yes | no"),
    key("use-all", &[Tiling], "yes | no"),
    key("fit", &[Tiling], "yes | no"),
    key("puzzle", &[Tiling], "yes | no"),
    long("labels", &[Tiling], "A1 A2 . A4"),
    key("calendar", &[Tiling], "today | 12-25 | yes | no"),
    long("clues", &[Tiling], "T4 at 1,2; L4 at 3,1 flipped turned 2"),
    long("placed", &[Tiling], "T4 at 1,2; L4 at 3,1 flipped turned 2"),
];

pub(super) fn named(word: &str) -> Option<&'static Key> {
    KEYS.iter().find(|key| key.name.eq_ignore_ascii_case(word))
}

/// The key that `word` is a slip of the finger away from, if `value` follows it.
pub(super) fn near(word: &str, value: &str) -> Option<&'static Key> {
    let word = word.to_ascii_lowercase();
    let singular = word.strip_suffix('s').unwrap_or(&word);
    let allowed = |key: &Key| match key.name {
        // Any one letter is a slip away from `n`, and everyday labels such as "Note" from `not`.
        "n" => usize::from(word.len() <= 2 && value.trim().parse::<usize>().is_ok()),
        "not" => usize::from(word.len() == key.name.len()),
        name if name.len() <= 4 || !word.starts_with(&name[..1]) => 1,
        _ => 2,
    };
    let slips = |key: &Key| osa_distance(&word, key.name).min(osa_distance(singular, key.name));
    let of_like_length = KEYS.iter().filter(|key| key.name.len().abs_diff(word.len()) <= 2);
    of_like_length.filter(|key| slips(key) <= allowed(key)).min_by_key(|key| slips(key))
}
