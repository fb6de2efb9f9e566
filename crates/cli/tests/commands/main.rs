//! Runs the built command as a user would.

mod chain;
mod coach;
mod compose;
mod count;
mod cut;
mod deal;
mod input;
mod link;
mod make_chain;
mod make_tiling;
#[cfg(unix)]
mod output;
mod post;
mod render;
mod scan;
mod shapes;
mod solve;
#[cfg(unix)]
mod stress;
mod tile;

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn popomino(args: &[&str], stdin: impl AsRef<[u8]>) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_popomino"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments exits without reading.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
    child.wait_with_output().unwrap()
}

/// The standard output of a command that must succeed, without its last newline.
fn answer(args: &[&str], stdin: impl AsRef<[u8]>) -> String {
    let output = popomino(args, stdin);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
}

/// The message of a command that must refuse its input and print nothing else.
fn refusal(args: &[&str], stdin: impl AsRef<[u8]>) -> String {
    let output = popomino(args, stdin);
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}
