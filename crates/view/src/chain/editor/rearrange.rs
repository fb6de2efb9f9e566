//! Moving and recolouring all the pieces at once.

use popomino_core::Point;
use popomino_core::chain::{Cell, Color, Direction, Document, Entry, Pieces, Placement, Study};

pub fn shift(document: &mut Document, right: isize, down: isize) {
    let width = document.board.width() as isize;
    let wrapped = |x: usize| (x as isize + right).rem_euclid(width) as usize;
    rearrange(document, |from| Point::new(wrapped(from.x), from.y).offset(0, down));
}

/// Moves each piece and mark to where `destination` says, dropping those that leave the board.
fn rearrange(document: &mut Document, destination: impl Fn(Point) -> Option<Point>) {
    let before = document.board.clone();
    let on_board = |from| destination(from).filter(|&to| before.grid().contains(to));
    before.pieces().for_each(|point| document.board[point] = Cell::Empty);
    for from in before.pieces() {
        if let Some(to) = on_board(from) {
            document.board[to] = before[from];
        }
    }
    let marks = &mut document.presentation.marks;
    marks.retain_mut(|(point, _)| on_board(*point).map(|to| *point = to).is_some());
}

pub fn mirror(Study { start, tree, .. }: &mut Study) {
    let width = start.board.width();
    rearrange(start, |from| Some(Point::new(width - 1 - from.x, from.y)));
    tree.change_placements(|placement| reflect(placement, width));
    start.answer.iter_mut().for_each(|placement| reflect(placement, width));
    for entry in &mut start.queue {
        match entry {
            Entry::Pair(_, Some(placement)) => reflect(placement, width),
            Entry::Drop { counts, .. } => counts.reverse(),
            _ => {}
        }
    }
}

pub fn reflect(placement: &mut Placement, width: usize) {
    placement.column = (width - 1).saturating_sub(placement.column);
    placement.direction = Direction::ALL[(4 - placement.direction as usize) % 4];
}

/// The colours are given by their letters.
pub fn swap_colors(document: &mut Document, first: char, second: char) {
    let Some((first, second)) = Color::from_letter(first).zip(Color::from_letter(second)) else {
        return;
    };
    let swap = |color: &mut Color| match *color {
        same if same == first => *color = second,
        same if same == second => *color = first,
        _ => {}
    };
    for point in document.board.grid().points() {
        if let Cell::Color(color) = &mut document.board[point] {
            swap(color);
        }
    }
    for entry in &mut document.queue {
        if let Entry::Pair(pair, _) = entry {
            swap(&mut pair.pivot);
            swap(&mut pair.child);
        }
    }
    let Some(goal) = &mut document.goal else { return };
    let counted = goal.target.as_mut().map(|target| &mut target.pieces);
    for pieces in counted.into_iter().chain(&mut goal.clear) {
        if let Pieces::Only(color) = pieces {
            swap(color);
        }
    }
}
