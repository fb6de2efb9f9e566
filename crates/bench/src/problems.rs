//! Generated tiling problems, of the kinds that people bring. They are the same every time.

use popomino_core::internal::Random;
use popomino_core::internal::tiling::add_piece;
use popomino_core::shape::Shape;
use popomino_core::tiling::{Document, Freedom, Goal, Piece, Supply, parse_pieces};
use popomino_core::{Grid, Point};

/// Of each family.
const PROBLEMS: usize = 60;

/// Shapes that are known to fill some rectangle alone.
const FILLERS: &str = "I2,I3,L3,I4,L4,T4,I5,L5,P5,Y5,010_110_111,11111_10000,1111_1100";
/// Those of them whose smallest rectangle takes many copies.
const AWKWARD_FILLERS: &str = "Y5,010_110_111";

#[derive(Clone, Copy, Debug)]
pub struct Family {
    pub name: &'static str,
    make: fn(&mut Random) -> Document,
}

pub const TO_TILE: [Family; 4] = [
    Family { name: "Rectangles", make: rectangle },
    Family { name: "Holes", make: holed },
    Family { name: "Exact counts", make: exact_counts },
    Family { name: "Many pieces", make: many_pieces },
];

pub const TO_PACK: [Family; 3] = [
    Family { name: "Bags", make: bag },
    Family { name: "Sheets", make: sheet },
    Family { name: "Loot", make: loot },
];

impl Family {
    pub fn problems(self) -> impl Iterator<Item = Document> {
        let mut random = Random::new(1);
        (0..PROBLEMS).map(move |_| (self.make)(&mut random))
    }
}

fn between(random: &mut Random, least: usize, most: usize) -> usize {
    least + random.below(most - least + 1)
}

/// `count` different shapes of a list.
fn some_of(random: &mut Random, list: &str, count: usize) -> Vec<Shape> {
    let mut pieces = parse_pieces(list).expect("a list of pieces");
    (0..count).map(|_| pieces.swap_remove(random.below(pieces.len())).shape).collect()
}

/// One shape that fills rectangles, or any two or three small ones.
fn few_shapes(random: &mut Random) -> Vec<Shape> {
    match random.below(4) {
        0 | 1 => some_of(random, FILLERS, 1),
        count => some_of(random, "free3,free4,free5", count),
    }
}

fn document(region: Grid<bool>, shapes: Vec<Shape>, supply: Supply) -> Document {
    let mut document = Document::new(region).expect("within the limit");
    document.pieces.clear();
    shapes.into_iter().for_each(|it| add_piece(&mut document.pieces, Piece::new(it, supply)));
    document
}

fn any_rectangle(random: &mut Random, least: usize, most: usize) -> Grid<bool> {
    Grid::filled(between(random, least, most), between(random, least, most), true)
}

/// Takes out random cells until `area` are left.
fn punch(random: &mut Random, region: &mut Grid<bool>, area: usize) {
    let mut cells: Vec<Point> = region.points().filter(|&cell| region[cell]).collect();
    while cells.len() > area {
        region[cells.swap_remove(random.below(cells.len()))] = false;
    }
}

/// Lays random shapes along the rows of `room`, and gives the cells and the shapes that it took.
fn plant(random: &mut Random, room: &Grid<bool>, shapes: &[Shape]) -> (Grid<bool>, Vec<Shape>) {
    let forms =
        shapes.iter().flat_map(|it| it.turns_and_flips().into_iter().map(move |form| (it, form)));
    let forms: Vec<(&Shape, Shape)> = forms.collect();
    let (mut taken, mut laid) = (Grid::filled(room.width(), room.height(), false), Vec::new());
    for cell in room.points() {
        let cells_of = |form: &Shape| -> Option<Vec<Point>> {
            let left = cell.x.checked_sub(form.cells().next()?.x)?;
            let cells = form.cells().map(|own| Point::new(left + own.x, cell.y + own.y));
            cells.map(|at| (room.get(at)? && !taken[at]).then_some(at)).collect()
        };
        let fitting = forms.iter().filter_map(|(shape, form)| Some((*shape, cells_of(form)?)));
        let fitting: Vec<_> = fitting.collect();
        if !fitting.is_empty() {
            let (shape, cells) = &fitting[random.below(fitting.len())];
            cells.iter().for_each(|&at| taken[at] = true);
            laid.push((*shape).clone());
        }
    }
    (taken, laid)
}

/// Any number of one shape, in a rectangle whose area suits it.
fn rectangle(random: &mut Random) -> Document {
    let list = [FILLERS, FILLERS, AWKWARD_FILLERS][random.below(3)];
    let shapes = some_of(random, list, 1);
    loop {
        let region = Grid::filled(between(random, 10, 60), between(random, 6, 30), true);
        if (region.width() * region.height()).is_multiple_of(shapes[0].size()) {
            return document(region, shapes, Supply::Any);
        }
    }
}

/// Any number of a few shapes, in a ragged blob that they fill, or a rectangle less a few cells.
fn holed(random: &mut Random) -> Document {
    let (shapes, mut region) = (few_shapes(random), any_rectangle(random, 8, 30));
    if random.below(2) == 0 {
        region = plant(random, &region, &shapes).0;
    } else {
        let (area, size) = (region.width() * region.height(), shapes[0].size());
        punch(random, &mut region, (area - 1) / size * size);
    }
    document(region, shapes, Supply::Any)
}

/// So many copies each of two to four shapes, which fill a blob.
fn exact_counts(random: &mut Random) -> Document {
    let kinds = between(random, 2, 4);
    let (shapes, room) =
        (some_of(random, "free3,free4,free5", kinds), any_rectangle(random, 8, 26));
    let (region, laid) = plant(random, &room, &shapes);
    document(region, laid, Supply::Count(1))
}

/// One each of 6 to 24 shapes, in a rectangle less the cells that it has too many.
fn many_pieces(random: &mut Random) -> Document {
    let lists = [("free5", 12), ("free4,free5", 17), ("free5,free6", 24), ("free6", 20)];
    let (list, most) = lists[random.below(lists.len())];
    let count = between(random, 6, most);
    let shapes = some_of(random, list, count);
    let area: usize = shapes.iter().map(Shape::size).sum();
    let height = between(random, 5, area.isqrt().max(5));
    let mut region = Grid::filled(area.div_ceil(height), height, true);
    punch(random, &mut region, area);
    document(region, shapes, Supply::Count(1))
}

/// Blocks and odd shapes with up to 140% of the area of a small rectangle, under any freedom.
fn bag(random: &mut Random) -> Document {
    const BLOCKS: &str = "2x1,1x2,3x1,1x3,4x1,1x4,2x2,3x2,2x3,4x2,2x4,3x3,4x3,5x2";
    let region = any_rectangle(random, 5, 11);
    let wanted = region.width() * region.height() * between(random, 95, 140) / 100;
    let mut shapes: Vec<Shape> = Vec::new();
    while shapes.iter().map(Shape::size).sum::<usize>() < wanted {
        let list = [BLOCKS, "free4,free5", "free6,free7"][random.below(3)];
        shapes.extend(some_of(random, list, 1));
    }
    let mut bag = document(region, shapes, Supply::Count(1));
    bag.set_freedom([Freedom::TurnAndFlip, Freedom::TurnOnly, Freedom::AsGiven][random.below(3)]);
    bag.set_goal(Goal::Fit);
    bag
}

/// A bag with one or two of each item, whose values go nearly by area or are far from it.
fn loot(random: &mut Random) -> Document {
    let mut bag = bag(random);
    let spread = [10, 100, 180][random.below(3)];
    for piece in &mut bag.pieces {
        let percent = between(random, 100 - spread / 2, 100 + spread / 2);
        piece.value = Some((piece.shape.size() * percent / 5) as u32);
        piece.supply = Supply::Count(between(random, 1, 2));
    }
    bag
}

/// As many of a few shapes as go into a larger rectangle.
fn sheet(random: &mut Random) -> Document {
    let mut sheet = document(any_rectangle(random, 7, 24), few_shapes(random), Supply::Any);
    sheet.set_goal(Goal::Fit);
    sheet
}
