//! The rules of every editor, under random commands.

use popomino_core::chain::{Entry, Game, MoveTree, Placement};
use popomino_core::internal::Random;
use popomino_core::internal::chain::GoalFields;

use super::super::edit::{Rule, board_alone};
use super::super::state::Settings;
use super::*;
use crate::editor::CommandOf;
use crate::editor::testing::{Checked, hold_the_rules};

fn any_line(random: &mut Random) -> Line {
    let placements: Vec<Placement> = Placement::all(7).collect();
    Line((0..random.below(4)).map(|_| placements[random.below(placements.len())]).collect())
}

fn any_look(random: &mut Random) -> Look {
    let steers = [Steer::Left, Steer::Right, Steer::Clockwise, Steer::Anticlockwise];
    match random.below(13) {
        0 | 1 => Look::Seek(random.below(4000) as u32),
        2 | 3 => Look::GoTo(random.below(8).checked_sub(1)),
        4 => Look::Hint(any_line(random)),
        5 => Look::Solution(any_line(random)),
        6 if random.below(3) == 0 => Look::SuggestSpark,
        6 => Look::Suggest(vec![(random.below(8), random.below(15), 'R')]),
        7 if random.below(2) == 0 => Look::Foresee(vec![(random.below(8), random.below(15), 'R')]),
        7 => Look::Advise(any_line(random)),
        8 => Look::Back,
        9 => Look::Forward,
        10 => Look::Fire,
        11 => Look::HintFromStart(any_line(random)),
        _ => Look::Steer(steers[random.below(4)]),
    }
}

fn any_edit(random: &mut Random) -> Edit {
    let (number, is_on) = (random.below(8), random.below(2) == 0);
    let goal = GoalFields { clear: is_on.then(|| "all".into()), ..GoalFields::default() };
    let edits = [
        Edit::Clear,
        Edit::Random(number as u32),
        Edit::Board(Document::new(board(["RRRR", TWO_CHAIN][number % 2])).to_code()),
        Edit::BoardAlone,
        Edit::ContinueHere,
        Edit::Fire,
        Edit::Settle,
        Edit::Mirror,
        Edit::Shift(1, number as isize - 4),
        Edit::SwapColors('R', 'G'),
        Edit::ShowNumbers(is_on),
        Edit::ShowMarks(is_on),
        Edit::Crop(is_on),
        Edit::Rule(Rule::Size(number, 12, 1)),
        Edit::Rule(Rule::Pop(number)),
        Edit::Queue(["RR RR GG (1,0,0,0,0,1) RG", "RR BY", "", "R"][number % 4].into()),
        Edit::Deal(number as u32, 3),
        Edit::Goal(goal),
        Edit::OfferHints(is_on),
        Edit::Answer(any_line(random)),
        Edit::Retry,
        Edit::KeepLine(any_line(random), "Better.".into()),
        Edit::Promote,
        Edit::DeleteMove,
        Edit::Note(["", "Flat.", "階段\n", &"x".repeat(501)][number % 4].into()),
        Edit::OpenHere(is_on),
        Edit::Rulers(is_on),
    ];
    edits[random.below(edits.len())].clone()
}

fn notes_along<'a>(tree: &'a MoveTree, line: &[Placement]) -> Vec<&'a str> {
    tree.follow(line).into_iter().map(|index| tree.moves()[index].note.as_str()).collect()
}

impl Checked for Chains {
    const MODES: &[Mode] = &[Mode::Paint, Mode::Play, Mode::Play, Mode::Puzzle];

    fn fresh() -> Self {
        Self::new(true, 7)
    }

    fn examples() -> Vec<Study> {
        let mut game =
            playing("G.....\n......\nRR....", "RR GG (1,0,0,0,0,0) GR BY").after("3N 1N 4N");
        game.make(Edit::Note("The last.".into()));
        game.make(Edit::OpenHere(true));
        let codes = [example::CODE, PUZZLE, &game.code(), &painting(TWO_CHAIN).code()];
        codes.map(|code| Study::from_code(code).unwrap()).into()
    }

    fn any_command(editor: &Editor, random: &mut Random) -> CommandOf<Self> {
        let brush = ["R", "G", ".", "O", "#", "ring"][random.below(6)].into();
        match random.below(10) {
            0 => Command::Settings(Settings { brush, ..editor.settings.clone() }),
            1..=3 => Command::Look(any_look(random)),
            4 | 5 => Command::Edit(Edit::Drop),
            _ => Command::Edit(any_edit(random)),
        }
    }

    fn assert_words_fit(editor: &Editor) {
        let (words, progress) = (editor.words(), editor.progress());
        assert_eq!(words.steps.len(), progress.outcome.chains);
        if editor.mode == Mode::Paint && !words.is_previewing {
            let alone = Game::new(&board_alone(&editor.document().start));
            assert_eq!((progress.outcome.score, words.playback.moves), (alone.opening.score(), 0));
        }
        if editor.mode == Mode::Play && progress.moves > 0 {
            // The moves made, played on their own, end in the chain that is named.
            let position = Document::from_code(&words.position).unwrap();
            assert_eq!(position.moves().flatten().count(), progress.moves);
            let so_far = Game::new(&position);
            let own = position.queue[..so_far.turns.len()]
                .iter()
                .rposition(|entry| matches!(entry, Entry::Pair(..)));
            let fired =
                so_far.turns[own.unwrap()..].iter().rfind(|turn| !turn.trace.steps.is_empty());
            assert_eq!(progress.outcome.score, fired.map_or(0, |turn| turn.trace.score()));
        }
    }

    fn assert_nothing_destroyed(Study { tree, .. }: &Study, editor: &Editor, was_move: bool) {
        if !was_move {
            return;
        }
        let (after, made) = (&editor.document().tree, editor.moves_made());
        for leaf in tree.leaves() {
            let mut line = tree.line(Some(leaf));
            let is_slip = line.len() == made.len()
                && line.starts_with(&made[..made.len() - 1])
                && tree.moves()[leaf].note.is_empty();
            if is_slip {
                line.pop();
            }
            assert_eq!(notes_along(after, &line), notes_along(tree, &line));
        }
        assert!(after.moves().len() + 1 >= tree.moves().len(), "only one move is a slip");
    }

    fn is_move(editor: &Editor, command: &CommandOf<Self>) -> bool {
        let is_press = matches!(command, Command::Pointer(_) | Command::Tap(_));
        matches!(command, Command::Edit(Edit::Drop)) || (is_press && editor.mode == Mode::Play)
    }

    fn assert_unspoiled(editor: &Editor, friend: &Editor) {
        if editor.document().start.goal.is_none() {
            return assert_eq!(friend.document(), editor.document());
        }
        assert_eq!(friend.document().start, editor.document().start);
        assert!(friend.document().tree.is_empty() && !friend.settings.is_author);
    }

    fn possessions(Study { tree, .. }: &Study) -> Vec<usize> {
        let notes = tree.moves().iter().filter(|each| !each.note.is_empty());
        vec![tree.moves().len(), tree.leaves().count(), notes.count()]
    }

    fn erases_by_hand(editor: &Editor, command: &CommandOf<Self>) -> bool {
        Self::is_move(editor, command) || matches!(command, Command::Edit(Edit::Note(_)))
    }

    fn going_back_and_previewing(_: &Editor) -> Vec<CommandOf<Self>> {
        let trigger = Look::Suggest(vec![(0, 0, 'R')]);
        [Look::Back, Look::Back, Look::Forward, trigger, Look::Fire].map(Command::Look).into()
    }

    fn assert_keeps_what_was_given(before: &Study, command: &CommandOf<Self>, editor: &Editor) {
        if let Command::Edit(Edit::Rule(Rule::Pop(_))) = command {
            let mut after = editor.document().clone();
            after.start.rules = before.start.rules.clone();
            assert_eq!(&after, before);
        }
    }
}

#[test]
fn random_commands_keep_the_rules() {
    hold_the_rules::<Chains>();
}
