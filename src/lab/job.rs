//! The shape that all experiments share: a job hands out tasks, takes them back finished, and reports at any time.

use super::report::Report;
use super::tasks::Task;

/// A source of tasks.
pub(crate) trait Schedule {
    /// The next task with its id, if one can start now.
    fn next_task(&mut self) -> Option<(u64, Task)>;
    fn finish_task(&mut self, id: u64, task: Task);
    /// From 0 to exactly 1 when all is done.
    fn progress(&self) -> f64;
}

/// An experiment that can say what it has found so far.
pub(crate) trait Job: std::any::Any {
    fn schedule(&mut self) -> &mut dyn Schedule;
    fn report(&self) -> Report;
    fn json(&self) -> serde_json::Value;
    /// The arguments of the `stacklab` command that repeats it.
    fn arguments(&self) -> Vec<String>;

    fn command(&self) -> String {
        shell_line(self.arguments())
    }
}

fn shell_line(arguments: Vec<String>) -> String {
    let is_plain = |word: &str| word.chars().all(|c| c.is_ascii_alphanumeric() || "-_=:,./".contains(c));
    let quote = |word: String| if is_plain(&word) { word } else { format!("'{}'", word.replace('\'', "'\\''")) };
    arguments.into_iter().map(quote).fold("stacklab".to_owned(), |command, word| command + " " + &word)
}

/// `--name value` for each pair, after the command's name.
pub(super) fn arguments<'a>(command: &str, options: impl IntoIterator<Item = (&'a str, String)>) -> Vec<String> {
    std::iter::once(command.to_owned())
        .chain(options.into_iter().flat_map(|(name, value)| [format!("--{name}"), value]))
        .collect()
}
