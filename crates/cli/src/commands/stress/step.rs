//! The step at which a program goes astray, from the boards on its standard error.

use popomino_core::chain::{Board, Color};
use popomino_core::internal::judge::{
    self, Assumptions, Basis, Comparison, Difference, Legend, Moment, Phase, Problem, Said, Span,
    Verdict,
};

use crate::names::one_of;

const PRINT_BOARDS: &str = "To find the step that goes wrong, print the board to standard error \
    after each pop and after each fall, and run this again.";
const SAY_WHEN: &str = "Say when the program prints, with --prints pop, --prints fall or \
    --prints pop,fall. Add start if it prints before each pop.";

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// When in each step the program prints its board to standard error, such as pop,fall
    #[arg(long, value_name = "WHEN", value_delimiter = ',')]
    #[arg(value_parser = one_of(&Phase::ALL, Phase::name))]
    prints: Vec<Phase>,
    /// What the digits of those boards mean: with .RGBYP, 0 is empty, 1 is red, and so on
    #[arg(long, value_name = "LETTERS", value_parser = legend)]
    digits: Option<Legend>,
}

fn legend(text: &str) -> Result<Legend, &'static str> {
    let is_color = |letter| Color::ALL.iter().any(|color| color.letter() == letter);
    let letters = text.strip_prefix('.').filter(|rest| rest.len() <= Color::ALL.len());
    let letters = letters.filter(|letters| !letters.is_empty() && letters.chars().all(is_color));
    let letters = letters.ok_or("give a dot and then up to five colours, such as .RGBYP")?;
    Ok(('1'..).zip(letters.chars()).collect())
}

/// What the boards show of a program that gave `answer` for `board`. If its standard error has
/// any, `errors` is emptied, as it then need not be quoted.
pub fn explain(board: &Board, errors: &mut String, answer: usize, flags: &Flags) -> String {
    let digits = flags.digits.clone().unwrap_or_default();
    let said = Said { prints: flags.prints.clone(), digits };
    let found = match judge::compare(board, &format!("{errors}\n{answer}"), &said) {
        Ok(found) => found,
        Err(error) => return format!("The boards on standard error cannot be read. {error}"),
    };
    if found.boards > 0 {
        errors.clear();
    }
    describe(&found)
}

fn describe(found: &Comparison) -> String {
    let verdict = match &found.verdict {
        Verdict::AskWhen => format!("Its boards can be read in more than one way. {SAY_WHEN}"),
        Verdict::OutOfTurn { line } => format!(
            "The label of the board on line {line} of standard error is out of turn. \
             Print once for all the groups of a step. {SAY_WHEN}"
        ),
        Verdict::AskDigits => "Its digits can be read in more than one way. \
            Say what they mean, as in --digits .RGBYP"
            .into(),
        Verdict::NoBoards if found.answer == 0 => "Nothing pops on this board.".into(),
        Verdict::NoBoards => PRINT_BOARDS.into(),
        Verdict::Agree { unseen: None } => "Its boards are right, and its count is not. \
            Count one for each step in which anything pops."
            .into(),
        Verdict::Agree { unseen: Some(unseen) } => format!(
            "The boards that it printed are right, but none shows {}. Its count is wrong.",
            place(*unseen)
        ),
        Verdict::Astray(difference) => astray(difference),
    };
    let assumed = found.assumptions.iter().map(assumed);
    Vec::from_iter([verdict].into_iter().chain(assumed)).join("\n")
}

fn astray(difference: &Difference) -> String {
    let Difference { problem, suspects, moment, line, theirs, ours, cells } = difference;
    let (line, when) = (line.unwrap_or_default(), when(*moment));
    let shown = match problem {
        Problem::Differs => format!("Its board on line {line} of standard error, and ours {when}"),
        Problem::StopsEarly => format!("Its boards end too soon. Its last, and ours {when}"),
        Problem::GoesOn => format!("Its board on line {line} of standard error, and our last"),
        Problem::NoStep => format!("It counts no step. The input, and our board {when}"),
    };
    let mut lines = vec![format!("It goes astray in {}.", place(*suspects)), format!("{shown}:")];
    let rows = theirs.iter().zip(ours).enumerate();
    let is_empty = |row: &str| row.chars().all(|cell| cell == '.');
    for (y, (theirs, ours)) in rows.skip_while(|(_, rows)| is_empty(rows.0) && is_empty(rows.1)) {
        let mark = if cells.iter().any(|cell| cell.y == y) { "  <" } else { "" };
        lines.push(format!("    {theirs}  {ours}{mark}"));
    }
    lines.join("\n")
}

fn place(Span { first, last }: Span) -> String {
    let part = |Moment { step, phase }| match (step, phase) {
        (0, _) => "reading the input".into(),
        (_, Phase::Start) => format!("the start of step {step}"),
        _ => format!("the {} of step {step}", phase.name()),
    };
    match first.phase {
        _ if first == last => part(first),
        _ if first.step == last.step => format!("step {}", first.step),
        Phase::Pop => format!("step {} or {}", first.step, part(last)),
        _ => format!("{} or {}", part(first), part(last)),
    }
}

fn when(Moment { step, phase }: Moment) -> String {
    match (step, phase) {
        (0, _) => "before anything pops".into(),
        (_, Phase::Start) => format!("before the pop of step {step}"),
        _ => format!("after the {} of step {step}", phase.name()),
    }
}

/// As the flags that would say the same.
fn assumed(Assumptions { prints, basis, has_input, digits }: &Assumptions) -> String {
    let prints = Vec::from_iter(prints.iter().map(|phase| phase.name())).join(",");
    let mut words = match basis {
        Basis::Said => format!("Read with --prints {prints}"),
        Basis::Labelled => format!("Read by its labels as --prints {prints}"),
        Basis::Assumed => format!("Assumed, as other readings say the same: --prints {prints}"),
    };
    if *has_input {
        words.push_str(", the input first");
    }
    words.extend(digits.iter().map(|(digit, letter)| format!(", {digit} = {letter}")));
    words + "."
}
