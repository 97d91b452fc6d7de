//! Reading within limits, and writing so that no file is ever left half-written and no input is written over.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

use super::output::Output;
use super::terminal;
use crate::error::{Error, Result, bad_input};
use crate::text::Limit;

/// Held for as long as a temporary file exists.
static WRITING: Mutex<()> = Mutex::new(());
/// The real path of every file that has been read.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Waits for a write in progress. No other starts while the result is held.
pub(super) fn finish_writing() -> impl Sized {
    WRITING.lock()
}

fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads a file, or standard input for `-`, and parses it. Errors name the file.
pub(super) fn read_as<T>(path: &Path, limit: Limit, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let name = if is_standard_stream(path) { "standard input".into() } else { path.to_string_lossy() };
    read(path, limit).and_then(|bytes| parse(&bytes)).map_err(|error| error.at(name))
}

fn read(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let unreadable = |error: io::Error| bad_input!("cannot read it: {error}");
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if is_standard_stream(path) {
        // The shell may have opened a file for us.
        note_input(Path::new("/dev/stdin"));
        Box::new(io::stdin())
    } else {
        note_input(path);
        let length = path.metadata().map_err(unreadable)?.len();
        limit.check(length)?;
        bytes.reserve(length as usize);
        Box::new(File::open(path).map_err(unreadable)?)
    };
    source.take(limit.bytes + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    limit.check(bytes.len() as u64)?;
    Ok(bytes)
}

fn note_input(path: &Path) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(path.canonicalize());
}

/// For a process that runs one command after another.
pub(super) fn forget_inputs() {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).clear();
}

fn is_input(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|real| INPUTS.lock().unwrap_or_else(PoisonError::into_inner).contains(&real))
}

/// Where a command saves what it makes.
pub(super) enum Destination {
    StandardOutput,
    /// A device or a pipe, which cannot be replaced.
    Stream(PathBuf),
    File(PathBuf),
}

impl Destination {
    /// Call this once the inputs are read and before the work: it fails now if `path` could not be written later.
    pub fn new(path: &Path) -> Result<Self> {
        if !is_standard_stream(path) && path.is_file() && is_input(path) {
            return Err(bad_input!("cannot write {}: it is an input of this command", path.display()));
        }
        Self::even_if_read(path)
    }

    /// The same for a file that may replace an input.
    pub fn even_if_read(path: &Path) -> Result<Self> {
        if is_standard_stream(path) {
            return Ok(Self::StandardOutput);
        }
        let refuse = |cause: &str| bad_input!("cannot write {}: {cause}", path.display());
        match path.metadata() {
            Ok(found) if found.is_dir() => return Err(refuse("it is a folder")),
            Ok(found) if !found.is_file() => return Ok(Self::Stream(path.to_owned())),
            // Renaming would replace even a file that is protected from writing.
            Ok(_) => drop(File::options().append(true).open(path).map_err(|error| refuse(&error.to_string()))?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(refuse(&error.to_string())),
        }
        let _writing = WRITING.lock();
        temporary_beside(&follow_links(path)).map_err(|error| refuse(&error.to_string()))?;
        Ok(Self::File(path.to_owned()))
    }

    /// Writes the file, and gives the result that is still to print. On standard output the file takes its place.
    pub fn save(&self, bytes: &[u8], output: Output) -> Result<Option<Output>> {
        self.write(bytes)?;
        Ok((!matches!(self, Self::StandardOutput)).then_some(output))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        match self {
            Self::StandardOutput => terminal::print(bytes),
            Self::Stream(path) => std::fs::write(path, bytes).map_err(|error| unwritable(path, &error)),
            Self::File(path) => replace(path, &[bytes]),
        }
    }
}

/// Opens a log, which is only ever added to. `-` is standard error.
pub(super) fn open_log(path: &Path) -> Result<Box<dyn Write>> {
    if is_standard_stream(path) {
        return Ok(Box::new(io::stderr()));
    }
    Destination::new(path)?;
    let file = File::options().append(true).create(true).open(path);
    Ok(Box::new(file.map_err(|error| unwritable(path, &error))?))
}

/// Writes a temporary file, and renames it once it is whole.
pub(super) fn replace(path: &Path, parts: &[&[u8]]) -> Result<()> {
    let _writing = WRITING.lock();
    let target = follow_links(path);
    let write = || {
        let mut file = temporary_beside(&target)?;
        if let Ok(old) = target.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        for part in parts {
            // Errors of the plain file do not name the temporary path.
            file.as_file_mut().write_all(part)?;
        }
        file.as_file().sync_all()?;
        file.persist(&target).map_err(|failure| failure.error)?;
        Ok(())
    };
    write().map_err(|error| unwritable(path, &error))
}

/// The file that a symbolic link stands for, which need not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    /// Where the system gives up on a chain of links.
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { break };
        path.pop();
        path.push(target);
    }
    path
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened like any other file, so that it gets the usual permissions rather than private ones.
    tempfile::Builder::new().prefix(".stacklab-").make_in(folder, |path| File::create_new(path))
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::Failed(format!("cannot write {}: {error}", path.display()))
}
