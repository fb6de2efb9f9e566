//! Made puzzles and hints, against a search that has no tricks.

use std::collections::BTreeSet;

use super::naive::{Naive, partition};
use super::random::{documents, samples};
use super::{drawn, rectangle, ruled, solved};
use crate::tiling::puzzle::{Hint, Hinter, Maker, Puzzle, level_of};
use crate::tiling::{Date, Document, Freedom, Goal, Placement, Pose};
use crate::{Job, Levels, Message, Point};

fn maker(document: &Document, levels: &str, count: usize, seed: u64) -> Maker {
    Maker::new(document, Levels::parse(levels).unwrap().plan(Some(count), seed)).unwrap()
}

/// The cells to fill in each pose, moved to the corner.
fn images(puzzle: &Puzzle) -> BTreeSet<BTreeSet<(i32, i32)>> {
    let rows = crate::internal::tiling::PuzzleReport::new(puzzle).open;
    let image = |pose: Pose| {
        let in_row = |(y, row): (i32, &String)| {
            Vec::from_iter(row.match_indices('#').map(|(x, _)| pose.carry(x as i32, y)))
        };
        let cells: Vec<(i32, i32)> = (0..).zip(&rows).flat_map(in_row).collect();
        let left = cells.iter().map(|cell| cell.0).min().unwrap();
        let top = cells.iter().map(|cell| cell.1).min().unwrap();
        cells.iter().map(|(x, y)| (x - left, y - top)).collect()
    };
    Pose::all(true).map(image).collect()
}

fn assert_sound(source: &Document, puzzles: &[Puzzle]) {
    let sources_clues = partition(source);
    for Puzzle { document, level } in puzzles {
        let code = document.to_code();
        assert!(document.puzzle && !document.is_daily());
        assert_eq!(Document::from_code(&code).as_ref(), Ok(document));
        let answers = Vec::from_iter(Naive::tilings(document));
        assert_eq!(answers.len(), 1, "{code}");
        assert!(answers[0].len() >= document.clues.len() + 2, "{code}");
        assert_eq!(document.piece_area(), Some(answers[0].iter().map(Vec::len).sum()), "{code}");
        assert!(partition(document).is_superset(&sources_clues), "{code}");
        assert_eq!(level_of(document), Some(*level), "{code}");
        assert_eq!((&document.region, document.freedom()), (&source.region, source.freedom()));
    }
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(images)).len(), puzzles.len());
}

#[test]
fn puzzles_of_random_problems_have_one_answer_and_differ() {
    let mut made = 0;
    for (seed, source) in (0..).zip(samples(documents(), 300)) {
        if source.goal() == Goal::Fit {
            continue;
        }
        let mut maker = maker(&source, "1-2", 6, seed);
        maker.step(3000);
        let puzzles = maker.finish().unwrap_or_default();
        assert_sound(&source, &puzzles);
        made += puzzles.len();
    }
    assert!(made > 100, "only {made} were made");
}

#[test]
fn every_level_is_made_of_any_kind_of_pieces() {
    let mut clued = Document::default();
    clued.clues.push(solved(&clued).placed[0]);
    let mut daily = Date::new(12, 25).unwrap().calendar();
    daily.set_daily(true);
    let sources = [
        clued,
        rectangle(8, 8, "free4:any"),
        ruled(rectangle(10, 9, "one-sided5"), (Freedom::TurnOnly, Goal::Cover)),
        rectangle(8, 5, "free5,L4:2"),
        daily,
    ];
    for source in sources {
        let puzzles = maker(&source, "1-5", 5, 1).run().unwrap();
        assert_eq!(Vec::from_iter(puzzles.iter().map(|it| it.level.number())), [1, 2, 3, 4, 5]);
        assert_sound(&source, &puzzles);
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_however_the_work_is_sliced() {
    let start = |seed| maker(&Document::default(), "1-3", 4, seed);
    let mut sliced = start(5);
    while !sliced.step(1) {}
    assert_eq!(sliced.finish(), start(5).run());
    assert_ne!(start(6).run(), start(5).run());
}

#[test]
fn what_cannot_be_made_is_said() {
    let fault = |source: Document, levels, count| {
        maker(&source, levels, count, 0).run().unwrap_err().code()
    };
    assert_eq!(fault(rectangle(3, 1, "I2:any"), "1", 1), "make-no-tiling");
    assert_eq!(fault(rectangle(3, 2, "L3:2"), "1", 1), "make-no-puzzle");
    assert_eq!(fault(rectangle(4, 1, "I2:any"), "2", 1), "make-too-hard");
    assert_eq!(fault(rectangle(4, 1, "I2:any"), "1", 2), "make-too-few");
    let packing = Document::default().with_goal(Goal::Fit);
    assert_eq!(Maker::new(&packing, Vec::new()).unwrap_err().code(), "make-packing");
}

#[test]
fn a_level_is_not_the_number_of_pieces() {
    assert_eq!(level_of(&rectangle(40, 1, "I2:any")).unwrap().number(), 1);
    assert_eq!(level_of(&rectangle(2, 2, "I2:any")), None);
    assert_eq!(level_of(&drawn("### .#.", "I2:any")), None);
}

#[test]
fn a_hint_is_true_of_every_answer() {
    let mut kinds = BTreeSet::new();
    for document in samples(documents(), 400).filter(|it| it.goal() != Goal::Fit) {
        let answers = Naive::tilings(&document);
        let hint = Hinter::new(&document).unwrap().run();
        match &hint {
            Hint::Forced { cells, .. } => {
                assert!(!answers.is_empty() && answers.iter().all(|it| it.contains(cells)));
            }
            Hint::Open => assert!(answers.len() > 1, "{}", document.to_code()),
            _ => assert_eq!((&hint, answers.len()), (&Hint::Impossible, 0)),
        }
        kinds.insert(format!("{hint:?}")[..4].to_owned());
    }
    assert_eq!(kinds.len(), 3);
}

#[test]
fn hints_solve_a_puzzle_and_need_trials_only_above_level_1() {
    for Puzzle { mut document, level } in maker(&Document::default(), "1-5", 5, 2).run().unwrap() {
        let answer = solved(&document).placed;
        let mut deepest = 0;
        while !document.is_complete() {
            let Hint::Forced { piece, cells, depth, .. } = Hinter::new(&document).unwrap().run()
            else {
                panic!("no piece is forced in {}", document.to_code());
            };
            let laid = answer.iter().find(|laid| laid.piece == piece).unwrap();
            assert_eq!(laid.cells(&document.pieces), cells);
            document.placed.push(*laid);
            deepest = deepest.max(depth);
        }
        assert_eq!(deepest == 0, level.number() == 1);
    }
}

#[test]
fn a_hint_names_the_first_piece_that_went_wrong() {
    let mut document = rectangle(10, 1, "I2:any");
    let domino = solved(&document).placed[0];
    let at = |x| Placement { at: Point::new(x, 0), ..domino };
    document.placed = vec![at(0), at(3), at(8)];
    let cells = at(3).cells(&document.pieces);
    assert_eq!(Hinter::new(&document).unwrap().run(), Hint::Wrong { piece: 0, cells });
}
