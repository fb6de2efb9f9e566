//! The count of a chain, which climbs on the board step by step.

use popomino_core::Point;
use popomino_core::chain::{Board, Cell, Step};

use super::layout::Layout;
use super::pieces;
use super::timeline::{Action, Timeline};
use crate::{Ink, Paint, Scene};

/// In cells. It reaches no further than the gap around its neighbours.
const RADIUS: f32 = 0.52;
/// It grows to its size in this many milliseconds.
const GROWING_TIME: f32 = 110.0;
/// Lying over a piece is as bad as being this much further from the pop, in cells squared.
const COVERING_COST: usize = 9;

/// A step's number stays until the next step, so it is also seen by those who go from stop to stop.
/// With `keeps_total`, the last stays after the chain, unless it would hide a piece.
pub fn draw(scene: &mut Scene, layout: &Layout, timeline: &Timeline, time: u32, keeps_total: bool) {
    let Some(phase) = timeline.phase_at(time) else { return };
    let (Action::Pop(index) | Action::Fall(index)) = phase.action else { return };
    let trace = timeline.trace(phase.turn);
    let step = &trace.steps[index];
    let Some(spot) = spot_beside(step, trace.before(index), layout) else { return };
    if timeline.has_played(phase.turn, time) && !(keeps_total && step.fallen[spot].is_empty()) {
        return;
    }
    let growth = match phase.action {
        Action::Pop(_) => ((time - phase.start) as f32 / GROWING_TIME).min(1.0),
        _ => 1.0,
    };
    let (center, side) = (layout.center(spot), layout.cell * (0.6 + 0.4 * growth));
    let rim = pieces::ink(Cell::Color(step.groups[0].color));
    scene.circle(center, side * RADIUS, Paint::fill(rim));
    scene.circle(center, side * (RADIUS - 0.08), Paint::fill(Ink::White));
    let number = (index + 1).to_string();
    let size = side * 1.4 / (number.len() + 1) as f32;
    scene.label(center, number, size, true, Paint::fill(Ink::Black));
}

/// The cell in view that is nearest the pop without hiding it, and if possible is empty.
fn spot_beside(step: &Step, board: &Board, layout: &Layout) -> Option<Point> {
    let cells = &step.groups.first()?.cells;
    let middle = cells[cells.len() / 2];
    let cost = |point: &Point| {
        let covering = if board[*point].is_empty() { 0 } else { COVERING_COST };
        point.x.abs_diff(middle.x).pow(2) + point.y.abs_diff(middle.y).pow(2) + covering
    };
    let stays = |point: &Point| board[*point].is_empty() || !step.popped[*point].is_empty();
    let in_view = board.grid().points().filter(|point| point.y as isize >= layout.first_row);
    in_view.filter(stays).min_by_key(cost)
}

#[cfg(test)]
mod tests {
    use popomino_core::chain::Document;

    use super::*;
    use crate::Figure;
    use crate::chain::layout::Framing;
    use crate::chain::timeline::leaving;

    fn two_chain() -> Timeline {
        Timeline::new(Document::new("G.....\nRGG...\nRRRG..".parse().unwrap()))
    }

    /// The number that is drawn, and its cell.
    fn count_at(timeline: &Timeline, time: u32, keeps_total: bool) -> Option<(String, Point)> {
        let framing = Framing { cropped: true, ..Framing::default() };
        let (layout, mut scene) = (Layout::with_cell(timeline, framing, 40.0), Scene::default());
        draw(&mut scene, &layout, timeline, time, keeps_total);
        let Figure::Text { at, text, .. } = scene.items.pop()?.figure else { return None };
        Some((text, layout.hit(at)?))
    }

    #[test]
    fn each_stop_shows_its_step_and_the_total_comes_last() {
        let timeline = two_chain();
        let numbers = |keeps_total| {
            let counts = timeline.stops.iter().map(|&stop| count_at(&timeline, stop, keeps_total));
            Vec::from_iter(counts.map(|count| count.unwrap_or_default().0))
        };
        assert_eq!(numbers(true), ["", "1", "2"]);
        assert_eq!(numbers(false), ["", "1", ""]);
    }

    #[test]
    fn the_count_is_in_view_all_through_a_pop_and_never_on_it() {
        let timeline = two_chain();
        for time in (1..timeline.duration()).step_by(37) {
            let (_, spot) = count_at(&timeline, time, false).unwrap();
            if let Some((step, _)) = timeline.moment(time).popping {
                assert!(leaving(step).all(|point| point != spot));
            }
        }
    }
}
