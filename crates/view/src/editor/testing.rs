//! Drives any tool's editor as the page does, and holds it to the rules that all share.

use popomino_core::internal::Random;
use popomino_core::{Message, Point};

use super::{Change, Command, CommandOf, Editor, Modifiers, Notes, Phase, Pointer, Tool};
use crate::Position;

pub const CANVAS: Position = Position::new(420.0, 840.0);
const SEEDS: u64 = 8;
const ACTIONS: usize = 250;

pub fn pointer<T: Tool>(phase: Phase, at: Position, is_drag: bool) -> CommandOf<T> {
    let (at, canvas) = ((at.x, at.y), (CANVAS.x, CANVAS.y));
    Command::Pointer(Pointer { phase, at, canvas, modifiers: Modifiers::default(), is_drag })
}

impl<T: Tool> Editor<T> {
    pub fn code(&self) -> String {
        T::to_code(self.document())
    }

    #[track_caller]
    pub fn must(&mut self, command: CommandOf<T>) {
        self.run(command).unwrap();
    }

    /// The codes of the notes on a command.
    #[track_caller]
    pub fn notes_on(&mut self, command: CommandOf<T>) -> Vec<&'static str> {
        self.run(command).unwrap().notes.iter().map(Message::code).collect()
    }

    /// A place on the canvas that is well inside `cell`.
    pub fn position_of(&self, (x, y): (usize, usize)) -> Position {
        let places =
            (0..140 * 280).map(|at| Position::new((at % 140 * 3) as f32, (at / 140 * 3) as f32));
        let mut inside =
            places.filter(|&at| T::locate(self, at, CANVAS).cell == Some(Point::new(x, y)));
        let first = inside.next().expect("the cell is on the canvas");
        first.moved(6.0, 6.0)
    }

    /// Presses the first cell, drags over the others, and lets go.
    pub fn drag(&mut self, cells: &[(usize, usize)]) {
        let path: Vec<Position> = cells.iter().map(|&cell| self.position_of(cell)).collect();
        gesture::<T>(&path, Phase::Release).into_iter().for_each(|command| self.must(command));
    }
}

fn gesture<T: Tool>(path: &[Position], ending: Phase) -> Vec<CommandOf<T>> {
    let mut commands = vec![pointer::<T>(Phase::Press, path[0], false)];
    commands.extend(path[1..].iter().map(|&at| pointer::<T>(Phase::Drag, at, true)));
    commands.push(pointer::<T>(ending, path[path.len() - 1], path.len() > 1));
    commands
}

/// What the rules mean for one tool.
pub trait Checked: Tool<Mode: 'static, Edit: Clone, Look: Clone> {
    const MODES: &[Self::Mode];

    fn fresh() -> Self;
    fn examples() -> Vec<Self::Document>;
    /// One of the tool's own edits, looks or settings.
    fn any_command(editor: &Editor<Self>, random: &mut Random) -> CommandOf<Self>;
    /// 1. Words describe what is on screen.
    fn assert_words_fit(editor: &Editor<Self>);
    /// 4. A move never destroys a line.
    fn assert_nothing_destroyed(before: &Self::Document, editor: &Editor<Self>, was_move: bool);
    fn is_move(editor: &Editor<Self>, command: &CommandOf<Self>) -> bool;
    /// 5. The address is safe to send: `friend` has opened it.
    fn assert_unspoiled(editor: &Editor<Self>, friend: &Editor<Self>);
    /// 6. Nothing of the user's goes without a word: how many there are of each such thing.
    fn possessions(document: &Self::Document) -> Vec<usize>;
    /// Whether the command may erase one of them directly.
    fn erases_by_hand(editor: &Editor<Self>, command: &CommandOf<Self>) -> bool;
    /// 7. Going back, previewing and scrolling never edit: what the page sends for the first two.
    fn going_back_and_previewing(editor: &Editor<Self>) -> Vec<CommandOf<Self>>;
    /// 8. The document keeps what the user gave, with `command` or before it.
    fn assert_keeps_what_was_given(
        before: &Self::Document,
        command: &CommandOf<Self>,
        editor: &Editor<Self>,
    );
}

/// Runs seeded random commands, and checks every rule after each.
pub fn hold_the_rules<T: Checked>() {
    for seed in 0..SEEDS {
        let mut random = Random::new(seed);
        let examples = T::examples();
        let mut editor = Editor::new(T::fresh(), examples[seed as usize % examples.len()].clone());
        for action in 0..ACTIONS {
            if action % 10 == 0 {
                assert_browsing_never_edits(&mut editor, &mut random);
            }
            let commands = any_action(&editor, &examples, &mut random);
            act_and_check(&mut editor, commands);
            T::assert_words_fit(&editor);
            T::glance(&editor);
            T::scene(&editor, CANVAS);
            assert_address_is_safe(&editor);
        }
    }
    hold_the_rules_of_a_part::<T>();
}

/// A part keeps no history, and can show any version that it has been through.
fn hold_the_rules_of_a_part<T: Checked>() {
    let (mut random, examples) = (Random::new(SEEDS), T::examples());
    let mut editor = Editor::new(T::fresh(), examples[0].clone());
    editor.must(Command::BecomePart);
    let mut versions = vec![editor.code()];
    for action in 0..ACTIONS {
        for command in any_action(&editor, &examples, &mut random) {
            editor.run(command).ok();
        }
        versions.push(editor.code());
        if action % 3 == 0 {
            let (version, mode) = (&versions[random.below(versions.len())], editor.mode);
            assert!(editor.notes_on(Command::ShowVersion(version.clone())).is_empty());
            assert_eq!((&editor.code(), editor.mode), (version, mode));
        }
        assert_eq!(editor.history.lengths(), (0, 0));
        T::assert_words_fit(&editor);
        T::glance(&editor);
        T::scene(&editor, CANVAS);
    }
}

fn assert_browsing_never_edits<T: Checked>(editor: &mut Editor<T>, random: &mut Random) {
    let (before, steps) = (editor.document().clone(), editor.history.lengths());
    let start = Position::new(random.below(420) as f32, random.below(600) as f32);
    let scroll = gesture::<T>(&[start, start.moved(0.0, 200.0)], Phase::Cancel);
    let place = editor.place.clone();
    scroll.into_iter().for_each(|command| editor.must(command));
    assert_eq!((editor.document(), &editor.place), (&before, &place), "a scroll left its mark");
    for command in T::going_back_and_previewing(editor) {
        editor.must(command);
        T::assert_words_fit(editor);
    }
    assert_eq!((editor.document(), editor.history.lengths()), (&before, steps));
}

/// One command, or one whole gesture.
fn any_action<T: Checked>(
    editor: &Editor<T>,
    examples: &[T::Document],
    random: &mut Random,
) -> Vec<CommandOf<T>> {
    let mut somewhere = || Position::new(random.below(440) as f32, random.below(860) as f32);
    let path = [somewhere(), somewhere(), somewhere()];
    let command = match random.below(24) {
        0 | 1 => Command::Mode(T::MODES[random.below(T::MODES.len())]),
        2 => Command::Undo,
        3 => Command::Redo,
        4 => Command::Caption(["", "Look here"][random.below(2)].into()),
        5 if random.below(3) == 0 => {
            Command::Open(T::to_code(&examples[random.below(examples.len())]))
        }
        6 => Command::MoveCursor(random.below(3) as isize - 1, random.below(3) as isize - 1),
        7 => Command::Tap(Modifiers { erases: random.below(4) == 0, shift: random.below(4) == 0 }),
        8 => pointer::<T>(Phase::Hover, path[0], false),
        9 => return gesture::<T>(&path, Phase::Cancel),
        10..=13 => return gesture::<T>(&path[..1 + random.below(3)], Phase::Release),
        _ => T::any_command(editor, random),
    };
    vec![command]
}

fn act_and_check<T: Checked>(editor: &mut Editor<T>, commands: Vec<CommandOf<T>>) {
    let (before, (past, future)) = (editor.document().clone(), editor.history.lengths());
    let last = &commands[commands.len() - 1].clone();
    let (is_look, is_move) = (only_looks::<T>(last), T::is_move(editor, last));
    let is_undo_or_redo = matches!(last, Command::Undo | Command::Redo);
    let is_by_hand = T::erases_by_hand(editor, last);
    let (mut reported, mut notes) = (Change::Nothing, Notes::new());
    for command in commands {
        let mut reply = editor.run(command).unwrap_or(Change::Nothing.into());
        reported = reply.change;
        notes.append(&mut reply.notes);
    }
    let after = editor.document().clone();
    assert_eq!(reported == Change::Document, after != before, "the page is told of every change");
    assert_eq!(T::from_code(&T::to_code(&after)).as_ref(), Ok(&after), "the link holds it all");
    // 6. Nothing of the user's goes without a word.
    let is_told = notes.iter().any(|note| note.code().starts_with("removed"));
    if is_undo_or_redo || matches!(last, Command::Open(_)) || after == before {
        assert!(!is_told, "nothing was removed: {notes:?}");
    } else if !is_by_hand {
        let mut counts = T::possessions(&before).into_iter().zip(T::possessions(&after));
        assert!(is_told || counts.all(|(had, has)| has >= had), "{before:?} became {after:?}");
    }
    if is_undo_or_redo {
        return;
    }
    // 2. Looking changes nothing.
    assert!(!is_look || after == before, "a look changed the document");
    if after == before {
        return assert_eq!(editor.history.lengths(), (past, future), "a step that changes nothing");
    }
    T::assert_nothing_destroyed(&before, editor, is_move);
    T::assert_keeps_what_was_given(&before, last, editor);
    // 3. Every change is one undoable command.
    assert_eq!(editor.history.lengths(), (past + 1, 0));
    editor.must(Command::Undo);
    assert_eq!(editor.document(), &before);
    editor.must(Command::Redo);
    assert_eq!(editor.document(), &after);
}

fn only_looks<T: Tool>(command: &CommandOf<T>) -> bool {
    use Command::{Look, Mode, MoveCursor, Settings};
    match command {
        Command::Pointer(pointer) => matches!(pointer.phase, Phase::Hover | Phase::Cancel),
        _ => matches!(command, Look(_) | Mode(_) | Settings(_) | MoveCursor(..)),
    }
}

fn assert_address_is_safe<T: Checked>(editor: &Editor<T>) {
    let open = |code: &str| Editor::new(T::fresh(), T::from_code(code).unwrap());
    T::assert_unspoiled(editor, &open(&editor.address()));
    // The player's own progress comes back after a reload.
    let mut reloaded = open(&editor.code());
    reloaded.resume(editor.bookmark());
    assert_eq!((reloaded.document(), reloaded.mode), (editor.document(), editor.mode));
    T::assert_words_fit(&reloaded);
}
