//! A board at one time, as a scene.

use popomino_core::chain::{Cell, Entry, Mark, Step};
use popomino_core::{Grid, Point};

use super::count;
use super::layout::Layout;
use super::pieces::{self, CORNER};
use super::timeline::{Moment, Timeline, leaving};
use crate::{Ink, Paint, Position, Rect, Scene};

/// A pop glows for this share of its time, and shrinks away for the rest.
const GLOW_SHARE: f32 = 0.55;
const QUEUE_IN_VIEW: usize = 2;

/// With `pair_in_hand`, the queue's first pair is left for the caller to draw.
pub fn board_scene(timeline: &Timeline, time: u32, layout: &Layout, pair_in_hand: bool) -> Scene {
    let moment = timeline.moment(time);
    let presentation = &timeline.document.presentation;
    let mut scene = Scene::new(layout.size.x, layout.size.y);
    draw_well(&mut scene, layout, &moment);
    if layout.framing.rulers {
        draw_rulers(&mut scene, layout);
    }
    if layout.framing.queue {
        draw_death_squares(&mut scene, layout, timeline);
        draw_queue(&mut scene, layout, timeline, moment.turn + usize::from(pair_in_hand));
    }
    let numbers = (!presentation.hide_numbers)
        .then(|| timeline.trace(moment.turn).pop_numbers(moment.board, moment.steps_done));
    draw_pieces(&mut scene, layout, &moment, numbers.as_ref());
    if let Some((step, share)) = moment.popping {
        draw_pop(&mut scene, layout, &moment, step, share);
    }
    count::draw(&mut scene, layout, timeline, time, !pair_in_hand);
    if time == 0 && !presentation.hide_marks {
        draw_marks(&mut scene, layout, &presentation.marks);
    }
    draw_placed(&mut scene, layout, timeline, time);
    scene
}

fn faint(alpha: f32) -> Paint {
    Paint::fill(Ink::White).faded(alpha)
}

fn draw_well(scene: &mut Scene, layout: &Layout, moment: &Moment) {
    let (board, cell) = (moment.board, layout.cell);
    scene.rect(Rect::new(0.0, 0.0, scene.width, scene.height), cell * 0.3, Paint::fill(Ink::Board));
    let top = layout.first_row.max(0) as usize;
    for point in board.grid().points().filter(|point| point.y >= top.max(board.hidden())) {
        let is_covered = !board[point].is_empty() && moment.lifts[point] == 0.0;
        if !is_covered {
            scene.circle(layout.center(point), cell * 0.035, faint(0.2));
        }
    }
    if top < board.hidden() {
        let corner = layout.at(0.0, top as f32);
        let (width, height) = (board.width() as f32 * cell, (board.hidden() - top) as f32 * cell);
        scene.rect(Rect::new(corner.x, corner.y, width, height), cell * 0.12, faint(0.06));
        for dash in 0..board.width() * 5 {
            let start = layout.at(dash as f32 / 5.0 + 0.05, board.hidden() as f32);
            scene.rect(Rect::new(start.x, start.y, cell * 0.1, cell * 0.025), 0.0, faint(0.35));
        }
    }
}

fn draw_rulers(scene: &mut Scene, layout: &Layout) {
    let mut label = |at, number: usize| {
        scene.label(at, number.to_string(), layout.cell * 0.25, false, faint(0.5));
    };
    for y in layout.first_row.max(0) as usize..layout.rows {
        label(layout.at(-0.24, y as f32 + 0.5), layout.rows - y);
    }
    for x in 0..layout.columns {
        label(layout.at(x as f32 + 0.5, layout.rows as f32 + 0.24), x + 1);
    }
}

fn draw_death_squares(scene: &mut Scene, layout: &Layout, timeline: &Timeline) {
    let document = &timeline.document;
    let paint = Paint::stroke(Ink::Red, layout.cell * 0.09);
    for square in document.board.death_squares(&document.rules) {
        if square.y as isize >= layout.first_row {
            pieces::cross(scene, layout.center(square), layout.cell * 0.2, paint);
        }
    }
}

/// A game shows what a player would see. A puzzle shows all that fits.
fn draw_queue(scene: &mut Scene, layout: &Layout, timeline: &Timeline, played: usize) {
    let document = &timeline.document;
    let upcoming = &document.queue[played..];
    let wanted = if document.goal.is_some() { upcoming.len() } else { QUEUE_IN_VIEW };
    let room = (layout.rows as isize - layout.first_row) as f32;
    let pitch = (room / wanted as f32).clamp(0.5, 1.9);
    let side = layout.cell * pitch * 0.4;

    let top = layout.at(layout.columns as f32 + 0.12, layout.first_row as f32);
    let strip = Rect::new(top.x, top.y, layout.cell * 0.98, room * layout.cell);
    scene.rect(strip, layout.cell * 0.2, Paint::fill(Ink::Black).faded(0.3));
    let shown = upcoming.iter().take(wanted.min((room / pitch + 0.01) as usize));
    for (index, entry) in shown.enumerate() {
        let y = top.y + (index as f32 + 0.5) * pitch * layout.cell;
        let [upper, lower] = [-side, side].map(|dy| Position::new(strip.center().x, y + dy / 2.0));
        match entry {
            Entry::Pair(pair, _) => {
                pieces::single(scene, Cell::Color(pair.child), upper, side, 1.0);
                pieces::single(scene, Cell::Color(pair.pivot), lower, side, 1.0);
            }
            Entry::Drop { counts, hard } => {
                let kind = if *hard { Cell::Hard } else { Cell::Nuisance };
                pieces::single(scene, kind, upper, side, 1.0);
                let columns = drop_label(counts);
                let size = (side * 0.6).min(strip.width * 1.5 / columns.chars().count() as f32);
                scene.label(lower, columns, size, true, faint(1.0));
            }
            _ => {}
        }
    }
}

/// A digit for each column, or a dot where nothing falls.
fn drop_label(counts: &[u8]) -> String {
    let spell = |&count: &u8| match count {
        0 => "·".to_owned(),
        1..=9 => usize::from(count).to_string(),
        _ => format!("({})", usize::from(count)),
    };
    counts.iter().map(spell).collect()
}

fn draw_pieces(scene: &mut Scene, layout: &Layout, moment: &Moment, numbers: Option<&Grid<u16>>) {
    let board = moment.board;
    // Pieces merge when they could pop together: one colour, in view, and moving as one.
    let looks = Grid::from_fn(board.width(), board.height(), |point| {
        let merges = board[point].color().is_some() && point.y >= board.hidden();
        (board[point], moment.lifts[point], if merges { None } else { Some(point) })
    });
    let mut is_shown = Grid::from_fn(board.width(), board.height(), |point| {
        let row = point.y as f32 - moment.lifts[point];
        !board[point].is_empty() && row > layout.first_row as f32 - 0.2
    });
    if let Some((step, GLOW_SHARE..)) = moment.popping {
        leaving(step).for_each(|point| is_shown[point] = false);
    }
    let bodies = looks.areas(|point| is_shown[point]);
    for cells in &bodies {
        let (kind, lift, _) = looks[cells[0]];
        let alpha = if cells[0].y as f32 - lift < board.hidden() as f32 - 0.5 { 0.7 } else { 1.0 };
        let paint = Paint::fill(pieces::ink(kind)).faded(alpha);
        pieces::body(scene, cells, kind, layout.at(0.0, -lift), layout.cell, paint);
    }
    // All faces have one ink, and a canvas is quicker when that need not change between them.
    for &point in bodies.iter().flatten() {
        let center = layout.center(point).moved(0.0, -moment.lifts[point] * layout.cell);
        let number = numbers.map_or(0, |numbers| numbers[point]);
        draw_face(scene, board[point], number, center, layout.cell);
    }
}

/// A number takes the middle of a piece, and sends its mark to the corner.
fn draw_face(scene: &mut Scene, kind: Cell, number: u16, center: Position, cell: f32) {
    if number == 0 {
        return pieces::mark(scene, kind, center, cell * 0.14, 1.0);
    }
    let (offset, radius) = if kind.color().is_some() { (-0.235, 0.085) } else { (-0.19, 0.055) };
    pieces::mark(scene, kind, center.moved(cell * offset, cell * offset), cell * radius, 1.0);
    let size = cell * if number < 100 { 0.38 } else { 0.28 };
    let at = center.moved(cell * 0.04, cell * 0.07);
    scene.label(at, usize::from(number).to_string(), size, true, Paint::fill(Ink::OnPiece));
}

fn draw_pop(scene: &mut Scene, layout: &Layout, moment: &Moment, step: &Step, share: f32) {
    let (origin, cell) = (layout.origin, layout.cell);
    if share < GLOW_SHARE {
        let glow = share / GLOW_SHARE;
        for group in &step.groups {
            let kind = Cell::Color(group.color);
            pieces::body(scene, &group.cells, kind, origin, cell, faint(0.65 * glow));
            let rim = Paint::stroke(Ink::White, cell * 0.08).faded((3.0 * glow).min(1.0));
            pieces::body(scene, &group.cells, kind, origin, cell, rim);
        }
        return;
    }
    let left = (1.0 - share) / (1.0 - GLOW_SHARE);
    for point in leaving(step) {
        let (kind, center) = (moment.board[point], layout.center(point));
        let ring = Paint::stroke(pieces::ink(kind), cell * 0.07).faded(left);
        scene.circle(center, cell * (0.58 - 0.2 * left), ring);
        pieces::single(scene, kind, center, cell * left, left);
    }
}

fn draw_marks(scene: &mut Scene, layout: &Layout, marks: &[(Point, Mark)]) {
    let cell = layout.cell;
    for &(point, mark) in marks {
        let square = layout.square(point);
        if mark == Mark::Dim {
            scene.rect(square, 0.0, Paint::fill(Ink::Board).faded(0.68));
        } else {
            scene.circle(square.center(), cell * 0.43, Paint::stroke(Ink::Board, cell * 0.15));
            scene.circle(square.center(), cell * 0.43, Paint::stroke(Ink::White, cell * 0.08));
        }
    }
}

/// Draws the keyboard's cursor, in two tones so that it shows on any piece.
pub fn draw_cursor(scene: &mut Scene, layout: &Layout, point: Point) {
    let (square, cell) = (layout.square(point), layout.cell);
    scene.rect(square, cell * CORNER, Paint::stroke(Ink::Black, cell * 0.16));
    scene.rect(square, cell * CORNER, Paint::stroke(Ink::White, cell * 0.08));
}

/// Marks the pair that has just been placed. After a chain, it is no longer where it landed.
fn draw_placed(scene: &mut Scene, layout: &Layout, timeline: &Timeline, time: u32) {
    let made = timeline.moves_by(time);
    if made == 0 || time != timeline.rest_after(made) || timeline.last_firing(made).is_some() {
        return;
    }
    let turns = timeline.game.turns.iter().zip(&timeline.document.queue);
    let mut pairs = turns.filter(|(_, entry)| matches!(entry, Entry::Pair(..)));
    let paint = Paint::stroke(Ink::White, layout.cell * 0.06);
    for &point in pairs.nth(made - 1).iter().flat_map(|(turn, _)| &turn.landed) {
        let square = layout.square(point).inset(layout.cell * pieces::GAP);
        scene.rect(square, layout.cell * CORNER, paint);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_drop_is_labelled_by_its_columns() {
        assert_eq!(super::drop_label(&[1, 0, 0, 12, 0, 2]), "1··(12)·2");
    }
}
