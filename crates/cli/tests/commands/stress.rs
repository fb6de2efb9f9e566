//! `popomino stress`

use crate::{POPOMINO, answer, run, text};

/// The failing board and the report, for a shell script in which `$0` is a right program.
fn stress(code: i32, flags: &str, script: &str) -> (String, String) {
    let program = shlex::try_join(["sh", "-c", script, POPOMINO]).unwrap();
    let output = run(code, &format!("stress {flags} -- {program}"), "");
    (text(&output.stdout), text(&output.stderr))
}

#[test]
fn a_right_program_passes_in_silence() {
    let chatty = "yes | head -c 200000 >&2; exec \"$0\" chain";
    assert_eq!(stress(0, "--boards 20 --timeout 600", chatty), Default::default());
}

#[test]
fn a_wrong_answer_comes_with_a_small_board_and_its_link() {
    let flags = "--base https://example.org/ --timeout 600";
    let (board, report) = stress(1, flags, "cat > /dev/null; echo 0");
    assert_eq!((board.lines().count(), board.replace(['.', '\n'], "").len()), (12, 4));
    assert!(report.contains("is 1, but the program printed 0.\nTo watch"), "{report}");
    let link = report.split_whitespace().find(|word| word.starts_with("https:")).unwrap();
    assert_eq!(link, answer("link --base https://example.org/", &board));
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
        let (_, report) = stress(1, "--timeout 600", script);
        assert!(report.contains(words), "{script}: {report}");
    }
}

#[test]
fn a_program_that_hangs_is_stopped() {
    for script in ["exec sleep 600", "exec sleep 600 >&-", "exec yes >&2"] {
        let (_, report) = stress(1, "--timeout 0.1", script);
        assert!(report.contains("had not ended after 0.1 s"), "{script}: {report}");
    }
}

#[test]
fn boards_on_standard_error_show_the_step_that_goes_wrong() {
    // It answers 1 at most, and prints its first step: some `lines` of our own trace.
    let report = |flags: &str, lines: &str| {
        let one_step = format!(
            "trace=$(\"$0\" chain --trace --hidden 0); echo \"$trace\" | sed -n '{lines}' >&2; \
             case $trace in 0*) echo 0;; *) echo 1;; esac"
        );
        stress(1, &format!("{flags} --timeout 600"), &one_step).1
    };
    let labelled = report("", "17,43p");
    assert!(labelled.contains("It goes astray in the pop of step 2.\n"), "{labelled}");
    assert!(labelled.ends_with("by its labels as --prints pop,fall.\n"), "{labelled}");
    let bare = report("", "32,43p");
    assert!(bare.contains("more than one way") && !bare.contains("astray"), "{bare}");
    let told = report("--prints fall", "32,43p");
    assert!(told.contains("It goes astray in step 2.\n"), "{told}");
    assert!(report("", "").contains("print the board to standard error"));
}
