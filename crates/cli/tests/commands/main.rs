//! Runs the built command as a user would.

mod chain;
mod coach;
mod compose;
mod count;
mod cut;
mod deal;
mod input;
mod link;
mod make;
#[cfg(unix)]
mod output;
mod post;
mod refusals;
mod render;
mod scan;
mod shapes;
mod solve;
#[cfg(unix)]
mod stress;
mod tile;

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

const POPOMINO: &str = env!("CARGO_BIN_EXE_popomino");

/// The command with the arguments in `line`, which are quoted as in a shell.
fn command(line: &str) -> Command {
    let mut command = Command::new(POPOMINO);
    command.args(shlex::split(line).expect(line));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a command that must exit with `code`.
#[track_caller]
fn run(code: i32, line: &str, stdin: impl AsRef<[u8]>) -> Output {
    let mut child = command(line).spawn().unwrap();
    // A command that refuses its arguments exits without reading.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(code), "{line}: {}", text(&output.stderr));
    output
}

fn text(bytes: &[u8]) -> String {
    str::from_utf8(bytes).unwrap().to_owned()
}

/// The standard output of a command that must succeed, without its last newline.
#[track_caller]
fn answer(line: &str, stdin: impl AsRef<[u8]>) -> String {
    text(&run(0, line, stdin).stdout).trim_end().to_owned()
}

#[track_caller]
fn json(line: &str, stdin: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&answer(line, stdin)).unwrap()
}

fn json_lines(line: &str) -> Vec<Value> {
    answer(line, "").lines().map(|row| serde_json::from_str(row).unwrap()).collect()
}

/// The standard error of a command that must succeed.
#[track_caller]
fn notes(line: &str, stdin: &str) -> String {
    text(&run(0, line, stdin).stderr)
}

/// The message of a command that must refuse its input and print nothing else.
#[track_caller]
fn refusal(line: &str, stdin: impl AsRef<[u8]>) -> String {
    let output = run(2, line, stdin);
    assert!(output.stdout.is_empty(), "{line}");
    text(&output.stderr)
}

/// A new folder, and the path of the one file in it.
fn folder_with(name: &str, contents: &str) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(&path, contents).unwrap();
    (folder, path)
}
