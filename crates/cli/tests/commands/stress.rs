//! `popomino stress`

use crate::{answer, popomino, refusal};

const OURS: &str = env!("CARGO_BIN_EXE_popomino");

/// The failing board and the report, for a shell script in which `$0` is a right program.
fn failure(flags: &[&str], script: &str) -> (String, String) {
    let output = popomino(&[&["stress"], flags, &["--", "sh", "-c", script, OURS]].concat(), "");
    assert_eq!(output.status.code(), Some(1));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr))
}

#[test]
fn a_right_program_passes_in_silence() {
    let chatty = "yes | head -c 200000 >&2; exec \"$0\" chain";
    let args = ["stress", "--boards", "20", "--timeout", "600", "--", "sh", "-c", chatty, OURS];
    let output = popomino(&args, "");
    assert_eq!((output.status.code(), output.stdout, output.stderr), (Some(0), vec![], vec![]));
}

#[test]
fn a_wrong_answer_comes_with_a_small_board_and_its_link() {
    let flags = ["--base", "https://example.org/", "--timeout", "600"];
    let (board, report) = failure(&flags, "cat > /dev/null; echo 0");
    assert_eq!((board.lines().count(), board.replace(['.', '\n'], "").len()), (12, 4));
    assert!(report.contains("is 1, but the program printed 0.\nTo watch"), "{report}");
    let link = report.split_whitespace().find(|word| word.starts_with("https:")).unwrap();
    assert_eq!(link, answer(&["link", "--base", "https://example.org/"], &board));
}

#[test]
fn each_other_way_to_fail_is_named() {
    for (script, words) in [
        ("echo 0", "did not read the board"),
        ("cat > /dev/null", "printed nothing."),
        ("printf 'answer:\\033 0'", "other than one number. Its output ends:\n    answer:  0\n"),
        ("echo 0; echo oops >&2; exit 3", "(exit status: 3)"),
        ("echo oops >&2; exit 3", "standard error ends:\n    oops\n"),
        ("kill -9 $$", "SIGKILL"),
        ("exec yes", "kept on printing"),
    ] {
        let (_, report) = failure(&["--timeout", "600"], script);
        assert!(report.contains(words), "{script}: {report}");
    }
}

#[test]
fn a_program_that_hangs_is_stopped() {
    for script in ["exec sleep 600", "exec sleep 600 >&-", "exec yes >&2"] {
        let (_, report) = failure(&["--timeout", "0.1"], script);
        assert!(report.contains("had not ended after 0.1 s"), "{script}: {report}");
    }
}

#[test]
fn a_command_that_cannot_run_is_bad_input() {
    assert!(refusal(&["stress", "--", "echo 0"], "").contains("Cannot run “echo 0”"));
    assert!(refusal(&["stress"], "").contains("COMMAND"));
    assert!(refusal(&["stress", "--boards", "0", "--", "true"], "").contains("--boards"));
}
