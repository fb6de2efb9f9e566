use super::super::*;
use crate::{Message, Point};

fn input() -> Board {
    read_input(".B..../.RBB../.GRR../GGGRB.").unwrap()
}

/// The boards of a right program.
fn boards_at(phases: &[Phase]) -> Vec<Board> {
    let trace = trace(&input());
    let at = |index: usize, phase: &Phase| match phase {
        Phase::Start => trace.before(index).clone(),
        Phase::Pop => trace.steps[index].popped.clone(),
        Phase::Fall => trace.steps[index].fallen.clone(),
    };
    (0..3).flat_map(|index| phases.iter().map(move |phase| at(index, phase))).collect()
}

fn printed(boards: &[Board]) -> String {
    boards.iter().map(|board| format!("{board}\n\n")).collect()
}

fn difference(boards: &[Board]) -> Difference {
    compare(&input(), &printed(boards)).unwrap().difference.unwrap()
}

#[test]
fn a_right_program_agrees_whenever_it_prints() {
    use Phase::*;
    for phases in [&[Pop][..], &[Fall], &[Pop, Fall], &[Start, Pop], &[Start, Pop, Fall]] {
        let end = trace(&input()).end().clone();
        let with_ends = [vec![input()], boards_at(phases), vec![end.clone(), end]].concat();
        for boards in [boards_at(phases), with_ends] {
            let comparison = compare(&input(), &printed(&boards)).unwrap();
            assert_eq!(comparison.difference, None, "{phases:?}");
            assert_eq!(comparison.agreeing, boards.len());
            // The board before a step is the one after the last fall.
            assert!(phases.contains(&Start) || comparison.phases == phases, "{phases:?}");
        }
    }
}

#[test]
fn boards_are_read_however_they_are_printed() {
    fn joined(row: &str, cell: fn(char) -> String, separator: &str) -> String {
        row.chars().map(cell).collect::<Vec<_>>().join(separator)
    }
    fn digit(cell: char) -> String {
        ".YBRGP".find(cell).unwrap().to_string()
    }
    /// How a row is printed, given its number, and what comes between rows.
    type Style = (fn(usize, &str) -> String, &'static str);
    let styles: [Style; 9] = [
        (|_, row| row.to_owned(), "\r\n"),
        (|_, row| row.to_owned(), ""),
        (|_, row| joined(row, String::from, " ") + " ", "\n"),
        (|_, row| joined(row, String::from, "\t") + "\t", "\n\n"),
        (|y, row| format!("{y} {}", joined(row, String::from, " ")), "\n"),
        (|_, row| format!("[{}]", joined(row, |cell| format!("'{cell}'"), ", ")), "\n"),
        (|_, row| format!("[{}]", joined(row, digit, ", ")), ", "),
        (|_, row| joined(row, digit, " "), "\n"),
        (|_, row| joined(row, digit, ""), "\n"),
    ];
    for label in ["step 1\n", "POP\n", "------\n", "=== 2 ===\n", "터진 후:\n", "1\n", "board: "]
    {
        for (style, separator) in styles {
            let print = |board: &Board| {
                let rows = board.rows().into_iter().enumerate().map(|(y, row)| style(y, &row));
                format!("{label}{}\n", rows.collect::<Vec<_>>().join(separator))
            };
            let output: String = boards_at(&[Phase::Pop, Phase::Fall]).iter().map(print).collect();
            // A row has a label or a number before it, and never both.
            if label == "board: " && output.contains("\n11 ") {
                continue;
            }
            let comparison = compare(&input(), &format!("{output}4\n"));
            let Comparison { agreeing, their_answer, difference, .. } =
                comparison.unwrap_or_else(|error| panic!("{error}\n{output}"));
            assert_eq!((agreeing, their_answer, difference), (6, Some(4), None), "{output}");
        }
    }
}

#[test]
fn our_own_trace_agrees() {
    assert_eq!(compare(&input(), &trace(&input()).to_string()).unwrap().difference, None);
}

#[test]
fn the_first_wrong_cell_is_found() {
    let mut boards = boards_at(&[Phase::Pop, Phase::Fall]);
    boards[3][Point::new(5, 0)] = Cell::from_letter('Y').unwrap();
    let Difference { problem, moment, line, cells, theirs, .. } = difference(&boards);
    assert_eq!((problem, moment), (Problem::Differs, Moment { step: 2, phase: Phase::Fall }));
    assert_eq!((line, cells, theirs[0].as_str()), (40, vec![Point::new(5, 0)], ".....Y"));
}

#[test]
fn a_fall_that_did_not_happen_is_not_taken_for_the_next_pop() {
    let popped = boards_at(&[Phase::Pop]).remove(0);
    let found = difference(&[popped.clone(), popped]);
    assert_eq!(found.moment, Moment { step: 1, phase: Phase::Fall });
}

#[test]
fn too_few_steps_and_too_many_are_told_apart() {
    let mut boards = boards_at(&[Phase::Fall]);
    let short = difference(&boards[..2]);
    assert_eq!((short.problem, short.moment.step), (Problem::StopsEarly, 3));
    boards.push(input());
    assert_eq!(difference(&boards).problem, Problem::GoesOn);
}

#[test]
fn unreadable_output_is_refused_with_its_line() {
    let refusal = |output: &str| compare(&input(), output).unwrap_err();
    assert_eq!(refusal("3\n").code(), "judge-no-boards");
    let board = input().to_string();
    let short = refusal(&format!("step 1\n{}", &board[7..]));
    assert_eq!(short, JudgeError::Rows { line: 2, rows: 11 }.into());
    let marked = refusal(&board.replace(".RBB..", ".XBB.."));
    assert!(marked.to_string().starts_with("Cell 2 of line 10 is “X”"), "{marked}");
}
