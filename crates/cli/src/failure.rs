//! Every way to end without a full answer, with its message and exit status.

use std::io::{self, Write};
use std::process::ExitCode;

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
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Usage(help) if !help.use_stderr() => {
                return help.print().map_or_else(|e| Self::Io(e).report(), |()| ExitCode::SUCCESS);
            }
            Self::Usage(error) => (2, error.to_string().replacen("error:", "error[usage]:", 1)),
            Self::Input { code, message } => (2, format!("error[{code}]: {message}")),
            Self::Bounded(known) => (3, format!("bounded: {known}")),
            // The reader has all that it wants, as with `| head`.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Io(error) => (1, format!("error[io]: {error}")),
        };
        // With standard error closed there is nobody to tell.
        _ = writeln!(io::stderr(), "{}", message.trim_end());
        ExitCode::from(status)
    }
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
