use super::*;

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

fn said(prints: &[Phase]) -> Said {
    Said { prints: prints.to_vec(), ..Said::default() }
}

fn verdict(input: &str, output: &str, prints: &[Phase]) -> Verdict {
    compare(&read_input(input).unwrap(), output, &said(prints)).unwrap().verdict
}

/// Twelve lines, from the lowest rows.
fn full(rows: &str) -> String {
    "......\n".repeat(12 - rows.split('/').count()) + &rows.replace('/', "\n") + "\n"
}

fn astray(verdict: Verdict) -> Difference {
    let Verdict::Astray(difference) = verdict else { panic!("{verdict:?}") };
    *difference
}

fn difference(boards: &[Board], prints: &[Phase]) -> Difference {
    astray(compare(&input(), &printed(boards), &said(prints)).unwrap().verdict)
}

fn only(step: usize, phase: Phase) -> Span {
    Span { first: Moment { step, phase }, last: Moment { step, phase } }
}

const AGREE: Verdict = Verdict::Agree { unseen: None };

#[test]
fn a_right_program_agrees_whenever_it_prints() {
    for phases in reading::HABITS {
        let end = trace(&input()).end().clone();
        let with_ends = [vec![input()], boards_at(phases), vec![end.clone(), end]].concat();
        for boards in [boards_at(phases), with_ends] {
            let comparison = compare(&input(), &printed(&boards), &said(phases)).unwrap();
            assert!(matches!(comparison.verdict, Verdict::Agree { .. }), "{phases:?}");
            assert_eq!(comparison.boards, boards.len());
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
            let comparison =
                compare(&input(), &format!("{output}4\n"), &said(&[Phase::Pop, Phase::Fall]));
            let Comparison { boards, their_answer, verdict, .. } =
                comparison.unwrap_or_else(|error| panic!("{error}\n{output}"));
            assert_eq!((boards, their_answer, verdict), (6, Some(4), AGREE), "{output}");
        }
    }
}

#[test]
fn our_own_trace_agrees_by_its_labels() {
    let found = compare(&input(), &trace(&input()).to_string(), &Said::default()).unwrap();
    let Assumptions { prints, basis, has_input, .. } = found.assumptions.unwrap();
    assert_eq!((found.verdict, basis, has_input), (AGREE, Basis::Labelled, true));
    assert_eq!(prints, [Phase::Pop, Phase::Fall]);
}

#[test]
fn labels_are_read_in_four_languages() {
    let start = "start|INPUT:|before pop 2|터지기 전|초기 상태|消える前|输入";
    let pop = "pop 1|== afterPop ==|before gravity|터진 후:|떨어지기 전에|消去後|消除后当前盘面";
    let fall = "fall #3|after drop|after pop and fall|중력 적용 후|落下後|下落后";
    let none = "step 1|-----|after|전체 데이터|popped 4 at 11|after pop, before fall";
    for (labels, phase) in [start, pop, fall].into_iter().zip(Phase::ALL) {
        labels.split('|').for_each(|line| assert_eq!(label::phase(line), Some(phase), "{line}"));
    }
    none.split('|').for_each(|line| assert_eq!(label::phase(line), None, "{line}"));
}

#[test]
fn labels_that_could_mislead_are_not_trusted() {
    let [popped, fallen] = [".G....", "......"].map(|top| full(&format!("{top}/......")));
    let landed = full(".G....");
    let judged = |output: String| verdict(".G..../RRRR..", &output, &[]);
    assert_eq!(judged(format!("pop\n{popped}fall\n{landed}")), AGREE);
    assert_eq!(judged(format!("pop: {popped}fall: {landed}")), AGREE);
    assert_eq!(judged(format!("pop 1\n{landed}")), Verdict::AskWhen);
    assert_eq!(judged(format!("{popped}popped\n{landed}fell\n")), Verdict::AskWhen);
    let each_group = format!("pop\n{popped}pop\n{popped}fall\n{fallen}");
    assert_eq!(judged(each_group), Verdict::OutOfTurn { line: 28 });
}

#[test]
fn the_first_wrong_cell_is_found() {
    let mut boards = boards_at(&[Phase::Pop, Phase::Fall]);
    boards[3][Point::new(5, 0)] = Cell::from_letter('Y').unwrap();
    let Difference { problem, suspects, line, cells, theirs, .. } = difference(&boards, &[]);
    assert_eq!((problem, suspects), (Problem::Differs, only(2, Phase::Fall)));
    assert_eq!((line, cells, theirs[0].as_str()), (Some(40), vec![Point::new(5, 0)], ".....Y"));
}

#[test]
fn a_group_that_was_left_is_ringed_and_not_the_one_that_popped() {
    let output = full("....Y./....B./...YBB/.GYYBB");
    let found = astray(verdict("R...Y./R...B./R..YBB/RGYYBB", &output, &[]));
    assert_eq!((found.suspects.first.step, found.suspects.last.step), (1, 1));
    let ringed = found.cells.iter().map(|cell| &found.theirs[cell.y][cell.x..=cell.x]);
    assert_eq!(ringed.collect::<String>(), "BBBBB");
}

#[test]
fn pieces_that_never_fall_are_never_said_to_agree() {
    let (input, floating) = (".G..../RRRR..", full(".G..../......"));
    assert_eq!(verdict(input, &floating, &[]), Verdict::AskWhen);
    let unseen = Some(only(1, Phase::Fall));
    assert_eq!(verdict(input, &floating, &[Phase::Pop]), Verdict::Agree { unseen });
    assert_eq!(astray(verdict(input, &format!("fall\n{floating}"), &[])).suspects.last.step, 1);
    let twice = verdict(input, &floating.repeat(2), &[Phase::Pop, Phase::Fall]);
    assert_eq!(astray(twice).suspects, only(1, Phase::Fall));
}

#[test]
fn a_program_may_have_no_board_to_print() {
    for output in ["0", "", "1"] {
        assert_eq!(verdict("RRR...", output, &[]), Verdict::NoBoards);
    }
    assert_eq!(verdict("RRRRR.", "1", &[]), Verdict::NoBoards);
    let Difference { problem, cells, .. } = astray(verdict("RRRRR.", "0", &[]));
    assert_eq!((problem, cells.len()), (Problem::NoStep, 5));
}

#[test]
fn no_meaning_is_given_to_digits_that_would_hide_a_mistake() {
    let input = read_input("G...../B...../RRRR..").unwrap();
    let upside_down = full("3...../2.....").replace('.', "0");
    let mut said = said(&[Phase::Fall]);
    let asked = compare(&input, &upside_down, &said).unwrap();
    assert_eq!((asked.verdict, asked.legends.len()), (Verdict::AskDigits, 2));
    said.digits = vec![('2', 'G'), ('3', 'B')];
    assert_eq!(astray(compare(&input, &upside_down, &said).unwrap().verdict).cells.len(), 2);
}

#[test]
fn a_misread_input_is_not_blamed_on_a_step() {
    let output = format!("input\n{}", full("..RRRR"));
    assert_eq!(astray(verdict("RRRR..", &output, &[])).suspects, only(0, Phase::Start));
}

#[test]
fn too_few_steps_and_too_many_are_told_apart() {
    let mut boards = boards_at(&[Phase::Fall]);
    let short = difference(&boards[..2], &[Phase::Fall]);
    assert_eq!((short.problem, short.moment.step), (Problem::StopsEarly, 3));
    boards.push(input());
    assert_eq!(difference(&boards, &[Phase::Fall]).problem, Problem::GoesOn);
}

#[test]
fn unreadable_output_is_refused_with_its_line() {
    let refusal = |output: &str| compare(&input(), output, &Said::default()).unwrap_err();
    assert_eq!(refusal("done\n").code(), "judge-no-boards");
    let board = input().to_string();
    let short = refusal(&format!("step 1\n{}", &board[7..]));
    assert_eq!(short, JudgeError::Rows { line: 2, rows: 11 }.into());
    let marked = refusal(&board.replace(".RBB..", ".XBB.."));
    assert!(marked.to_string().starts_with("Cell 2 of line 10 is “X”"), "{marked}");
}
