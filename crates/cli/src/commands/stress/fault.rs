//! What a program did wrong, in words.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

const QUOTED_LINES: usize = 8;
const QUOTED_WIDTH: usize = 120;

#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: Kind,
    pub expected: usize,
    /// The end of its standard error.
    pub errors: String,
    /// Whether it took any of its input.
    pub has_read: bool,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// It ended well, with this output.
    Printed(String),
    Crash(ExitStatus),
    /// It was stopped after this long.
    Hang(Duration),
    Flood,
}

impl Fault {
    /// The program's wrong answer, if it gave one.
    pub fn answer(&self) -> Option<usize> {
        let Kind::Printed(output) = &self.kind else { return None };
        let answer = output.trim().parse::<u16>().ok().map(usize::from);
        answer.filter(|&answer| answer != self.expected)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "The answer for this board is {}, but the program ", self.expected)?;
        match &self.kind {
            Kind::Printed(output) => describe_output(formatter, output.trim())?,
            Kind::Crash(status) => write!(formatter, "failed ({status}).")?,
            Kind::Hang(time) => write!(formatter, "had not ended after {} s.", time.as_secs_f64())?,
            Kind::Flood => formatter.write_str("kept on printing, and was stopped.")?,
        }
        if !self.has_read {
            formatter.write_str("\nIt did not read the board from its standard input.")?;
        }
        if !self.errors.trim().is_empty() {
            formatter.write_str("\nIts standard error ends:")?;
            quote_end(formatter, self.errors.trim_end())?;
        }
        Ok(())
    }
}

fn describe_output(formatter: &mut fmt::Formatter<'_>, output: &str) -> fmt::Result {
    match output.parse::<i64>() {
        Ok(number) if number.to_string() == output => write!(formatter, "printed {number}."),
        _ if output.is_empty() => formatter.write_str("printed nothing."),
        _ => {
            formatter.write_str("printed something other than one number. Its output ends:")?;
            quote_end(formatter, output)
        }
    }
}

/// Keeps control characters from the terminal.
fn quote_end(formatter: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    let skipped = text.lines().count().saturating_sub(QUOTED_LINES);
    for line in text.lines().skip(skipped) {
        let printable = line.chars().map(|sign| if sign.is_control() { ' ' } else { sign });
        write!(formatter, "\n    {}", printable.take(QUOTED_WIDTH).collect::<String>())?;
    }
    Ok(())
}
