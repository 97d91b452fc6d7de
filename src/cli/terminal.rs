//! Standard output and standard error, either of which may be closed or full. `println!` would panic then.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::error::{Error, Result};

/// Writes to standard output. A reader that has stopped reading, as `head` does, is no error.
pub(super) fn print(bytes: &[u8]) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::Failed(format!("cannot print the result: {error}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn error(cause: impl Display) {
    report("error", cause);
}

/// Something that the user must know, although the command goes on.
pub(super) fn note(text: impl Display) {
    report("note", text);
}

fn report(kind: &str, text: impl Display) {
    // It may quote a file or a bot, which must not break the line or send codes to the terminal.
    let line = text.to_string().replace(char::is_control, " ");
    // If this fails there is nowhere left to say so.
    let _ = writeln!(std::io::stderr(), "{kind}: {line}");
}

/// A bar of `length` steps on a terminal's standard error, and nothing anywhere else.
pub(super) fn progress_bar(label: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_message(label).with_finish(ProgressFinish::AndClear)
}
