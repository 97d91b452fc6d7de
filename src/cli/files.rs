//! Reading within limits, and writing so that no file is ever left half-written.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::Mutex;

use crate::error::{Error, Result, bad_input};
use crate::formats::text::Limit;

/// Held for as long as a temporary file exists.
static WRITING: Mutex<()> = Mutex::new(());

/// Makes Ctrl-C wait for a write in progress.
pub(super) fn finish_writes_on_interrupt() {
    // Without the handler a write is still atomic; only its temporary file could stay behind.
    ctrlc::set_handler(|| {
        let _no_write = WRITING.lock();
        std::process::exit(130);
    })
    .ok();
}

/// Reads a file, or standard input for `-`, and parses it. Errors name the file.
pub(super) fn read_as<T>(path: &Path, limit: Limit, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let read = || {
        let unreadable = |error: std::io::Error| bad_input!("cannot read it: {error}");
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(std::io::stdin())
        } else {
            limit.check(path.metadata().map_err(unreadable)?.len())?;
            Box::new(std::fs::File::open(path).map_err(unreadable)?)
        };
        let mut bytes = Vec::new();
        source.take(limit.0 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        limit.check(bytes.len() as u64)?;
        parse(&bytes)
    };
    read().map_err(|error| {
        error.at(if path == Path::new("-") { "standard input".into() } else { path.to_string_lossy() })
    })
}

fn temporary_beside(path: &Path) -> std::io::Result<tempfile::NamedTempFile> {
    if path.exists() && !path.is_file() {
        return Err(std::io::Error::other("it is not a regular file"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened like any other file, so that it gets the usual permissions rather than private ones.
    tempfile::Builder::new().prefix(".stacklab-").make_in(folder, |path| std::fs::File::create_new(path))
}

/// Fails now if `path` could not be written later, before any long work is spent.
pub(super) fn check_writable(path: &Path) -> Result<()> {
    let _writing = WRITING.lock();
    temporary_beside(path).map(drop).map_err(|error| bad_input!("cannot write {}: {}", path.display(), cause(&error)))
}

pub(super) fn write(path: &Path, parts: &[&[u8]]) -> Result<()> {
    let _writing = WRITING.lock();
    let write = || {
        let mut file = temporary_beside(path)?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| Error::Failed(format!("cannot write {}: {}", path.display(), cause(&error))))
}

/// An I/O error without the name of the temporary file.
fn cause(error: &std::io::Error) -> String {
    error.to_string().split(" at path ").next().unwrap_or_default().to_owned()
}
