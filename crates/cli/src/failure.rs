//! Every way to end without a full answer, with its message and exit status.

use std::io::{self, Write};

/// The exit status for a checked answer or a judged program that is not correct.
pub const NOT_CORRECT: u8 = 4;

pub enum Failure {
    /// Also `--help` and `--version`, which clap delivers as errors.
    Usage(clap::Error),
    Input {
        code: &'static str,
        message: String,
    },
    /// The budget ran out; this says what is known.
    Bounded(String),
    Io(io::Error),
    /// The exit status of failures whose messages have been written.
    Reported(u8),
}

impl Failure {
    pub fn usage(message: String) -> Self {
        Self::Input { code: "usage", message }
    }

    pub fn on_line(self, number: u64) -> Self {
        match self {
            Self::Input { code, message } => {
                Self::Input { code, message: format!("line {number}: {message}") }
            }
            Self::Bounded(known) => Self::Bounded(format!("line {number}: {known}")),
            other => other,
        }
    }

    /// Writes the message, and gives the exit status.
    pub fn report(self) -> u8 {
        let (status, message) = match self {
            Self::Usage(help) if !help.use_stderr() => {
                return help.print().map_or_else(|e| Self::Io(e).report(), |()| 0);
            }
            Self::Usage(error) => (2, error.to_string().replacen("error:", "error[usage]:", 1)),
            Self::Input { code, message } => (2, format!("error[{code}]: {message}")),
            Self::Bounded(known) => (3, format!("bounded: {known}")),
            // The reader has all that it wants, as with `| head`.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Reported(status) => return status,
            Self::Io(error) => (1, format!("error[io]: {error}")),
        };
        tell(message.trim_end());
        status
    }
}

/// Writes a line to standard error. If that is closed there is nobody to tell.
pub fn tell(message: &str) {
    _ = writeln!(io::stderr(), "{message}");
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Usage(error)
    }
}

impl From<hopcross_core::Error> for Failure {
    fn from(error: hopcross_core::Error) -> Self {
        Self::Input { code: error.code(), message: error.to_string() }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
