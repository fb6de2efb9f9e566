//! A chain document as a still picture and an animation.

use popomino_core::Error;
use popomino_core::chain::Document;

use super::layout::{Framing, Layout};
use super::scene::board_scene;
use super::timeline::{Action, Timeline};
use crate::Scene;
use crate::picture::{Animation, Picture};

const LARGEST_CELL: f32 = 40.0;
const LONGEST_SIDE: f32 = 900.0;

const FRAME_TIME: u32 = 50;
/// A long game gets fewer frames a second, and at worst only one for each stop.
const MOST_FRAMES: u32 = 400;
const FIRST_FRAME_TIME: u32 = 1200;
const LAST_FRAME_TIME: u32 = 1800;

pub fn picture(document: &Document) -> Result<Picture, Error> {
    let timeline = Timeline::new(document.clone());
    let framing = Framing {
        queue: !document.queue.is_empty(),
        cropped: document.presentation.cropped,
        ..Framing::default()
    };
    let in_cells = Layout::with_cell(&timeline, framing, 1.0).size;
    let cell = (LONGEST_SIDE / in_cells.x.max(in_cells.y)).floor().min(LARGEST_CELL);
    let layout = Layout::with_cell(&timeline, framing, cell);
    let headline = headline(&timeline);
    let still = board_scene(&timeline, still_time(&timeline), &layout, false);
    let times = frame_times(&timeline);
    let film = (times.len() > 1).then(|| Box::new(Film { timeline, layout, times }) as _);
    Ok(Picture { headline, still, animation: film })
}

fn headline(timeline: &Timeline) -> String {
    match timeline.game.last_chain().steps.len() {
        0 => "No chain".to_owned(),
        length => format!("{length}-chain"),
    }
}

/// A board or a puzzle is shown as it starts, and a game as its last chain is about to fire.
fn still_time(timeline: &Timeline) -> u32 {
    if timeline.moves() == 0 || timeline.document.goal.is_some() {
        return 0;
    }
    let mut phases = timeline.phases.iter();
    let last_firing = phases.rfind(|phase| phase.action == Action::Pop(0));
    last_firing.map_or(timeline.duration(), |phase| phase.start)
}

/// Even spacing between stops, so that the board is seen at rest at each.
fn frame_times(timeline: &Timeline) -> Vec<u32> {
    let spacing = FRAME_TIME.max(timeline.duration() / MOST_FRAMES);
    let between = |span: &[u32]| (span[0]..span[1]).step_by(spacing as usize);
    timeline.stops.windows(2).flat_map(between).chain([timeline.duration()]).collect()
}

#[derive(Debug)]
struct Film {
    timeline: Timeline,
    layout: Layout,
    times: Vec<u32>,
}

impl Animation for Film {
    fn delays(&self) -> Vec<u32> {
        // Viewers treat a very short delay as a long one.
        let gaps = self.times.windows(2).map(|pair| (pair[1] - pair[0]).max(FRAME_TIME / 2));
        [FIRST_FRAME_TIME].into_iter().chain(gaps.skip(1)).chain([LAST_FRAME_TIME]).collect()
    }

    fn frame(&self, index: usize) -> Scene {
        board_scene(&self.timeline, self.times[index], &self.layout, false)
    }
}
