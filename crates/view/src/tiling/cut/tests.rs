//! Reads the file back, and measures what a beam would leave of it.

use popomino_core::internal::Random;
use popomino_core::shape::Shape;
use popomino_core::tiling::{Document, Freedom, Labels, Piece, Search, Supply};
use popomino_core::{Grid, Job, Message, Point};

use super::{CutOptions, cut};
use crate::tiling::tests::{calendar, drawn};

type Spot = [f64; 2];

const TOLERANCE: f64 = 0.003;

/// The lines of one path.
#[derive(Clone, Debug)]
struct Path(Vec<Vec<Spot>>);

impl Path {
    fn read(data: &str) -> Self {
        let spot = |pair: &str| {
            let (x, y) = pair.trim().split_once(' ').unwrap();
            [x.parse().unwrap(), y.parse().unwrap()]
        };
        let line = |line: &str| line.trim_end_matches([' ', 'Z']).split('L').map(spot).collect();
        Self(data.split('M').skip(1).map(line).collect())
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        self.0.iter().flatten().copied()
    }

    fn edges(&self) -> impl Iterator<Item = [Spot; 2]> {
        self.0.iter().flat_map(|it| (0..it.len()).map(|at| [it[at], it[(at + 1) % it.len()]]))
    }

    fn corner(&self) -> Spot {
        [0, 1].map(|axis| self.spots().map(|spot| spot[axis]).fold(f64::MAX, f64::min))
    }

    fn size(&self) -> Spot {
        let far = self.mapped(|[x, y]| [-x, -y]).corner();
        [0, 1].map(|axis| -far[axis] - self.corner()[axis])
    }

    fn mapped(&self, map: impl Fn(Spot) -> Spot) -> Self {
        Self(self.0.iter().map(|line| line.iter().copied().map(&map).collect()).collect())
    }

    fn with_corner(&self, [left, top]: Spot) -> Self {
        let corner = self.corner();
        self.mapped(|[x, y]| [x - corner[0] + left, y - corner[1] + top])
    }

    fn holds(&self, [x, y]: Spot) -> bool {
        let is_crossed = |[a, b]: &[Spot; 2]| {
            (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
        };
        self.edges().filter(is_crossed).count() % 2 == 1
    }

    /// What is left when the beam has run along it: each edge moves to its right, into the material.
    fn burnt(&self, kerf: f64) -> Self {
        let right = |a: Spot, b: Spot| [a[1] - b[1], b[0] - a[0]].map(|it| it / distance(a, b));
        let moved = |line: &[Spot], at: usize| {
            let [before, here, after] =
                [line.len() - 1, 0, 1].map(|it| line[(at + it) % line.len()]);
            let (one, other) = (right(before, here), right(here, after));
            let reach = kerf / 2.0 / (1.0 + one[0] * other[0] + one[1] * other[1]);
            [0, 1].map(|axis| here[axis] + (one[axis] + other[axis]) * reach)
        };
        Self(self.0.iter().map(|it| (0..it.len()).map(|at| moved(it, at)).collect()).collect())
    }

    /// Zero if one crosses the other, or has a corner in its material.
    fn gap_to(&self, other: &Self) -> f64 {
        if self.spots().any(|it| other.holds(it)) || other.spots().any(|it| self.holds(it)) {
            return 0.0;
        }
        let gaps = self.edges().flat_map(|one| other.edges().map(move |edge| gap(one, edge)));
        gaps.fold(f64::MAX, f64::min)
    }
}

fn distance(a: Spot, b: Spot) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn gap(one: [Spot; 2], other: [Spot; 2]) -> f64 {
    let side =
        |[a, b]: [Spot; 2], p: Spot| (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);
    let parts = |edge, [p, q]: [Spot; 2]| side(edge, p) * side(edge, q) < -1e-9;
    if parts(one, other) && parts(other, one) {
        return 0.0;
    }
    let to_edge = |p: Spot, [a, b]: [Spot; 2]| {
        let along = (p[0] - a[0]) * (b[0] - a[0]) + (p[1] - a[1]) * (b[1] - a[1]);
        let share = (along / distance(a, b).powi(2)).clamp(0.0, 1.0);
        distance(p, [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share))
    };
    let ends = [one.map(|end| to_edge(end, other)), other.map(|end| to_edge(end, one))];
    ends.into_iter().flatten().fold(f64::MAX, f64::min)
}

struct File {
    base: Path,
    frame: Path,
    pieces: Vec<Path>,
    marks: Vec<Path>,
}

/// Also checks what holds of every file.
fn read(document: &Document, options: CutOptions) -> File {
    let file = cut(document, &options, &[]).unwrap();
    let xml = roxmltree::Document::parse(&file.svg).unwrap();
    let size = ["width", "height", "viewBox"].map(|it| xml.root_element().attribute(it).unwrap());
    let (width, height) = (file.width, file.height);
    assert_eq!(
        size,
        [format!("{width}mm"), format!("{height}mm"), format!("0 0 {width} {height}")]
    );
    let paths = |layer: &str, id: &str| -> Vec<Path> {
        let layer = xml.descendants().find(|node| node.attribute("id") == Some(layer)).unwrap();
        let named = layer.children().filter(|it| it.attribute("id").unwrap_or("").starts_with(id));
        let data = named.filter_map(|node| node.attribute("d"));
        let is_closed = |data: &str| data.matches('M').count() == data.matches('Z').count();
        data.inspect(|data| assert!(id.is_empty() || is_closed(data))).map(Path::read).collect()
    };
    let parts = paths("parts", "");
    for (index, part) in parts.iter().enumerate() {
        let is_on_sheet = |[x, y]: Spot| x.min(y) > 1.0 && x < width.into() && y < height.into();
        assert!(part.spots().all(is_on_sheet));
        assert!(parts[..index].iter().all(|other| part.gap_to(other) > 2.0 - TOLERANCE));
        for one in part.edges() {
            let near = part.edges().filter(|&other| gap(one, other) < 0.2);
            assert_eq!(near.count(), 3, "an edge meets only itself and its two neighbours");
        }
    }
    let [base, frame] = ["base", "frame"].map(|id| paths("parts", id).remove(0));
    File { base, frame, pieces: paths("parts", "piece"), marks: paths("marks", "") }
}

fn sized(cell: f64, kerf: f64, clearance: f64) -> CutOptions {
    CutOptions { cell: Some(cell), kerf: Some(kerf), clearance: Some(clearance), solid: None }
}

/// Lays the finished pieces in the finished frame, as a tiling has them.
fn assert_fits(document: &Document, cell: f64, kerf: f64, clearance: f64) {
    let file = read(document, sized(cell, kerf, clearance));
    let tray = document.tray();
    let cells = || tray.points().filter(|&cell| tray[cell]);
    let first = |side: fn(Point) -> usize| cells().map(side).min().unwrap() as f64 * cell;
    let rim = (cell / 2.0).max(5.0);
    let corner = [first(|it| it.x) - rim, first(|it| it.y) - rim];
    let frame = file.frame.burnt(kerf).with_corner(corner);
    assert!(distance(file.base.size(), file.frame.size()) < TOLERANCE);
    let middle = |at: Point| [at.x, at.y].map(|it| (it as f64 + 0.5) * cell);
    assert!(cells().all(|at| !frame.holds(middle(at))));

    let mut loose: Vec<Path> = file.pieces.iter().map(|piece| piece.burnt(kerf)).collect();
    let mut laid = vec![frame];
    for placement in Search::new(document, 0..1).unwrap().run().tilings.remove(0) {
        let covered = placement.cells(&document.pieces);
        let corner = [placement.at.x, placement.at.y].map(|it| it as f64 * cell + clearance / 2.0);
        let covers = |path: &Path| {
            let mut around = Grid::filled(tray.width() + 1, tray.height() + 1, ()).points();
            around.all(|at| path.holds(middle(at)) == covered.contains(&at))
        };
        let lying = |piece: &Path| {
            let turns = |first: Path| {
                std::iter::successors(Some(first), |it| Some(it.mapped(|[x, y]| [-y, x]))).take(4)
            };
            let flipped = document.flip.then(|| piece.mapped(|[x, y]| [-x, y]));
            let ways = turns(piece.clone()).chain(flipped.into_iter().flat_map(turns));
            ways.map(|way| way.with_corner(corner)).find(covers)
        };
        let found = loose.iter().enumerate().find_map(|(at, piece)| Some((at, lying(piece)?)));
        let (index, piece) = found.expect("the file has every piece of the tiling");
        loose.remove(index);
        laid.push(piece);
    }
    for (index, part) in laid.iter().enumerate() {
        let others = laid[..index].iter().chain(&laid[index + 1..]);
        let nearest = others.map(|other| part.gap_to(other)).fold(f64::MAX, f64::min);
        assert!((nearest - clearance).abs() < TOLERANCE, "{nearest} mm in {}", document.to_code());
    }
}

#[test]
fn the_pieces_of_a_tiling_fit_the_tray_with_the_clearance_between_them() {
    let mut unflipped = Document::default();
    unflipped.flip = false;
    let documents = [
        unflipped,
        calendar(12, 25),
        // A piece with a hole, around another piece and around an island.
        drawn("###.### ###.#.# ###.###", "111_101_111:2,I1"),
        // A hole that meets the outside at a corner, with a piece on each side of that.
        drawn("### ### ###", "111_101_110,I1:2"),
        drawn("..... .#.#. ..#.. .#.#.", "I1:5"),
    ];
    let sizes =
        [(20.0, 0.15, 0.2), (12.7, 0.2, 0.2), (10.0, 1.0, 0.2), (3.0, 0.3, 0.05), (5.0, 0.0, 0.5)];
    for document in &documents {
        for (cell, kerf, clearance) in sizes {
            assert_fits(document, cell, kerf, clearance);
        }
    }
}

#[test]
fn so_do_those_of_any_region() {
    let mut random = Random::new(30);
    for _ in 0..25 {
        // The cells of one colour that are joined make a piece, and colour 0 is outside.
        let colors = Grid::from_fn(6, 5, |_| random.below(5).div_ceil(3));
        let mut document = Document::new(Grid::from_fn(6, 5, |at| colors[at] > 0)).unwrap();
        let piece = |area: Vec<Point>| {
            let shape = Shape::from_grid(&Grid::from_fn(6, 5, |at| area.contains(&at)));
            Piece::new(shape.unwrap(), Supply::Count(1))
        };
        document.pieces = colors.areas(|at| colors[at] > 0).into_iter().map(piece).collect();
        let [cell, kerf, clearance] = [40, 6, 5].map(|range| random.below(range) as f64);
        assert_fits(&document, 6.0 + cell, kerf / 10.0, 0.1 + clearance / 10.0);
    }
}

#[test]
fn the_kerf_widens_a_part_and_narrows_its_holes() {
    let file = read(&drawn("### #.# ###", "111_101_111"), sized(10.0, 0.4, 0.0));
    let assert_widths = |path: &Path, widths: &[f64]| {
        assert_eq!(path.0.len(), widths.len());
        for (line, &width) in path.0.iter().zip(widths) {
            assert!(distance(Path(vec![line.clone()]).size(), [width; 2]) < TOLERANCE);
        }
    };
    assert_widths(&file.pieces[0], &[9.6, 30.4]);
    assert_widths(&file.frame, &[10.4, 29.6, 40.4]);
    assert_widths(&file.base, &[40.4]);
    assert_eq!(file.marks[0].0.len(), 4 + 4 + 2, "whole cell lines, and the island's cross");
}

#[test]
fn the_twelve_pentominoes_fit_a_small_bed() {
    let file = cut(&Document::default(), &CutOptions::default(), &[]).unwrap();
    assert!(file.width <= 480 && file.height <= 275, "{} × {}", file.width, file.height);
}

#[test]
fn a_calendar_is_the_same_on_every_date_and_needs_no_font() {
    for suffix in ["月", "월"] {
        let months: Vec<String> = (1..=12).map(|month| format!("{month}{suffix}")).collect();
        let svg = |document| cut(&document, &CutOptions::default(), &months).unwrap().svg;
        assert_eq!(svg(calendar(1, 31)), svg(calendar(12, 5)));
        assert!(!svg(calendar(1, 31)).contains("<text"));
    }
    let file = read(&calendar(1, 31), sized(10.0, 0.0, 0.0));
    let marks = file.marks[0].with_corner([0.0, 0.0]);
    let is_inner = |spot: &Spot| spot.iter().all(|it| (1.0..9.0).contains(&(it % 10.0)));
    let cells = marks.spots().filter(is_inner).map(|spot| spot.map(|it| it as usize / 10));
    assert_eq!(cells.collect::<std::collections::HashSet<_>>().len(), 12 + 31);
}

#[test]
fn a_label_without_strokes_stays_text_and_is_named() {
    let mut document = drawn("##.", "I2");
    document.labels = Labels::read("a <b>&水 c").unwrap();
    let file = cut(&document, &CutOptions::default(), &[]).unwrap();
    let xml = roxmltree::Document::parse(&file.svg).unwrap();
    let texts = xml.descendants().filter(|node| node.has_tag_name("text"));
    assert_eq!(texts.map(|node| node.text().unwrap()).collect::<Vec<_>>(), ["<b>&水"]);
    assert_eq!(file.notes.iter().map(Message::code).collect::<Vec<_>>(), ["cut-text"]);
    assert_eq!(read(&document, CutOptions::default()).marks.len(), 3, "the frame has the last");
}

#[test]
fn pieces_that_may_not_turn_lie_as_given_and_show_which_way_is_up() {
    let mut document = drawn("# # #", "1_1_1");
    document.set_freedom(Freedom::AsGiven);
    let file = read(&document, sized(10.0, 0.0, 0.0));
    assert!(distance(file.pieces[0].size(), [10.0, 30.0]) < TOLERANCE);
    assert_eq!(file.marks[1].0.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2, 3]);
}

#[test]
fn what_makes_no_sense_is_refused() {
    let refusal = |document: &Document, options| cut(document, &options, &[]).unwrap_err().code();
    let domino = drawn("##", "I2");
    for bad in [-1.0, 201.0, f64::NAN, f64::INFINITY] {
        assert_eq!(refusal(&domino, sized(bad, 0.1, 0.1)), "cut-cell");
        assert_eq!(refusal(&domino, sized(20.0, bad, 0.1)), "cut-kerf");
        assert_eq!(refusal(&domino, sized(20.0, 0.1, bad)), "cut-clearance");
    }
    assert_eq!(refusal(&domino, sized(5.0, 0.51, 0.1)), "cut-kerf");
    assert_eq!(refusal(&drawn("..", "I2"), CutOptions::default()), "tiling-empty");
    let mut huge = drawn("#", "I1:any");
    huge.region = Grid::filled(64, 64, true);
    assert_eq!(refusal(&huge, CutOptions::default()), "cut-too-many");
}
