//! Random documents of every tool, and lessons of them, come back from their source and their CODE.

use proptest::prelude::*;

use super::super::write;
use super::{Entrance, read_at};
use crate::chain::testing::seeded;
use crate::chain::{self, Board, Cell, Color, Comparison, Entry, Goal, Mark, Measure, Pair};
use crate::chain::{Pieces, Placement, Presentation, Rules, Scoring, Study, Target};
use crate::lesson::Lesson;
use crate::link::Caption;
use crate::shape::facet::{Conditions, Facet};
use crate::shape::{self, Bounds, Filter, Holes, Kind, Shape, Symmetry};
use crate::tiling::{self, Piece, Pose, Supply};
use crate::{Grid, Point, Random};

/// Makes documents out of a seed and some awkward words.
struct Maker {
    random: Random,
    words: Vec<String>,
}

impl Maker {
    fn below(&mut self, limit: usize) -> usize {
        self.random.below(limit)
    }

    /// Often a small one.
    fn number(&mut self, limit: usize) -> usize {
        let limit = self.one_of(&[3, 99, limit]);
        self.below(limit)
    }

    fn coin(&mut self) -> bool {
        self.below(2) == 0
    }

    fn one_of<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.coin().then(|| make(self))
    }

    fn some<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(|_| make(self)).collect()
    }

    fn words(&mut self) -> Caption {
        let words = self.maybe(|maker| maker.one_of(&maker.words.clone()));
        Caption::new(&words.unwrap_or_default()).unwrap()
    }

    fn board(&mut self) -> Board {
        let (widest, highest) = self.one_of(&[(12, 14), (32, 60)]);
        let size = self.maybe(|it| (1 + it.below(widest), 1 + it.below(highest), it.below(5)));
        let (width, visible, hidden) = size.unwrap_or(Board::STANDARD_SIZE);
        let rows = self.below(visible + hidden + 1);
        let cells = Grid::from_fn(width, rows, |_| self.one_of(Cell::ALL));
        Board::empty(width, visible, hidden).unwrap().holding(&cells).unwrap()
    }

    fn rules(&mut self) -> Rules {
        let rules = Rules::new(self.one_of(Scoring::ALL)).with_hidden_nuisance_cleared(self.coin());
        let rules = rules.with_pop(2 + self.below(7)).unwrap();
        let target = 1 + self.below(99_999);
        let rules = rules.with_target(self.one_of(&[1, 70, 120, target])).unwrap();
        rules.with_powers(self.some(4, |it| it.below(1000) as u32)).unwrap()
    }

    fn goal(&mut self) -> Option<Goal> {
        let target = self.maybe(|it| {
            let (measure, comparison) = (it.one_of(Measure::ALL), it.one_of(Comparison::ALL));
            Target::new(measure, comparison, it.number(1 << 16) as u16, it.one_of(Pieces::ALL))
        });
        Goal::new(target, self.maybe(|it| it.one_of(Pieces::ALL)))
    }

    fn entry(&mut self, width: usize, placements: &[Placement]) -> Entry {
        if self.below(6) == 0 {
            let counts = (0..width).map(|_| self.number(256) as u8).collect();
            return Entry::Drop { counts, hard: self.coin() };
        }
        let pair = Pair { pivot: self.one_of(&Color::ALL), child: self.one_of(&Color::ALL) };
        Entry::Pair(pair, self.maybe(|it| it.one_of(placements)))
    }

    fn presentation(&mut self, board: &Board) -> Presentation {
        let points: Vec<Point> = board.grid().points().collect();
        let mark = |it: &mut Self| (it.one_of(&points), it.one_of(&[Mark::Ring, Mark::Dim]));
        Presentation {
            marks: self.some(points.len().min(4), mark),
            cropped: self.coin(),
            rulers: self.coin(),
            hide_numbers: self.coin(),
            hide_marks: self.coin(),
        }
    }

    fn game(&mut self) -> chain::Document {
        let board = self.board();
        let placements: Vec<Placement> = Placement::all(board.width()).collect();
        chain::Document {
            rules: self.maybe(Self::rules).unwrap_or_default(),
            waits: self.coin(),
            queue: self.some(7, |it| it.entry(board.width(), &placements)),
            goal: self.goal(),
            answer: self.some(7, |it| it.one_of(&placements)),
            no_hints: self.coin(),
            caption: self.words(),
            presentation: self.presentation(&board),
            board,
        }
    }

    fn chain(&mut self) -> String {
        let mut study = Study::new(self.game());
        study.start.goal.take_if(|goal| goal.has_idle_zero());
        let placements = Vec::from_iter(Placement::all(study.start.board.width()).take(3));
        let pairs = study.start.moves().count();
        for _ in 0..self.below(8) {
            let line = self.some(pairs, |it| it.one_of(&placements));
            if let Some(last) = study.tree.add(&line) {
                study.tree.set_note(last, &self.words());
            }
        }
        study.at = self.below(study.tree.line(None).len() + 1);
        Study::from_code(&study.to_code()).unwrap().to_code()
    }

    fn cells(&mut self) -> Grid<bool> {
        Grid::from_fn(1 + self.below(8), 1 + self.below(8), |_| self.below(5) > 0)
    }

    fn shape(&mut self) -> Shape {
        let name = self.one_of(&["I1", "I2", "L3", "T4", "S4", "F5", "111_101_111"]);
        self.one_of(&Shape::from_name(name).unwrap().turns_and_flips())
    }

    fn conditions(&mut self) -> Conditions {
        let add = |all: Conditions, facet| all.with(facet, self.maybe(Self::coin));
        Facet::ALL.into_iter().fold(Conditions::default(), add)
    }

    fn shapes(&mut self) -> String {
        let drawing = self.maybe(Self::cells).unwrap_or(Grid::filled(1, 1, false));
        let mut document = shape::Document::inspecting(&drawing).unwrap();
        (document.n, document.kind) = (1 + self.below(16), self.one_of(&Kind::ALL));
        document.filter = Filter {
            symmetries: Symmetry::ALL.into_iter().filter(|_| self.below(4) == 0).collect(),
            holes: self.maybe(|it| it.one_of(&[Holes::AtLeastOne, Holes::Exactly(0)])),
            bounds: self.maybe(|it| Bounds::new(1 + it.below(5), 1 + it.below(5))),
            facets: self.conditions().applying_to(document.n),
        };
        (document.picked, document.plain) = (self.some(3, Self::shape), self.coin());
        document.caption = self.words();
        document.to_code()
    }

    fn label(&mut self) -> String {
        let words = self.words();
        let signs = words.chars().filter(|sign| !sign.is_whitespace() && !sign.is_control());
        let awkward = self.one_of(&[".", "\\", "```", "---", "at:", "1月", "<b>", "//"]);
        let label: String = signs.take(self.below(tiling::Labels::LIMIT)).collect();
        if label.is_empty() { awkward.to_owned() } else { label }
    }

    fn tiling(&mut self) -> String {
        use tiling::{Freedom::*, Goal::*};
        let mut document = tiling::Document::new(self.cells()).unwrap();
        document.pieces.clear();
        document.set_freedom(self.one_of(&[TurnAndFlip, TurnOnly, AsGiven]));
        document.set_goal(self.one_of(&[Cover, UseAll, LeaveGaps, Fit]));
        for shape in self.some(4, Self::shape) {
            let supply = self.one_of(&[Supply::Any, Supply::Count(1), Supply::Count(3)]);
            for _ in 0..=self.below(2) {
                let words: String =
                    self.words().chars().filter(|it| !it.is_control()).take(30).collect();
                let name = self.one_of(&["", "", &words, "12\" \"a\", “b” = 1,000: x2 #"]);
                let value = self.one_of(&["", "", "0", "111", "1000000000"]);
                let piece = Piece::new(shape.clone(), supply).described(name, value).unwrap();
                crate::internal::tiling::add_piece(&mut document.pieces, piece);
            }
        }
        let poses: Vec<Pose> = Pose::all(true).collect();
        let placement = |it: &mut Self| {
            let at = Point::new(it.below(4), it.below(4));
            tiling::Placement::new(it.below(4), it.one_of(&poses), at)
        };
        (document.clues, document.placed) = (self.some(6, placement), self.some(9, placement));
        (document.puzzle, document.no_hints) = (self.coin(), self.coin());
        document.caption = self.words();
        document.calendar = self.below(3) == 0;
        if let Some(date) = tiling::Date::new(self.below(40), self.below(32)) {
            document.region = date.region();
        }
        let labels = self.some(5, |it| (Point::new(it.below(5), it.below(5)), it.label()));
        document.labels = tiling::Labels::new(labels).unwrap();
        document.labels.retain(|cell| document.region.contains(cell));
        document.drop_misplaced();
        document.to_code()
    }

    fn page(&mut self) -> String {
        let blank = |_: &mut Self| Study::default().to_code();
        let makers: [fn(&mut Self) -> String; 5] =
            [Self::chain, Self::chain, Self::shapes, Self::tiling, blank];
        self.one_of(&makers)(self)
    }
}

fn through_source(code: &str) -> String {
    let text = write(code).unwrap();
    let reading = read_at(Entrance::Given, &text).expect(&text);
    assert_eq!(reading.notes, [], "{text}");
    reading.code
}

fn awkward_words() -> impl Strategy<Value = Vec<String>> {
    let words = prop_oneof![
        any::<String>(),
        "(?s).{0,19}",
        r"([ \n\r\t\\{}():nu`階\u{3000}]|---|u0041|at: 1){0,9}"
    ];
    prop::collection::vec(words, 4)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_game_comes_back_from_its_code_unless_that_is_cut_or_altered(
        (seed, at) in any::<(u64, prop::sample::Index)>(),
        words in awkward_words(),
        other in "[0-9A-Za-z]",
    ) {
        let game = Maker { random: Random::new(seed), words }.game();
        let code = game.to_code();
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(chain::Document::from_code(&code), Ok(game));
        let at = at.index(code.len());
        prop_assert!(chain::Document::from_code(&code[..at]).is_err());
        let altered = format!("{}{other}{}", &code[..at], &code[at + 1..]);
        prop_assert!(altered == code || chain::Document::from_code(&altered).is_err());
    }

    #[test]
    fn a_document_comes_back(seed: u64, words in awkward_words()) {
        let code = Maker { random: Random::new(seed), words }.page();
        prop_assert_eq!(through_source(&code), code);
    }

    #[test]
    fn a_lesson_comes_back(seed: u64, words in awkward_words()) {
        let mut maker = Maker { random: Random::new(seed), words };
        let pages = (0..=maker.below(3)).map(|_| maker.page()).collect();
        let lesson = Lesson { title: maker.words(), pages };
        prop_assert_eq!(Lesson::from_code(&through_source(&lesson.to_code())), Ok(lesson));
    }
}
