//! Works out which colour each digit of a program's boards stands for.

use itertools::Itertools;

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
    let digits = ('1'..='5').filter(is_used).collect_vec();
    let orders = COLORS.into_iter().permutations(digits.len());
    let legends = orders.map(|colors| Legend::from_iter(digits.iter().copied().zip(colors)));
    let Some(first) = boards.first() else { return legends.collect() };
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
    legends.min_set_by_key(distance)
}
