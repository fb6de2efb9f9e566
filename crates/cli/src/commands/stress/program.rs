//! Runs somebody's program on one board, and judges what it does.

use std::ffi::OsString;
use std::io::{self, PipeReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use popomino_core::chain::Board;
use popomino_core::internal::judge;

use super::fault::{Fault, Kind};
use crate::failure::{Failure, Outcome};

/// More output than this many bytes is a flood. Of standard error, this much of the end is kept.
pub const MOST_OUTPUT: usize = 1 << 16;
const POLL: Duration = Duration::from_micros(500);

pub struct Program<'a> {
    /// Its name, then its arguments.
    command: &'a [OsString],
    slowest_answer: Duration,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString]) -> Self {
        Self { command, slowest_answer: Duration::ZERO }
    }

    /// Far more time than any right answer has taken.
    pub fn ample_time(&self) -> Duration {
        self.slowest_answer * 4 + Duration::from_millis(250)
    }

    /// What is wrong with its answer for `board`, if anything.
    pub fn check(&mut self, board: &Board, timeout: Duration) -> Outcome<Option<Fault>> {
        let start = Instant::now();
        let input = format!("{board}\n");
        let expected = judge::answer(board);
        let cannot_watch = |error| Failure::Other(format!("Cannot watch the program: {error}"));
        let (stdin, mut unread) = pipe_holding(&input).map_err(cannot_watch)?;
        let mut child = self.start(stdin)?;
        let ending = watch(&mut child, timeout);
        child.kill().and_then(|()| child.wait()).map_err(cannot_watch)?;
        let (kind, errors) = ending.map_err(cannot_watch)?;
        if matches!(&kind, Kind::Printed(output) if output.trim() == expected.to_string()) {
            self.slowest_answer = self.slowest_answer.max(start.elapsed());
            return Ok(None);
        }
        let left = io::copy(&mut unread, &mut io::sink()).map_err(cannot_watch)?;
        Ok(Some(Fault { kind, expected, errors, has_read: left < input.len() as u64 }))
    }

    fn start(&self, stdin: PipeReader) -> Outcome<Child> {
        let name = &self.command[0];
        let mut command = Command::new(name);
        command.args(&self.command[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().map_err(|error| {
            let name = name.display();
            Failure::BadInput(format!(
                "Cannot run “{name}”: {error}. No shell is used, so give each word apart, \
                 as in: popomino stress -- python3 main.py, or popomino stress -- ./a.out"
            ))
        })
    }
}

/// Two ends from which to read `input`: what one leaves is there for the other.
fn pipe_holding(input: &str) -> io::Result<(PipeReader, PipeReader)> {
    let (reader, mut writer) = io::pipe()?;
    // A board is far smaller than any pipe, so this does not wait for a reader.
    writer.write_all(input.as_bytes())?;
    Ok((reader.try_clone()?, reader))
}

/// How `child` ends within `timeout`, and the end of its standard error.
fn watch(child: &mut Child, timeout: Duration) -> io::Result<(Kind, String)> {
    let start = Instant::now();
    let time_left = || timeout.saturating_sub(start.elapsed());
    let hang = Ok((Kind::Hang(timeout), String::new()));
    let (stdout, stderr) = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
    let (output, errors) = (end_of(stdout.take(MOST_OUTPUT as u64)), end_of(stderr));
    let Ok(output) = output.recv_timeout(time_left()) else { return hang };
    if output.len() == MOST_OUTPUT {
        return Ok((Kind::Flood, String::new()));
    }
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if time_left().is_zero() => return hang,
            None => thread::sleep(POLL),
        }
    };
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let kind = if status.success() { Kind::Printed(text(&output)) } else { Kind::Crash(status) };
    Ok((kind, text(&errors.recv_timeout(time_left()).unwrap_or_default())))
}

/// Reads all of `stream` on a thread, which then sends its last [`MOST_OUTPUT`] bytes.
fn end_of(mut stream: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut kept = Vec::new();
        while let Ok(1..) = stream.by_ref().take(MOST_OUTPUT as u64).read_to_end(&mut kept) {
            kept.drain(..kept.len().saturating_sub(MOST_OUTPUT));
        }
        sender.send(kept)
    });
    receiver
}
