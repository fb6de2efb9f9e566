//! Which piece is which: they are grouped by likeness, and the groups are named by hue.

use super::frame::{COLUMNS, ROWS};
use super::looks::Look;
use super::numbers::{likeliest, median, ramp};
use super::tone::Tone;
use crate::chain::{Cell, Color};
use crate::{Grid, Point};

/// Each colour's usual hue.
const HUES: [(Color, f32); 5] = [
    (Color::Red, -4.0),
    (Color::Yellow, 42.0),
    (Color::Green, 115.0),
    (Color::Blue, 215.0),
    (Color::Purple, 283.0),
];
/// Groups whose shades are closer than this are one.
const ALIKE: f32 = 0.27;
/// The brightness of a bright piece's shade.
const WHITE: f32 = 0.7;

/// More of one colour than this seldom pop at once.
const MOST_POPPING: usize = 8;

struct Group {
    cells: Vec<Point>,
    shade: Tone,
}

/// Each cell's tone as a share of that of the field's strong pieces, so that a dark or faded
/// picture reads like any other. Brightness counts for less than colour.
fn shades(looks: &Grid<Look>, pieces: &[Point]) -> Grid<Tone> {
    let strong = |measure: fn(Tone) -> f32| {
        let values = || pieces.iter().map(|&cell| measure(looks[cell].tone));
        let most = values().fold(0.0, f32::max);
        median(values().filter(|&value| value > most / 2.0)).max(60.0)
    };
    let (brightness, chroma) = (strong(Tone::brightness), strong(Tone::chroma));
    Grid::from_fn(COLUMNS, ROWS, |cell| {
        let tone = looks[cell].tone;
        let grey = Tone::new(tone.brightness(), 0.0, 0.0);
        grey * (WHITE / brightness) + (tone - grey) * (1.0 / chroma)
    })
}

/// The field's cells, and those whose kind is in doubt.
pub(super) fn kinds(looks: &Grid<Look>, pieces: &[Point]) -> (Grid<Cell>, Vec<Point>) {
    let shades = shades(looks, pieces);
    let mut cells = Grid::filled(COLUMNS, ROWS, Cell::Empty);
    for group in grouped(&shades, pieces) {
        // Only nuisance lies in heaps, whatever tint it has.
        let is_heap = group.shade.chroma() < 0.5 && popping(&group.cells) > MOST_POPPING;
        let name = if is_heap { Cell::Nuisance } else { name(group.shade) };
        group.cells.iter().for_each(|&cell| cells[cell] = name);
    }
    for color in Color::ALL {
        rename_pale(&mut cells, &shades, color);
    }
    rename_black(&mut cells, &shades);
    let unsure = pieces.iter().copied().filter(|&cell| is_odd(&cells, &shades, cell)).collect();
    (cells, unsure)
}

pub(super) fn of_kind(cells: &Grid<Cell>, kind: Cell) -> Vec<Point> {
    cells.points().filter(|&cell| cells[cell] == kind).collect()
}

/// Whether a piece is far from the others of its kind, or nearly as close to another kind.
fn is_odd(cells: &Grid<Cell>, shades: &Grid<Tone>, cell: Point) -> bool {
    let shade = shades[cell];
    let distance = |kind: Cell| {
        let others = of_kind(cells, kind).into_iter().filter(|&other| other != cell);
        let others: Vec<Tone> = others.map(|other| shades[other]).collect();
        (!others.is_empty()).then(|| Tone::median(&others).distance(shade))
    };
    let kinds = Color::ALL.map(Cell::Color).into_iter().chain([Cell::Nuisance]);
    let rival = kinds.filter(|&kind| kind != cells[cell]).filter_map(distance).fold(0.8, f32::min);
    let is_borderline = (0.35..0.65).contains(&greyness(shade)) || name(shade) != cells[cell];
    distance(cells[cell]).map_or(is_borderline, |own| own > 0.5 * rival)
}

/// Joins the two nearest groups until none are alike.
fn grouped(shades: &Grid<Tone>, pieces: &[Point]) -> Vec<Group> {
    let single = |&cell: &Point| Group { cells: vec![cell], shade: shades[cell] };
    let mut groups: Vec<Group> = pieces.iter().map(single).collect();
    loop {
        let pairs =
            (0..groups.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let gaps = pairs.map(|(first, second)| {
            (groups[first].shade.distance(groups[second].shade), first, second)
        });
        let nearest = gaps.min_by(|first, second| first.0.total_cmp(&second.0));
        let Some((..ALIKE, first, second)) = nearest else { return groups };
        let joined = groups.swap_remove(second);
        let group = &mut groups[first];
        let share = joined.cells.len() as f32 / (joined.cells.len() + group.cells.len()) as f32;
        group.shade = group.shade + (joined.shade - group.shade) * share;
        group.cells.extend(joined.cells);
    }
}

/// From 0 to 1, and a half where a shade is as likely nuisance as not. Nuisance takes on tints from
/// its rim and its neighbours, but least of all a cool green.
fn greyness(shade: Tone) -> f32 {
    let most_tint = 0.4 - 0.25 * ramp(turn(shade, 150.0), 45.0, 25.0);
    ramp(shade.chroma(), 2.0 * most_tint, 0.0)
}

/// The degrees between a shade's hue and `hue`.
fn turn(shade: Tone, hue: f32) -> f32 {
    180.0 - ((shade.hue() - hue).rem_euclid(360.0) - 180.0).abs()
}

/// The name that suits a shade best.
fn name(shade: Tone) -> Cell {
    let nearness = HUES.map(|(_, hue)| -turn(shade, hue));
    if greyness(shade) < 0.5 { Cell::Color(HUES[likeliest(&nearness)].0) } else { Cell::Nuisance }
}

/// Where a skin has black pieces, they stand in for green.
fn rename_black(cells: &mut Grid<Cell>, shades: &Grid<Tone>) {
    let green = Cell::Color(Color::Green);
    if !of_kind(cells, green).is_empty() {
        return;
    }
    for cell in of_kind(cells, Cell::Nuisance) {
        if shades[cell].brightness() < 0.52 * WHITE && shades[cell].chroma() < 0.1 {
            cells[cell] = green;
        }
    }
}

/// Some skins have a pale green for their fifth colour, or nuisance with a coloured rim. So where
/// the pieces of `color` are of two plainly different strengths, the pale ones are renamed.
fn rename_pale(cells: &mut Grid<Cell>, shades: &Grid<Tone>, color: Color) {
    let strength = |cell: &Point| shades[*cell].chroma() / shades[*cell].brightness();
    let mut all = of_kind(cells, Cell::Color(color));
    all.sort_by(|first, second| strength(first).total_cmp(&strength(second)));
    let leap = |index: usize| strength(&all[index]) / strength(&all[index - 1]);
    let Some(split) = (1..all.len()).max_by(|&first, &second| leap(first).total_cmp(&leap(second)))
    else {
        return;
    };
    let (pale, strong) = all.split_at(split);
    let contrast = median(strong.iter().map(strength)) / median(pale.iter().map(strength));
    // Four of a colour rarely touch, unless they are flashing as they pop. Nuisance lies in heaps.
    let is_heaped = 2 * popping(pale) > pale.len();
    let is_flashing = is_heaped && pale.len() <= MOST_POPPING;
    let needed = if popping(&all) > popping(pale) + popping(strong) { 1.3 } else { 1.5 };
    if is_flashing || leap(split) < 1.15 || contrast < needed {
        return;
    }
    let purple = Cell::Color(Color::Purple);
    if color == Color::Green && !is_heaped && of_kind(cells, purple).is_empty() {
        pale.iter().for_each(|&cell| cells[cell] = purple);
    } else if contrast > 1.8 {
        pale.iter().for_each(|&cell| cells[cell] = Cell::Nuisance);
    }
}

/// How many of `pieces` lie in groups of four or more.
pub(super) fn popping(pieces: &[Point]) -> usize {
    let is_member = Grid::from_fn(COLUMNS, ROWS, |cell| pieces.contains(&cell));
    is_member.areas(|cell| is_member[cell]).iter().map(Vec::len).filter(|&size| size >= 4).sum()
}
