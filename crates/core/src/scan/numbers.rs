//! Weighing evidence: averages, ramps and rankings.

use itertools::Itertools;

pub(super) fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// The middle one of `values`, or 0 if there are none.
pub(super) fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    if values.is_empty() {
        return 0.0;
    }
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

/// 0 where `value` is at `from`, and 1 where it is at `to` or beyond.
pub(super) fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// The index of the first of the greatest.
pub(super) fn likeliest(sums: &[f32]) -> usize {
    (0..sums.len()).fold(0, |best, index| if sums[index] > sums[best] { index } else { best })
}

/// Up to `count` of the `rated`, the best first, without those that are near a better one.
pub(super) fn best_apart<T>(
    rated: impl IntoIterator<Item = (T, f32)>,
    count: usize,
    is_near: impl Fn(&T, &T) -> bool,
) -> Vec<T> {
    let mut kept = Vec::new();
    for (item, _) in rated.into_iter().sorted_by(|first, second| second.1.total_cmp(&first.1)) {
        if kept.len() < count && !kept.iter().any(|better| is_near(&item, better)) {
            kept.push(item);
        }
    }
    kept
}
