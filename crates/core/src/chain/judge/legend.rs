//! Works out which colour each digit of a program's boards stands for.

use super::printed::{Printed, census, letters};
use crate::chain::Trace;

/// Each digit with its colour's letter.
pub type Legend = Vec<(char, char)>;

/// In the order of the problem's statement.
const COLORS: [char; 5] = ['R', 'G', 'B', 'P', 'Y'];

/// The legends that suit the first board equally well. If it is not the input, only the pieces that
/// each column holds are looked at: a legend must not be chosen because it hides a wrong fall.
pub(super) fn likeliest(boards: &[Printed], chain: &Trace) -> Vec<Legend> {
    let is_used = |digit: &char| boards.iter().any(|board| board.has(*digit));
    let mut legends = every(('1'..='5').filter(is_used));
    let Some(first) = boards.first() else { return legends };
    let input = letters(&chain.start);
    let after_one_step = letters(chain.before(chain.steps.len().min(1)));
    let ours = [census(&input), census(&after_one_step)];
    let distance = |legend: &Legend| {
        let theirs = first.spelled(legend).cells;
        if theirs == input {
            return 0;
        }
        let counts = census(&theirs);
        let pairs = ours.iter().flat_map(|ours| ours.iter().zip(&counts));
        1 + pairs.map(|(ours, theirs)| ours.abs_diff(*theirs)).sum::<usize>()
    };
    let least = legends.iter().map(distance).min();
    legends.retain(|legend| Some(distance(legend)) == least);
    legends
}

fn every(digits: impl Iterator<Item = char>) -> Vec<Legend> {
    let mut legends = vec![Legend::new()];
    for digit in digits {
        for shorter in std::mem::take(&mut legends) {
            let is_free = |color: &char| shorter.iter().all(|(_, taken)| taken != color);
            let colors = COLORS.into_iter().filter(is_free);
            legends.extend(colors.map(|color| [&shorter[..], &[(digit, color)]].concat()));
        }
    }
    legends
}
