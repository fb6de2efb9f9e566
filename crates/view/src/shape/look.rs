//! How shapes are coloured, sized and called, wherever they are shown.

use popomino_core::internal::listing::Query;
use popomino_core::internal::shape::Filter;
use popomino_core::shape::{Document, Symmetry};
use popomino_core::{Grid, Point};

use crate::{Ink, Paint, Position, Rect, Scene};

/// The share of a cell's side that is left clear all round it.
const GAP: f32 = 0.04;
const ROUNDING: f32 = 0.17;

const PREFIXES: [&str; 12] =
    ["mon", "d", "tr", "tetr", "pent", "hex", "hept", "oct", "non", "dec", "undec", "dodec"];

/// The colour that `document` gives a shape of this class.
pub(super) fn ink_in(document: &Document, symmetry: Symmetry) -> Ink {
    match symmetry {
        _ if document.plain => Ink::Blue,
        Symmetry::None => Ink::Blue,
        Symmetry::Mirror => Ink::Red,
        Symmetry::Diagonal => Ink::Green,
        Symmetry::HalfTurn => Ink::Purple,
        Symmetry::TwoMirrors => Ink::Yellow,
        Symmetry::TwoDiagonals => Ink::Teal,
        Symmetry::QuarterTurn => Ink::Pink,
        Symmetry::Full => Ink::Orange,
    }
}

/// How many cells fit across the square that holds a shape of `n` cells in such a box. The shapes
/// of a list are drawn to one scale, except for the few long ones that would make the rest tiny.
pub(super) fn span(n: usize, width: usize, height: usize) -> usize {
    n.clamp(4, 7).max(width).max(height)
}

/// The English for one shape of `n` cells, such as "pentomino".
pub(super) fn noun(n: usize) -> String {
    let prefix = n.checked_sub(1).and_then(|index| PREFIXES.get(index));
    prefix.map_or_else(|| format!("{n}-omino"), |prefix| format!("{prefix}omino"))
}

/// The English for `count` shapes of a list, such as "18 one-sided pentominoes".
pub(super) fn counted(query: &Query, count: u64) -> String {
    let ending = if count == 1 { "" } else { "es" };
    format!("{count} {} {}{ending}", query.kind.name(), noun(query.n))
}

/// The English for a filter that asks for anything, such as "symmetry: mirror; holes: some".
pub(super) fn conditions(filter: &Filter) -> Option<String> {
    let listed = |key: &str, names: Vec<&str>| {
        (!names.is_empty()).then(|| format!("{key}: {}", names.join(", ")))
    };
    let conditions = [
        listed("symmetry", filter.symmetries.iter().map(|class| class.name()).collect()),
        filter.holes.map(|holes| format!("holes: {holes}")),
        filter.bounds.map(|bounds| format!("box: {bounds}")),
        listed("only", filter.facets.names(true)),
        listed("not", filter.facets.names(false)),
    ];
    let asked: Vec<String> = conditions.into_iter().flatten().collect();
    (!asked.is_empty()).then(|| asked.join("; "))
}

/// The English title of a sheet of `count` shapes, with any filter on a second line.
pub fn title(query: &Query, count: u64) -> String {
    let counted = counted(query, count);
    match conditions(&query.filter) {
        Some(conditions) => format!("{counted}\n{conditions}"),
        None => counted,
    }
}

pub(super) fn draw_cell(scene: &mut Scene, origin: Position, side: f32, cell: Point, ink: Ink) {
    let corner = origin.moved(cell.x as f32 * side, cell.y as f32 * side);
    let rect = Rect::new(corner.x, corner.y, side, side).inset(side * GAP);
    scene.rect(rect, side * ROUNDING, Paint::fill(ink));
}

/// Every cell of `grid`, blank or not. Connected cells have the colour `whole`. Otherwise each
/// part has a colour of its own, and bears its number.
pub(super) fn grid_scene(grid: &Grid<bool>, side: f32, whole: Ink) -> Scene {
    let mut scene = Scene::new(grid.width() as f32 * side, grid.height() as f32 * side);
    let parts = grid.areas(|point| grid[point]);
    let mut inks = Grid::filled(grid.width(), grid.height(), Ink::Blank);
    for (part, &ink) in parts.iter().zip(Ink::PIECES.iter().cycle()) {
        part.iter().for_each(|&cell| inks[cell] = if parts.len() == 1 { whole } else { ink });
    }
    grid.points().for_each(|at| draw_cell(&mut scene, Position::default(), side, at, inks[at]));
    for (number, part) in (1_usize..).zip(&parts).filter(|_| parts.len() > 1) {
        for cell in part {
            let center = Position::new((cell.x as f32 + 0.5) * side, (cell.y as f32 + 0.5) * side);
            scene.label(center, number.to_string(), side * 0.42, true, Paint::fill(Ink::OnPiece));
        }
    }
    scene
}

/// The drawing of `document`, as it lies on `pad`.
pub(super) fn pad_scene(document: &Document, pad: &Grid<bool>, side: f32) -> Scene {
    let ink = document.shape().map_or(Ink::Blue, |shape| ink_in(document, shape.symmetry()));
    grid_scene(pad, side, ink)
}
