//! Which frames of an animation a GIF has room for, and how long it rests on words.

use std::cmp::Reverse;

/// A film rests on words for this long, and for a time for each byte: a Han character has three.
const NOTE_TIME: u32 = 900;
const BYTE_TIME: u32 = 45;
const LONGEST_NOTE_TIME: u32 = 12_000;

/// In milliseconds.
pub fn reading_time(words: &str) -> u32 {
    (NOTE_TIME + BYTE_TIME * words.len() as u32).min(LONGEST_NOTE_TIME)
}

/// A frame that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// Its index in the animation.
    pub frame: usize,
    pub milliseconds: u32,
}

/// At most `limit` of the frames that last `delays`, taking as long as all of them did.
///
/// The first and last always stay. Frames in passing go before those that are dwelt on.
pub fn cut(delays: &[u32], limit: usize) -> Vec<Shot> {
    let mut kept: Vec<usize> = (0..delays.len()).collect();
    kept.sort_by_key(|&frame| {
        let is_end = frame == 0 || frame == delays.len() - 1;
        // Ordering by reversed bits thins equal frames evenly.
        (!is_end, Reverse(delays[frame]), frame.reverse_bits())
    });
    kept.truncate(limit);
    kept.sort_unstable();
    let ends = kept.iter().skip(1).copied().chain([delays.len()]);
    let shot = |(&frame, end)| Shot { frame, milliseconds: delays[frame..end].iter().sum() };
    kept.iter().zip(ends).map(shot).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames(delays: &[u32], limit: usize) -> Vec<(usize, u32)> {
        cut(delays, limit).iter().map(|shot| (shot.frame, shot.milliseconds)).collect()
    }

    #[test]
    fn a_short_film_is_left_alone() {
        assert_eq!(frames(&[500, 40, 900], 9), [(0, 500), (1, 40), (2, 900)]);
    }

    #[test]
    fn a_long_film_keeps_its_ends_its_pauses_and_its_length() {
        assert_eq!(frames(&[40, 40, 40, 500, 40, 40], 3), [(0, 120), (3, 540), (5, 40)]);
        assert_eq!(frames(&[40; 9], 5), [(0, 80), (2, 80), (4, 80), (6, 80), (8, 40)]);
    }
}
