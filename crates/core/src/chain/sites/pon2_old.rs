//! The pairs and goals of Pon!通 before 0.27, whose links give the rule as a letter.
//!
//! | Up to | Pairs | Goal |
//! |---|---|---|
//! | 0.23 | `pairs=rg3F`, at first with `positions=3F` | `req-kind=5&req-color=0&req-number=2` |
//! | 0.25 | `steps=rg3S` | `goal=5_0_2` |
//! | 0.26 | the same | as today, but for the order of the colours |

use super::address::without_full_stop;
use super::{Address, ishikawa, pon2};
use crate::chain::{Entry, Goal};

/// ishikawapuyo's code for each kind of goal, in Pon!通's order. Their colours are in one order.
const KINDS: [usize; 17] = [2, 10, 11, 12, 13, 30, 31, 32, 33, 40, 41, 42, 43, 44, 45, 52, 53];
const NOT_PLACED: &str = "..";

/// The queue and the goal, unless either cannot be read.
pub(super) fn read(address: &Address) -> Option<(Vec<Entry>, Option<Goal>)> {
    let value = |name| Some(address.parameter(name).ok()?.unwrap_or_default());
    let text = |name| value(name).map(without_full_stop);
    let steps = match text("steps")? {
        "" => with_positions(text("pairs")?, value("positions")?)?.replace('F', "S"),
        steps => steps.to_owned(),
    };
    let goal = match text("goal")?.split('_').collect::<Vec<_>>()[..] {
        [""] if text("req-kind")?.is_empty() => None,
        [""] => Some(numbered_goal(text("req-kind")?, text("req-color")?, text("req-number")?)?),
        [kind, pieces, n] => Some(numbered_goal(kind, pieces, n)?),
        // Markdown cuts off the underscore before a number that is left out.
        [kind, pieces] if !kind.is_empty() => Some(numbered_goal(kind, pieces, "")?),
        _ => pon2::read_goal(text("goal")?, &ishikawa::PIECES)?,
    };
    Some((pon2::read_steps(&steps).ok()?, goal))
}

/// Puts each of `positions` after its pair.
fn with_positions(pairs: &str, positions: &str) -> Option<String> {
    let mut steps = String::new();
    for start in (0..pairs.len()).step_by(2) {
        steps.push_str(pairs.get(start..start + 2)?);
        steps.extend(positions.get(start..start + 2).filter(|&place| place != NOT_PLACED));
    }
    Some(steps)
}

/// A goal leaves out the colour or the number that its kind does not take.
fn numbered_goal(kind: &str, pieces: &str, n: &str) -> Option<Goal> {
    let kind: usize = kind.parse().ok()?;
    let pieces = if pieces.is_empty() { 0 } else { pieces.parse().ok()? };
    let n = if kind == 0 { 0 } else { n.parse().ok()? };
    ishikawa::goal(*KINDS.get(kind)?, pieces, n)
}
