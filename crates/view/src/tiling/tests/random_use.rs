//! Random commands keep the rules that hold in every tool.

use super::*;
use crate::editor::CommandOf;
use crate::editor::testing::{Checked, hold_the_rules};
use crate::tiling::problem_of;
use popomino_core::internal::Random;
use popomino_core::shape::Shape;
use std::collections::BTreeSet;

impl Checked for Tilings {
    const MODES: &[Mode] = &[Mode::Set, Mode::Solutions, Mode::Play, Mode::Play];

    fn fresh() -> Self {
        Self::default()
    }

    fn examples() -> Vec<Document> {
        let mut puzzle = rectangle(3, 6, "I2:any,L3:2");
        puzzle.puzzle = true;
        vec![rectangle(4, 4, "L3:2,I2:any,S4,1_1"), solved(rectangle(2, 4, "I2:any")), puzzle]
    }

    fn any_command(editor: &Editor, random: &mut Random) -> CommandOf<Self> {
        let piece = random.below(5);
        let number = random.below(7);
        let yes = random.below(5) > 1;
        let freedoms = [Freedom::TurnAndFlip, Freedom::TurnOnly, Freedom::AsGiven];
        let goals = [Goal::Cover, Goal::UseAll, Goal::LeaveGaps, Goal::Fit];
        let set_up = [
            Edit::Freedom(pick(random, &freedoms)),
            Edit::Goal(pick(random, &goals)),
            Edit::Resize(random.below(5) + 1, number),
            Edit::Fill(true),
            Edit::Region(pick(random, &["##\n##\n##", "A#\nA#\nBB"]).into(), None),
            Edit::Labels("a . b".into()),
            Edit::Date(random.below(5), number),
            Edit::Pieces(pick(random, &["I2:any", "11_10,01_11:2"]).into(), yes),
            Edit::AddPiece(pick(random, &["L3", "I2", "S4", "I1", "Q9"]).into()),
            Edit::Supply(Some(piece), number.to_string()),
            Edit::Describe(
                piece,
                pick(random, &["", "Ring"]).into(),
                pick(random, &["", "5", "x"]).into(),
            ),
            Edit::RemovePiece(Some(piece)),
            Edit::TurnPiece(piece),
            Edit::OfferHints(yes),
            Edit::Puzzle(yes),
            Edit::FixPlaced,
            Edit::ClearClues,
        ];
        let moves = [Edit::LetGo(true), Edit::LetGo(false), Edit::PutAway, Edit::StartOver];
        let looks = [Look::Turn, Look::Flip, Look::PutBack, Look::Take(piece), Look::Take(0)];
        match random.below(28) {
            0..12 => Command::Edit(pick(random, &set_up)),
            12..15 => Command::Edit(pick(random, &moves)),
            15 => Command::Settings(Settings { is_author: yes }),
            16..20 => Command::Look(first_tiling(editor)),
            20..24 => Command::Look(pick(random, &looks)),
            _ => Command::Look(Look::TakeNext),
        }
    }

    fn assert_words_fit(editor: &Editor) {
        let (view, on_screen) = (view(editor), editor.on_screen());
        assert_eq!(on_screen.validate(), Ok(()));
        assert_eq!((view.placed, view.complete), (on_screen.placed.len(), on_screen.is_complete()));
        assert!(!view.has_tiling || editor.solved().is_answered(), "a tiling of another problem");
        assert!(editor.mode == Mode::Play || view.held.is_none());
    }

    /// Laying or lifting a piece moves that one alone, and leaves the problem as it is.
    fn assert_nothing_destroyed(before: &Document, editor: &Editor, was_move: bool) {
        let after = editor.document();
        if was_move && before.puzzle {
            assert!(before.placed.iter().filter(|old| !after.placed.contains(old)).count() <= 1);
        }
        assert!(!was_move || problem_of(before) == problem_of(after));
    }

    fn is_move(editor: &Editor, command: &CommandOf<Self>) -> bool {
        let is_press = matches!(command, Command::Pointer(_) | Command::Tap(_));
        editor.mode == Mode::Play && (is_press || matches!(command, Command::Edit(Edit::LetGo(_))))
    }

    fn assert_unspoiled(editor: &Editor, friend: &Editor) {
        assert_eq!(problem_of(friend.document()), problem_of(editor.document()));
        if editor.document().puzzle {
            assert_eq!((friend.mode, view(friend).placed), (Mode::Play, 0));
            assert!(!friend.settings.is_author);
        }
    }

    fn possessions(document: &Document) -> Vec<usize> {
        let upright = |shape: &Shape| shape.turns().iter().map(Shape::rows).min();
        let shapes = BTreeSet::from_iter(document.pieces.iter().map(|piece| upright(&piece.shape)));
        vec![document.clues.len(), shapes.len()]
    }

    fn erases_by_hand(editor: &Editor, command: &CommandOf<Self>) -> bool {
        editor.mode == Mode::Solutions && matches!(command, Command::Pointer(_) | Command::Tap(_))
    }

    fn going_back_and_previewing(editor: &Editor) -> Vec<CommandOf<Self>> {
        vec![Command::Look(first_tiling(editor)), Command::Look(Look::PutBack)]
    }

    fn assert_keeps_what_was_given(before: &Document, command: &CommandOf<Self>, editor: &Editor) {
        let pieces = &editor.document().pieces;
        match command {
            Command::Edit(Edit::Freedom(_) | Edit::Goal(_)) => assert_eq!(pieces, &before.pieces),
            Command::Edit(Edit::Pieces(list, _)) => {
                assert_eq!(pieces.len(), list.split(',').count());
            }
            _ => {}
        }
    }
}

fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())].clone()
}

/// What the page's solver would send.
fn first_tiling(editor: &Editor) -> Look {
    let mut tiled = problem_of(editor.document());
    let Some(placed) = quick_search(&tiled, 200).unwrap().tilings.pop() else { return Look::Turn };
    tiled.placed = placed;
    Look::Show(tiled.to_code(), Some("0".into()))
}

#[test]
fn random_commands_keep_the_rules() {
    hold_the_rules::<Tilings>();
}
