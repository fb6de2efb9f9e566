use popomino_core::chain::search::{Solver, Wanted};
use popomino_core::internal::chain::{GoalFields, Standing};

use super::*;

#[test]
fn a_solved_puzzles_address_is_the_unsolved_puzzle() {
    let editor = opened(PUZZLE).after("23 34");
    assert_eq!(editor.verdict().state, Standing::Solved);
    assert_eq!(editor.address(), PUZZLE);
}

#[test]
fn hovering_leaves_a_hint_alone_and_steering_ends_it() {
    let mut editor = opened(PUZZLE);
    editor.see(Look::Hint(line("23 34")));
    editor.must(pointer::<Chains>(Phase::Hover, editor.position_of((5, 5)), false));
    assert_eq!((editor.tool.aim, editor.tool.overlay.help), (line("23").0[0], Some(Help::Hint)));
    editor.see(Look::Steer(Steer::Right));
    assert_eq!(editor.tool.overlay.help, None);
}

#[test]
fn a_dead_end_is_said_only_of_its_own_position() {
    let mut editor = opened(PUZZLE).after("6N");
    editor.see(Look::Hint(line("")));
    assert_eq!(editor.tool.overlay.help, Some(Help::DeadEnd));
    editor.see(Look::Seek(0));
    assert_eq!(editor.tool.overlay.help, None);
}

#[test]
fn a_solution_is_shown_and_not_kept_and_can_be_taken_back() {
    let mut editor = opened(PUZZLE).after("6N");
    editor.see(Look::Solution(line("23 34")));
    editor.see(Look::Seek(u32::MAX));
    editor.see(Look::Back);
    assert_eq!((editor.progress().moves, editor.lines()), (1, vec!["6N".to_owned()]));
    editor.make_moves("34");
    assert_eq!(editor.lines(), ["23 34", "6N"]);
}

#[test]
fn a_solution_that_was_watched_never_passes_for_the_players_own() {
    let watching = || {
        let mut editor = opened(PUZZLE).after("6N 6N");
        editor.see(Look::Solution(line("23 34")));
        editor.see(Look::Seek(u32::MAX));
        editor
    };
    let mut reloaded = opened(&watching().document().to_code());
    reloaded.resume(watching().bookmark());
    let [mut tabbed, mut redone] = [watching(), watching()];
    tabbed.must(Command::Mode(Mode::Paint));
    tabbed.must(Command::Mode(Mode::Play));
    redone.must(Command::Undo);
    redone.must(Command::Redo);
    for editor in [reloaded, tabbed, redone] {
        assert_eq!(editor.moves_made(), line("6N 6N").0);
        assert_ne!(editor.verdict().state, Standing::Solved);
    }
}

#[test]
fn clearing_a_puzzles_board_keeps_its_caption() {
    let mut editor = opened(PUZZLE);
    editor.must(Command::Caption("In two".into()));
    editor.must(Command::Mode(Mode::Puzzle));
    editor.make(Edit::Clear);
    assert_eq!(editor.status().caption, "In two");
}

#[test]
fn out_of_pairs_a_hint_goes_back_to_where_the_moves_went_wrong() {
    let mut editor = opened(PUZZLE).after("23 6N");
    let glance = Chains::glance(&editor);
    assert!(glance.hand.is_none() && glance.takes_hint);
    editor.see(Look::HintFromStart(line("23 34")));
    assert_eq!((editor.progress().moves, editor.tool.overlay.help), (1, Some(Help::Hint)));
    editor.make(Edit::Drop);
    assert!(!Chains::glance(&editor).takes_hint, "it is solved");
}

#[test]
fn the_solution_last_watched_is_known_for_as_long_as_it_solves() {
    let mut editor = opened(PUZZLE).in_mode(Mode::Puzzle);
    editor.see(Look::Solution(line("23 34")));
    editor.make(Edit::OfferHints(false));
    assert_eq!(editor.words().puzzle.unwrap().watched, Some(line("23 34")));
    editor.make(Edit::Queue("YP GG".into()));
    assert_eq!(editor.words().puzzle.unwrap().watched, None);
}

#[test]
fn an_answer_that_no_longer_solves_is_not_offered() {
    let mut editor = opened(PUZZLE);
    editor.make(Edit::Answer(line("23 34")));
    assert!(editor.words().puzzle.unwrap().answer.is_some());
    editor.make(Edit::Queue("YP GG".into()));
    assert!(editor.words().puzzle.unwrap().answer.is_none());
}

#[test]
fn a_goal_set_on_a_dealt_game_gives_a_puzzle_that_the_solver_takes() {
    let mut editor = painting("......").in_mode(Mode::Play).after("3N").in_mode(Mode::Puzzle);
    let goal = GoalFields { clear: Some("all".into()), ..GoalFields::default() };
    assert_eq!(editor.notes_on(Command::Edit(Edit::Goal(goal)))[0], "removed-pairs");
    let puzzle = Document::from_code(&editor.words().position).unwrap();
    assert!(Solver::new(&puzzle, Wanted::All).is_ok());
}

#[test]
fn a_chain_of_nothing_is_refused_as_a_goal_but_its_link_opens() {
    let mut editor = painting("RR....").in_mode(Mode::Puzzle);
    let goal = GoalFields { kind: Some("chain".into()), n: Some(0), ..GoalFields::default() };
    let refusal = editor.run(Command::Edit(Edit::Goal(goal.clone()))).unwrap_err();
    assert_eq!((refusal.code(), editor.document().start.goal), ("goal-zero", None));

    let mut linked = Document::default();
    linked.goal = goal.to_goal();
    assert_eq!(opened(&linked.to_code()).document().start, linked);
}

#[test]
fn a_new_queue_does_not_take_a_games_moves_in_silence() {
    let mut editor = playing("......", "RR GG").after("3N 4N").in_mode(Mode::Puzzle);
    let mut notes_on = |queue: &str| editor.notes_on(Command::Edit(Edit::Queue(queue.into())));
    assert!(notes_on("RR GG BB").is_empty());
    assert_eq!(notes_on("RR")[0], "removed-moves");
}

#[test]
fn a_visit_to_puzzles_leaves_the_board_and_its_undo_steps() {
    let mut editor = painting(TWO_CHAIN);
    let painted = editor.code();
    editor.make(Edit::Mirror);
    let mirrored = editor.code();
    for _ in 0..2 {
        editor.must(Command::Visit(PUZZLE.into()));
        assert!(editor.code() == PUZZLE && !editor.status().can_undo);
        editor.make_moves("23");
    }
    assert!(editor.run(Command::Visit("1cOops".into())).is_err());

    let mut reloaded = opened(&editor.code());
    reloaded.resume(editor.bookmark());
    for each in [&mut editor, &mut reloaded] {
        each.must(Command::GoHome);
        assert_eq!((each.code(), each.mode), (mirrored.clone(), Mode::Paint));
        assert!(each.settings.is_author && !each.status().is_visiting);
    }
    editor.must(Command::Undo);
    assert_eq!(editor.code(), painted);
}

#[test]
fn opening_a_link_during_a_visit_is_undone_to_the_own_board() {
    let mut editor = painting(TWO_CHAIN);
    let painted = editor.code();
    editor.must(Command::Visit(PUZZLE.into()));
    editor.must(Command::Open(PUZZLE.into()));
    assert!(editor.code() == PUZZLE && !editor.status().is_visiting);
    editor.must(Command::Undo);
    assert_eq!(editor.code(), painted);
}
