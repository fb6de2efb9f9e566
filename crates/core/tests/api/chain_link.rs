//! Chain links: they are short, name what is foreign, and open forever.

use popomino_core::chain::{
    Board, Cell, Color, Comparison, Document, Goal, Mark, Measure, Pieces, Placement, Rules,
    Scoring, Target, queue,
};
use popomino_core::link::{self, Caption};
use popomino_core::{Message, Point};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

fn filled(mut board: Board, cells: &[Cell]) -> Board {
    for (point, &cell) in board.grid().points().rev().zip(cells) {
        board[point] = cell;
    }
    board
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn a_standard_board_takes_at_most_48_characters(cells in vec(select(&Cell::ALL[..7]), 77..=78)) {
        prop_assert!(Document::new(filled(Board::standard(), &cells)).to_code().len() <= 48);
    }
}

/// Released links. Never change one: if it fails, the reader has broken its promise.
mod frozen {
    use super::*;

    #[test]
    fn a_painted_board() {
        let document = Document::from_code("1cCL00AL0F72GAn2u7QNv").unwrap();
        assert_eq!(document, Document::new(".B..../.RBB../.GRR../GGGRB.".parse().unwrap()));
    }

    #[test]
    fn a_document_with_every_part() {
        assert_eq!(Document::from_code("1c9yxwvulVFnS3452RA23r1S10r84W0QDQ5o1002Np0300G6321qy5H0a257m6036101k0n0o0cNi1MIP09Kh0rb9rpO0wOrwni0Bjk98").unwrap(), with_every_part());
    }

    fn with_every_part() -> Document {
        let mut document = Document::new(filled(Board::empty(4, 5, 2).unwrap(), Cell::ALL));
        let rules = Rules::new(Scoring::Fever).with_hidden_nuisance_cleared(true).with_pop(3);
        document.rules = rules.unwrap().with_target(90).unwrap().with_powers(vec![0, 500]).unwrap();
        document.queue = queue::parse("RG (1,0,0,2) PY [0,3,0,0]", 4).unwrap();
        document.answer = Placement::all(4).skip(5).step_by(6).collect();
        document.set_moves(&document.answer.clone()[..1]);
        let target =
            Target::new(Measure::Count, Comparison::AtLeast, 60, Pieces::Only(Color::Blue));
        document.goal = Goal::new(Some(target), Some(Pieces::Nuisance));
        document.caption = Caption::new("Try it: 連鎖 🙂").unwrap();
        (document.waits, document.no_hints) = (true, true);
        let view = &mut document.presentation;
        view.marks = vec![(Point::new(3, 6), Mark::Ring), (Point::new(0, 1), Mark::Dim)];
        (view.cropped, view.hide_numbers, view.hide_marks) = (true, true, true);
        document
    }
}

fn refusal(code: &str) -> &'static str {
    Document::from_code(code).unwrap_err().code()
}

#[test]
fn an_unknown_part_is_passed_over_only_if_its_tag_is_small() {
    assert_eq!(Document::from_code("1c0z3new1b3zGz").unwrap(), Document::default());
    assert_eq!(refusal("1c0Z3new2lRNGP"), "link-unsupported");
}

#[test]
fn each_kind_of_foreign_code_has_its_own_message() {
    assert_eq!(refusal("2cAnything"), "link-version");
    assert_eq!(refusal("1z00lYLoL"), "link-unsupported");
    assert_eq!(refusal(&popomino_core::shape::Document::default().to_code()), "link-wrong-tool");
    for repeated_part in ["1c0c11c1211TylU", "1c0W0W00Xgevm", "1s250o0c11o00IaqJU"] {
        assert_eq!(link::tool_of(repeated_part).unwrap_err().code(), "link-unsupported");
    }
    for damaged in ["", "1", "1c連鎖連鎖連鎖", "zzzzzzzzzz"] {
        assert_eq!(refusal(damaged), "link-damaged");
    }
}

#[test]
fn a_caption_is_replaced_without_touching_the_rest() {
    let mut document = Document::new("RRGG..".parse().unwrap());
    let plain = document.to_code();
    document.caption = Caption::new("<b>Look</b>").unwrap();
    let captioned = link::with_caption(&plain, &document.caption).unwrap();
    assert_eq!(captioned, document.to_code());
    assert_eq!(link::with_caption(&captioned, &Caption::default()).unwrap(), plain);
    assert_eq!(Caption::new(&"連".repeat(501)).unwrap_err().code(), "caption-too-long");
}
