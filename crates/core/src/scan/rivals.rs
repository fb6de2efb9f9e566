//! A field with no walls of its own, such as a diagram on a card, is first framed by whatever edges
//! are near. Other frames may then suit its pieces as well, or better.

use itertools::iproduct;

use super::find::Finder;
use super::frame::{COLUMNS, Frame, ROWS};
use super::numbers::best_apart;
use super::picture::Picture;
use super::reading::Reading;

/// Smaller cells are taken where they give the pieces this many times the evidence.
const TELLING_GAIN: f32 = 1.1;
/// A frame that explains this much less of its cells is no rival.
const WORSE: f32 = 0.005;
/// One that explains this much more is the better, if it loses no piece.
const BETTER: f32 = 0.015;
/// And this much more makes it a rival even if it does.
const FAR_BETTER: f32 = 0.05;

/// The best of `reading` and its rivals. Where none is, the cells in which they differ are unsure.
pub(super) fn challenged(mut reading: Reading, finder: &Finder, picture: Picture) -> Reading {
    let read = |frame| Some(Reading::new(picture, frame)).filter(|rival| rival.is_likely);
    reading = inset(finder, reading.frame).and_then(read).unwrap_or(reading);

    let (frame, explained) = (reading.frame, finder.fit(reading.frame).explained);
    for beside in [-1.0, 1.0].map(|columns| frame.moved(columns, 0.0)) {
        let gain = finder.fit(beside).explained - explained;
        let Some(rival) = (gain > -WORSE).then(|| read(beside)).flatten() else { continue };
        let keeps_pieces = rival.coloured() >= reading.coloured();
        if keeps_pieces && gain > BETTER {
            return rival;
        } else if keeps_pieces || gain > FAR_BETTER {
            reading.doubt_against(&rival);
        }
    }
    reading
}

/// A frame within `outer`, on about its floor, whose smaller cells plainly suit the pieces better.
fn inset(finder: &Finder, outer: Frame) -> Option<Frame> {
    const SCALES: [f32; 5] = [0.88, 0.82, 0.77, 0.72, 0.67];
    /// In cells, from one place that is tried to the next.
    const STEP: f32 = 0.25;
    let evidence = |frame| {
        let fit = finder.fit(frame);
        fit.pieces * fit.explained
    };
    let mut rated = Vec::new();
    for side in SCALES.map(|scale| scale * outer.cell_width()) {
        let (width, height) = (side * COLUMNS as f32, side * ROWS as f32);
        let in_corner = Frame { x: outer.x, y: outer.bottom() - height, width, height };
        let places = ((outer.width - width) / side / STEP) as usize;
        for (across, up) in iproduct!(0..=places, 0..3) {
            let frame = in_corner.moved(across as f32 * STEP, -(up as f32) * STEP);
            rated.push((frame, evidence(frame)));
        }
    }
    let own = evidence(outer);
    rated.retain(|&(_, evidence)| evidence > 0.7 * own);
    let starts = best_apart(rated, 3, |frame, better| better.distance(*frame) < 0.7);
    let climbed = starts.into_iter().map(|frame| frame.climbed(&[0.12, 0.06], evidence));
    let best = climbed.max_by(|&first, &second| evidence(first).total_cmp(&evidence(second)))?;
    (evidence(best) > TELLING_GAIN * own && outer.distance(best) > 0.5).then_some(best)
}
