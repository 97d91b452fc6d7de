//! Runs the `stacklab` program as a user does: from a shell, in a folder.

#![allow(dead_code, reason = "each test program uses a part")]

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_stacklab");

/// A temporary folder to run in, with a cache of its own.
pub struct Folder {
    root: tempfile::TempDir,
    program: PathBuf,
}

impl Folder {
    pub fn new() -> Self {
        Self::with_program(Path::new(PROGRAM))
    }

    /// A folder in which `stacklab` is another build of the program.
    pub fn with_program(program: &Path) -> Self {
        Self { root: tempfile::tempdir().unwrap(), program: program.to_owned() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The names of everything in the folder, in order.
    pub fn list(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.root.path()).unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A shell that will run `line` here.
    pub fn shell(&self, line: &str) -> Command {
        let path = format!("{}:{}", self.program.parent().unwrap().display(), std::env::var("PATH").unwrap());
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(self.root.path());
        command.env("PATH", path).env("STACKLAB_CACHE", self.path("cache"));
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.shell(line).stdin(Stdio::null()).output().unwrap()
    }

    /// What a line prints. It must succeed, with nothing on standard error.
    pub fn text(&self, line: &str) -> String {
        let output = self.run(line);
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && complaint.is_empty(), "{line}: {}: {complaint}", output.status);
        String::from_utf8(output.stdout).unwrap()
    }

    /// What a line prints with `--json` after it.
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    /// Checks that a line exits with `code`, prints no result, and gives one line that holds `cause`.
    pub fn fails(&self, line: &str, code: i32, cause: &str) {
        let output = self.run(line);
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "{line}: {said}");
        assert!(output.stdout.is_empty(), "{line} printed a result");
        assert!(said.lines().count() == 1 && said.contains(cause), "{line}: {said}");
    }
}
